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
from tournament.service.play import clocks, rounds
from tournament.service.setup import divisions
from tournament.service.setup.settings import change_settings
from tournament.service.unit_of_work import use_case


@pytest.fixture
def school(desk):
    """Players 1 to 3 are Juniors, 4 to 6 are Seniors, and 7 fits neither."""
    begin(desk, heats=1)
    for name, grade in zip(NAMES, "K123459", strict=False):
        players.add(desk, Details(name, grade=grade))
    divisions.add(desk, "Juniors", "K-2", {"tokens": 8})
    divisions.add(desk, "Seniors", "3-5")


pytestmark = pytest.mark.usefixtures("school")


def numbers(desk, name):
    return [entrant.number for entrant in division(desk, name).entrants]


def test_players_join_the_division_they_are_put_in_else_the_one_that_fits(desk):
    players.add(desk, Details("Fits", grade="2nd"))
    players.add(desk, Details("Put", grade="2"), division(desk, "Seniors").id)
    assert (numbers(desk, "Juniors"), numbers(desk, "Seniors")) == ([1, 2, 3, 8], [4, 5, 6, 9])


def test_whoever_is_left_over_is_pointed_out_and_not_seated(desk):
    assert any("no division" in note and NAMES[6] in note for note in rounds.seat(desk).notes)
    assert seated(desk, name="Juniors") | seated(desk, name="Seniors") == {1, 2, 3, 4, 5, 6}


def test_giving_a_grade_places_a_left_over_player(desk):
    players.edit(desk, entrant(desk, 7), Details(NAMES[6], grade="5"))
    assert 7 in numbers(desk, "Seniors")


@pytest.mark.parametrize(
    ("name", "grades", "cause"),
    [("Middle", "5-8", "Seniors already takes grade 5"), ("seniors", "6", "already a division")],
)
def test_divisions_share_neither_grades_nor_names(desk, name, grades, cause):
    with refused(desk, cause):
        divisions.add(desk, name, grades)


def test_a_division_of_one_is_pointed_out_and_the_child_can_move(desk):
    divisions.add(desk, "Teens", "9")
    assert [c.topic for c in cautions(desk.event(), division(desk, "Teens"))] == ["alone"]
    divisions.transfer(desk, entrant(desk, 7), division(desk, "Seniors").id)
    divisions.remove(desk, division(desk, "Teens").id)
    assert [d.name for d in desk.event().divisions] == ["Juniors", "Seniors"]


def test_widening_a_division_takes_in_those_who_now_fit(desk):
    divisions.edit(desk, division(desk, "Seniors").id, "Upper", "3-9")
    assert numbers(desk, "Upper") == [4, 5, 6, 7]


def test_a_seat_or_a_bye_keeps_a_player_in_their_division(desk):
    champions.add(desk, [("2025", NAMES[0])], "Juniors")
    change_settings(desk, {"heats": 0, "table_size": 2, "champion_bye": True})
    rounds.seat(desk)
    assert seated(desk, name="Juniors") == {2, 3}
    for number in (1, 2):
        with refused(desk, "already has a seat"):
            divisions.transfer(desk, entrant(desk, number), division(desk, "Seniors").id)
    with refused(desk, "not been seated"):
        divisions.remove(desk, division(desk, "Juniors").id)


def test_settings_are_a_divisions_own_until_changed_for_all(desk):
    change_settings(desk, {"minutes": 5}, division(desk, "Seniors").id)
    assert [(d.settings.tokens, d.settings.minutes) for d in desk.event().named] == [
        (8, 15),
        (10, 5),
    ]
    change_settings(desk, {"tokens": 12})
    assert [d.settings.tokens for d in desk.event().named] == [12, 12]


def test_tables_in_play_never_share_a_number(desk):
    rounds.seat(desk)
    save_all(desk, name="Seniors")
    done = rounds.seat(desk)
    assert done.label == "Seniors: Seat Final"
    assert any(note.startswith("Juniors: Heat 1 still needs") for note in done.notes)
    assert [list(seating(desk, name=name)) for name in ("Juniors", "Seniors")] == [[1], [2]]


def test_a_finished_divisions_tables_are_free_for_a_later_one(desk):
    play_out(desk, name="Juniors")
    rounds.seat(desk)
    assert find_table(desk.event(), 1, None, None).division.name == "Seniors"
    assert [(h.division, h.name) for h in champions.roll(desk)] == [("Juniors", NAMES[0])]


def test_start_all_starts_only_the_divisions_with_a_round_to_play(desk, now):
    rounds.seat(desk)
    save_all(desk, name="Juniors")
    clocks.start(desk)
    assert [d.latest.clock.state(now()) for d in desk.event().named] == ["ready", "running"]


