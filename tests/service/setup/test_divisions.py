import pytest

from tests.evening import (
    NAMES,
    begin,
    division,
    entrant,
    entrants,
    play_out,
    play_round,
    refused,
    save_all,
    seated,
    seating,
)
from tournament.cli.table_numbers import find_table
from tournament.core.errors import DreidelError
from tournament.core.formats.cautions import cautions
from tournament.service.files import undo
from tournament.service.people import champions, imports, persons, players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, finishing, rounds
from tournament.service.setup import divisions
from tournament.service.setup.settings import change_settings
from tournament.service.unit_of_work import use_case


@pytest.fixture
def school(file):
    """Players 1 to 3 are Juniors, 4 to 6 are Seniors, and 7 fits neither."""
    begin(file, heats=1)
    for name, grade in zip(NAMES, "K123459", strict=False):
        players.add(file, Details(name, grade=grade))
    divisions.add(file, "Juniors", "K-2", {"tokens": 8})
    divisions.add(file, "Seniors", "3-5")


pytestmark = pytest.mark.usefixtures("school")


def numbers(file, name):
    return [entrant.number for entrant in division(file, name).entrants]


def test_players_join_the_division_they_are_put_in_else_the_one_that_fits(file):
    players.add(file, Details("Fits", grade="2nd"))
    players.add(file, Details("Put", grade="2"), division(file, "Seniors").id)
    assert (numbers(file, "Juniors"), numbers(file, "Seniors")) == ([1, 2, 3, 8], [4, 5, 6, 9])


def test_whoever_is_left_over_is_pointed_out_and_not_seated(file):
    assert any("no division" in note and NAMES[6] in note for note in rounds.seat(file).notes)
    assert seated(file, name="Juniors") | seated(file, name="Seniors") == {1, 2, 3, 4, 5, 6}


def test_giving_a_grade_places_a_left_over_player(file):
    players.edit(file, entrant(file, 7), Details(NAMES[6], grade="5"))
    assert 7 in numbers(file, "Seniors")


@pytest.mark.parametrize(
    ("name", "grades", "cause"),
    [("Middle", "5-8", "Seniors already takes grade 5"), ("seniors", "6", "already a division")],
)
def test_divisions_share_neither_grades_nor_names(file, name, grades, cause):
    with refused(file, cause):
        divisions.add(file, name, grades)


def test_a_division_of_one_is_pointed_out_and_the_child_can_move(file):
    divisions.add(file, "Teens", "9")
    assert [c.topic for c in cautions(file.event(), division(file, "Teens"))] == ["alone"]
    divisions.transfer(file, entrant(file, 7), division(file, "Seniors").id)
    divisions.remove(file, division(file, "Teens").id)
    assert [d.name for d in file.event().divisions] == ["Juniors", "Seniors"]


def test_widening_a_division_takes_in_those_who_now_fit(file):
    divisions.edit(file, division(file, "Seniors").id, "Upper", "3-9")
    assert numbers(file, "Upper") == [4, 5, 6, 7]


def test_a_seat_or_a_bye_keeps_a_player_in_their_division(file):
    champions.add(file, [("2025", NAMES[0])], "Juniors")
    change_settings(file, {"heats": 0, "table_size": 2, "champion_bye": True})
    rounds.seat(file)
    assert seated(file, name="Juniors") == {2, 3}
    for number in (1, 2):
        with refused(file, "already has a seat"):
            divisions.transfer(file, entrant(file, number), division(file, "Seniors").id)
    with refused(file, "not been seated"):
        divisions.remove(file, division(file, "Juniors").id)


def test_settings_are_a_divisions_own_until_changed_for_all(file):
    change_settings(file, {"minutes": 5}, division(file, "Seniors").id)
    assert [(d.settings.tokens, d.settings.minutes) for d in file.event().named] == [
        (8, 15),
        (10, 5),
    ]
    change_settings(file, {"tokens": 12})
    assert [d.settings.tokens for d in file.event().named] == [12, 12]


def test_tables_in_play_never_share_a_number(file):
    rounds.seat(file)
    save_all(file, name="Seniors")
    done = rounds.seat(file)
    assert done.label == "Seniors: Seat the final"
    assert any(note.startswith("Juniors: Heat 1 still needs") for note in done.notes)
    assert [list(seating(file, name=name)) for name in ("Juniors", "Seniors")] == [[1], [2]]


def test_a_finished_divisions_tables_are_free_for_a_later_one(file):
    play_out(file, name="Juniors")
    rounds.seat(file)
    assert find_table(file.event(), 1, None, None).division.name == "Seniors"
    assert [(h.division, h.name) for h in champions.roll(file)] == [("Juniors", NAMES[0])]


def test_start_all_starts_only_the_divisions_with_a_round_to_play(file, now):
    rounds.seat(file)
    save_all(file, name="Juniors")
    clocks.start(file)
    assert [d.latest.clock.state(now()) for d in file.event().named] == ["ready", "running"]