def test_a_person_may_be_in_both_kinds_of_contest_but_once_in_each(desk):
    divisions.add(desk, "Spin", "K-5", {"scoring": "seconds"})
    spin = division(desk, "Spin").id
    assert players.enter_also(desk, entrants(desk, 1, 4), spin).numbers == (8, 9)
    with refused(desk, "already"):
        players.enter_also(desk, entrants(desk, 1), spin)
    with refused(desk, "already in that kind of contest"):
        divisions.transfer(desk, entrant(desk, 8), division(desk, "Seniors").id)
    players.set_all_present(desk, False)
    players.set_present(desk, entrants(desk, 1), True)
    assert [e.number for e in desk.event().entrants if e.present] == [1, 8]


def test_finishing_all_does_not_crown_an_early_arrival(desk):
    begin(desk)
    divisions.add(desk, "Juniors", "K-2")
    for name in ("Ann Levi", "Dov Katz"):
        players.add(desk, Details(name, grade="1"))
    players.set_present(desk, entrants(desk, 2), False)
    with refused(desk, "^Juniors: It has not played yet"):
        rounds.finish(desk)
    assert rounds.finish(desk, division(desk, "Juniors").id).label == "Juniors: Crown Ann Levi"
    with refused(desk, "^Juniors: The champion has been crowned"):
        rounds.seat(desk)


def test_an_import_names_those_whom_no_division_fits(desk):
    begin(desk)
    divisions.add(desk, "Juniors", "K-2")
    preview = imports.preview(desk, imports.read_text("Name,Grade\nAnn Levi,1\nCy Gold,7"))
    assert preview.warnings[0].startswith("No division fits Cy Gold.")


def test_a_title_typed_in_before_its_division_exists_is_for_that_contest(desk):
    champions.add(desk, [("2025", "Ann Levi")], "Spin")
    begin(desk)
    divisions.add(desk, "Spin", chosen={"scoring": "seconds"})
    players.add(desk, Details("Ann Levi"), division(desk, "Spin").id)
    players.add(desk, Details("Ann Levi"))
    assert [(e.seed, e.defending) for e in desk.event().entrants] == [(1, True), (None, False)]


def school_of_two(desk):
    begin(desk, heats=1, qualifiers=2)
    divisions.add(desk, "Juniors", "K-2")
    divisions.add(desk, "Seniors", "3-5")
    for name, grade in zip(NAMES, "1444", strict=False):
        players.add(desk, Details(name, grade=grade))


def test_finishing_all_does_not_crown_a_division_of_one_while_another_plays(desk):
    school_of_two(desk)
    rounds.seat(desk)
    with refused(desk, "Juniors: It has not played yet"):
        rounds.finish(desk)


def test_finishing_all_does_not_crown_the_first_qualifier_to_come_back(desk):
    school_of_two(desk)
    play_round(desk, name="Seniors")
    players.set_present(desk, entrants(desk, 2, 4), False)
    with refused(desk, "Seniors: It has not been played out"):
        rounds.finish(desk)
    assert rounds.finish(desk, division(desk, "Seniors").id).label == "Seniors: Crown Talia Adler"


def test_finishing_all_spares_the_main_event_until_the_others_are_done(desk):
    begin(desk, 2)
    divisions.add(desk, "Spin", chosen=divisions.SIDE_CONTEST)
    players.enter_also(desk, entrants(desk, 1, 2), division(desk, "Spin").id)
    play_round(desk, name="Spin")
    players.set_present(desk, entrants(desk, 2), False)
    assert rounds.finish(desk).label == "Spin: Crown Miriam Adler"
    assert rounds.finish(desk).label == "Crown Miriam Adler"


def test_a_division_that_refuses_after_writing_is_left_as_it_was(desk):
    school_of_two(desk)

    @use_case
    def check_out_then_object(work):
        def step(one):
            done = players.set_all_present(work, False, one.id)
            if one.name == "Juniors":
                raise DreidelError("On second thoughts, no.")
            return done

        return work.each_division(None, step)

    assert check_out_then_object(desk).notes == ("Juniors: On second thoughts, no.",)
    assert [entrant.number for entrant in desk.event().entrants if entrant.present] == [1]
    undo.undo(desk)
    assert all(entrant.present for entrant in desk.event().entrants)


@pytest.mark.parametrize("contest", ["Seniors", "Spin"])
def test_two_children_of_one_year_are_not_merged(desk, contest):
    school_of_two(desk)
    divisions.add(desk, "Spin", chosen=divisions.SIDE_CONTEST)
    grade = "4" if contest == "Spin" else None
    players.add(desk, Details("Miri Adler", grade=grade), division(desk, contest).id)
    with refused(desk, "so they are two people"):
        persons.merge(desk, *(e.members[0].person_id for e in entrants(desk, 1, 5)))


def test_one_child_spelled_two_ways_in_the_two_contests_can_be_merged(desk):
    school_of_two(desk)
    divisions.add(desk, "Spin", chosen=divisions.SIDE_CONTEST)
    players.add(desk, Details("Miri Adler"), division(desk, "Spin").id)
    persons.merge(desk, *(e.members[0].person_id for e in entrants(desk, 1, 5)))
    assert len({e.members[0].person_id for e in entrants(desk, 1, 5)}) == 1