def test_a_person_may_be_in_both_kinds_of_contest_but_once_in_each(file):
    divisions.add(file, "Spin", "K-5", {"scoring": "seconds"})
    spin = division(file, "Spin").id
    assert players.enter_also(file, entrants(file, 1, 4), spin).numbers == (8, 9)
    with refused(file, "already"):
        players.enter_also(file, entrants(file, 1), spin)
    with refused(file, "already in that kind of contest"):
        divisions.transfer(file, entrant(file, 8), division(file, "Seniors").id)
    players.set_all_present(file, False)
    players.set_present(file, entrants(file, 1), True)
    assert [e.number for e in file.event().entrants if e.present] == [1, 8]


def test_finishing_all_does_not_crown_an_early_arrival(file):
    begin(file)
    divisions.add(file, "Juniors", "K-2")
    for name in ("Ann Levi", "Dov Katz"):
        players.add(file, Details(name, grade="1"))
    players.set_present(file, entrants(file, 2), False)
    with refused(file, "^Juniors: It has not played yet"):
        finishing.finish(file)
    assert finishing.finish(file, division(file, "Juniors").id).label == "Juniors: Crown Ann Levi"
    with refused(file, "^Juniors: The champion has been crowned"):
        rounds.seat(file)


def test_an_import_names_those_whom_no_division_fits(file):
    begin(file)
    divisions.add(file, "Juniors", "K-2")
    preview = imports.preview(file, imports.read_text("Name,Grade\nAnn Levi,1\nCy Gold,7"))
    assert preview.warnings[0].startswith("No division fits Cy Gold.")


def test_a_title_typed_in_before_its_division_exists_is_for_that_contest(file):
    champions.add(file, [("2025", "Ann Levi")], "Spin")
    begin(file)
    divisions.add(file, "Spin", chosen={"scoring": "seconds"})
    players.add(file, Details("Ann Levi"), division(file, "Spin").id)
    players.add(file, Details("Ann Levi"))
    assert [(e.seed, e.defending) for e in file.event().entrants] == [(1, True), (None, False)]


def school_of_two(file):
    begin(file, heats=1, qualifiers=2)
    divisions.add(file, "Juniors", "K-2")
    divisions.add(file, "Seniors", "3-5")
    for name, grade in zip(NAMES, "1444", strict=False):
        players.add(file, Details(name, grade=grade))


def test_finishing_all_does_not_crown_a_division_of_one_while_another_plays(file):
    school_of_two(file)
    rounds.seat(file)
    with refused(file, "Juniors: It has not played yet"):
        finishing.finish(file)


def test_finishing_all_does_not_crown_the_first_qualifier_to_come_back(file):
    school_of_two(file)
    play_round(file, name="Seniors")
    players.set_present(file, entrants(file, 2, 4), False)
    with refused(file, "Seniors: It has not been played out"):
        finishing.finish(file)
    assert (
        finishing.finish(file, division(file, "Seniors").id).label == "Seniors: Crown Talia Adler"
    )


def test_finishing_all_spares_the_main_event_until_the_others_are_done(file):
    begin(file, 2)
    divisions.add(file, "Spin", chosen=divisions.SIDE_CONTEST)
    players.enter_also(file, entrants(file, 1, 2), division(file, "Spin").id)
    play_round(file, name="Spin")
    players.set_present(file, entrants(file, 2), False)
    assert finishing.finish(file).label == "Spin: Crown Miriam Adler"
    assert finishing.finish(file).label == "Crown Miriam Adler"


def test_a_division_that_refuses_after_writing_is_left_as_it_was(file):
    school_of_two(file)

    @use_case
    def check_out_then_object(work):
        def step(one):
            done = players.set_all_present(work, False, one.id)
            if one.name == "Juniors":
                raise DreidelError("On second thoughts, no.")
            return done

        return work.each_division(None, step)

    assert check_out_then_object(file).notes == ("Juniors: On second thoughts, no.",)
    assert [entrant.number for entrant in file.event().entrants if entrant.present] == [1]
    undo.undo(file)
    assert all(entrant.present for entrant in file.event().entrants)


@pytest.mark.parametrize("contest", ["Seniors", "Spin"])
def test_two_children_of_one_year_are_not_merged(file, contest):
    school_of_two(file)
    divisions.add(file, "Spin", chosen=divisions.SIDE_CONTEST)
    grade = "4" if contest == "Spin" else None
    players.add(file, Details("Miri Adler", grade=grade), division(file, contest).id)
    with refused(file, "so they are two people"):
        persons.merge(file, *(e.members[0].person_id for e in entrants(file, 1, 5)))


def test_one_child_spelled_two_ways_in_the_two_contests_can_be_merged(file):
    school_of_two(file)
    divisions.add(file, "Spin", chosen=divisions.SIDE_CONTEST)
    players.add(file, Details("Miri Adler"), division(file, "Spin").id)
    persons.merge(file, *(e.members[0].person_id for e in entrants(file, 1, 5)))
    assert len({e.members[0].person_id for e in entrants(file, 1, 5)}) == 1
