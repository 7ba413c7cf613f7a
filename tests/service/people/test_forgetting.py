import shutil
import unicodedata
from datetime import date

import pytest

from tests.evening import (
    NAMES,
    begin,
    division,
    entrant,
    places,
    play_out,
    play_round,
    refused,
    save,
    seated,
    seating,
    step,
    table_of,
)
from tournament.service.files import backups, undo
from tournament.service.people import champions, forgetting, persons, players, teams
from tournament.service.people.forgetting import Passage
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.setup import divisions, tournaments

CHILD = Details("Zelda Quibble", "Quibble House", "Alef", "Room Xi", 9)


def forget(desk, name, *, scrub=False):
    (subject,) = forgetting.called(desk, name)
    doubts = forgetting.doubts(desk, subject)
    return forgetting.forget(desk, subject, doubts if scrub else ())


def back_up(desk):
    return desk.database.back_up_automatically("by hand", desk.now())


def files_holding(desk, word):
    found = (file for file in desk.path.parent.rglob("*") if file.is_file())
    return {file for file in found if word.encode() in file.read_bytes().lower()}


@pytest.fixture
def forgotten(desk):
    champions.add(desk, [("2020", "ZELDA QUIBBLE")])
    begin(desk, ["Zelda Quibbel", "Ari Gold"], year=2025, heats=0)
    players.edit(desk, entrant(desk, 1), CHILD)
    rounds.seat(desk)
    save(desk, table_of(desk, 1), {1: 21}, reason="zelda quibble brought her own")
    play_out(desk)
    begin(desk, [CHILD.name])
    persons.link(desk, entrant(desk, 1).members[0].id, champions.roll(desk)[0].person_id)
    return forget(desk, CHILD.name)


@pytest.mark.usefixtures("forgotten")
def test_no_trace_is_left_in_the_files_bytes(desk):
    content = desk.path.read_bytes().lower()
    assert b"ari gold" in content
    assert [word for word in (b"zelda", b"quibb", b"alef", b"room xi") if word in content] == []


@pytest.mark.usefixtures("forgotten")
def test_results_titles_and_seeds_stay(desk):
    assert (entrant(desk, 1).seed, entrant(desk, 1).defending) == (1, True)
    assert [honour.name for honour in champions.roll(desk)] == ["(forgotten)"] * 2
    desk.tournament_id = champions.roll(desk)[0].tournament_id
    assert places(desk) == {1: 1, 2: 2}


@pytest.mark.usefixtures("forgotten")
def test_undo_and_the_log_are_cleared(desk):
    assert undo.log(desk) == []
    with refused(desk, "nothing to undo"):
        undo.undo(desk)


def test_just_the_backups_that_hold_the_name_are_listed(desk, forgotten):
    assert list(forgotten.copies) == backups.automatic_backups(desk.path)
    assert forgotten.label.endswith("may still be named in 2 copies of the file.")
    players.add(desk, Details("Newcomer"))
    assert forget(desk, "Newcomer").complete


@pytest.mark.usefixtures("forgotten")
def test_backups_that_were_kept_can_be_deleted_later(desk):
    assert [(one.name, one.about) for one in forgetting.everyone(desk)][1:] == [
        ("Zelda Quibble", "only in backups")
    ]
    assert forgetting.delete_copies(desk, forget(desk, CHILD.name)).complete
    assert files_holding(desk, "zelda") == set()
    assert len(backups.automatic_backups(desk.path)) == 1


@pytest.mark.usefixtures("forgotten")
def test_the_name_is_a_new_person_if_it_comes_back(desk):
    players.add(desk, CHILD)
    assert not entrant(desk, 2).members[0].returning
    assert [person.name for person in persons.everyone(desk)] == ["Ari Gold", CHILD.name]


def school(desk, classes=("4A", "4B")):
    begin(desk, heats=1, heats_by="class", qualifiers=1)
    for index, name in enumerate(NAMES[:6]):
        players.add(desk, Details(name, class_name=classes[index // 3]))


@pytest.mark.parametrize("number", [1, 3, 6])
def test_classroom_heats_keep_their_places_and_their_cut(desk, number):
    school(desk)
    play_round(desk)
    before = places(desk), step(desk).cut
    forget(desk, NAMES[number - 1])
    assert (places(desk), step(desk).cut) == before
    rounds.seat(desk)
    assert seated(desk) == {1, 4}


def test_a_pupil_forgotten_before_the_draw_sits_with_their_class(desk):
    school(desk)
    forget(desk, NAMES[0])
    rounds.seat(desk)
    assert {n: set(table) for n, table in seating(desk).items()} == {1: {1, 2, 3}, 2: {4, 5, 6}}


def test_scrubbed_classes_stay_two_classes(desk):
    school(desk, ("Room Miriam", "Room Adler"))
    play_round(desk)
    forget(desk, "Miriam Adler", scrub=True)
    assert b"miriam" not in desk.path.read_bytes().lower()
    rounds.seat(desk)
    assert seated(desk) == {1, 4}


def test_a_scrubbed_division_keeps_its_defending_champion(desk):
    champions.add(desk, [("2020", "Ari Gold")], "ZELDA CUP")
    begin(desk)
    divisions.add(desk, "Zelda Cup")
    for name in ("Ari Gold", CHILD.name):
        players.add(desk, Details(name), division(desk, "Zelda Cup").id)
    forget(desk, CHILD.name, scrub=True)
    assert [e.name for e in division(desk, "(forgotten) Cup").holders] == ["Ari Gold"]


def test_a_team_still_finds_its_division_by_the_grade_of_those_left(desk):
    begin(desk, team_size=2)
    teams.add(desk, Details("Spinners", grade="3"), [CHILD.name, "Ari Gold"])
    forget(desk, CHILD.name)
    divisions.add(desk, "Juniors", "3")
    assert [team.name for team in division(desk, "Juniors").entrants] == ["Spinners"]


@pytest.fixture
def temple(desk):
    tournaments.start(desk, "Temple Israel Dreidel Night", date(2026, 12, 6))
    for details in (Details("Israel"), Details("Dan", "Ben-Israel"), Details("Israel Katz")):
        players.add(desk, details)


@pytest.mark.usefixtures("temple")
def test_text_that_only_might_be_theirs_is_left_and_reported(desk):
    done = forget(desk, "Israel")
    assert done.left == (
        Passage("family", "Ben-Israel"),
        Passage("tournament", "Temple Israel Dreidel Night"),
    )
    assert done.label.startswith("Not finished")
    assert desk.event().name == "Temple Israel Dreidel Night"
    assert [(e.name, e.family) for e in desk.event().entrants] == [
        ("(forgotten)", None),
        ("Dan", "Ben-Israel"),
        ("Israel Katz", None),
    ]


@pytest.mark.usefixtures("temple")
def test_only_the_chosen_text_is_scrubbed(desk):
    subject = forgetting.of_entrant(desk, entrant(desk, 1))
    forgetting.forget(desk, subject, [Passage("family", "Ben-Israel")])
    assert entrant(desk, 2).family == "Ben-(forgotten)"
    assert desk.event().name == "Temple Israel Dreidel Night"


def test_a_brothers_family_is_his_own(desk):
    begin(desk)
    for name in (CHILD.name, "Ari Quibble"):
        players.add(desk, Details(name, "Quibble"))
    assert forget(desk, CHILD.name, scrub=True).complete
    assert entrant(desk, 2).family == "Quibble"


@pytest.mark.parametrize(
    ("name", "reason", "scrubbed", "asked"),
    [
        ("Zoë Strauß", "ZOE STRAUSS's own", "(forgotten)'s own", False),
        ("Zoë Roth", unicodedata.normalize("NFD", "by Zoë-Roth"), "by (forgotten)", False),
        ("דָּוִד כהן", "נתנו לדוד כהן", "נתנו (forgotten)", False),
        ("王小明", "给王小明两个", "给(forgotten)两个", True),
        ("Zelda Quibble", "Zelda ate two", "(forgotten) ate two", True),
        ("Zelda Quibble", "Quibble, Zelda left", "(forgotten) left", True),
        ("Zelda Quibble", "the Quibbles left", "the (forgotten) left", True),
        ("Eli Gold", "Eli Gold paid Ari Gold", "(forgotten) paid Ari Gold", False),
        ("Eli Gold", "Eli Gold had gold", "(forgotten) had (forgotten)", True),
        ("Eli Roth", "a relic of broth", "a relic of broth", False),
    ],
)
def test_a_name_is_found_in_a_reason_in_any_form(desk, name, reason, scrubbed, asked):
    begin(desk, [name, "Ari Gold"], heats=0)
    rounds.seat(desk)
    save(desk, table_of(desk, 1), {1: 21}, reason=reason)
    assert bool(forgetting.doubts(desk, *forgetting.called(desk, name))) == asked
    forget(desk, name, scrub=True)
    assert table_of(desk, 1).table.reason == scrubbed


@pytest.fixture
def family_team(desk):
    begin(desk, team_size=2)
    for name in ("Zelda", "Ari"):
        players.add(desk, Details(name, "Quux"))
    teams.form_all(desk, division(desk).id, by_family=True)


@pytest.mark.usefixtures("family_team")
def test_a_team_named_after_its_family_goes_with_its_members(desk):
    assert forgetting.forget(desk, forgetting.of_entrant(desk, entrant(desk, 1))).complete
    assert entrant(desk, 1).name == "Team (forgotten)"
    assert files_holding(desk, "quux") == set()


@pytest.mark.usefixtures("family_team")
def test_a_team_name_that_a_brother_shares_is_asked_about(desk):
    assert forget(desk, "Zelda").left == (Passage("team", "Team Quux"),)


@pytest.mark.parametrize(
    ("name", "after"),
    [("Team Gold", "Team (forgotten)"), ("Ari & Dan", "(forgotten) & Dan"), ("Gold Rush",) * 2],
)
def test_a_team_loses_only_a_name_that_is_plainly_its_members(desk, name, after):
    begin(desk, team_size=2)
    teams.add(desk, Details(name), ["Ari Gold", "Dan Roth"])
    assert forget(desk, "Ari Gold").complete == (name != after)
    assert entrant(desk, 1).name == after


def test_a_backup_is_listed_for_text_that_is_scrubbed_later(desk):
    begin(desk, [CHILD.name], team_size=2)
    teams.add(desk, Details("Zelda Fans"), ["Ari Gold", "Dan Roth"])
    forget(desk, CHILD.name)
    later = back_up(desk)
    assert forget(desk, CHILD.name, scrub=True).copies == (later,)


@pytest.mark.parametrize("journal_cleared", [False, True])
def test_a_backup_is_found_by_an_earlier_spelling(desk, journal_cleared):
    begin(desk, ["Selda Kwibel", "Ari Gold"])
    old = back_up(desk)
    players.edit(desk, entrant(desk, 1), CHILD)
    if journal_cleared:
        forget(desk, "Ari Gold")
    assert forget(desk, CHILD.name).copies == (old,)


@pytest.mark.parametrize(
    "name",
    [
        "event.db.damaged-20261206-170000",
        "event.db.damaged-20261206-170000-journal",
        "stick.db.replaced",
        "stick.db.partial",
        "event.db-backups/.0123abcd.part",
        "event.db-backups/0007 seated.db.partial",
        "event.db-backups/0007 seated.db",
    ],
)
def test_copies_that_the_program_left_are_found_even_if_unreadable(desk, name):
    begin(desk, ["Zoë Quibble"])
    copy = desk.path.parent / name
    copy.parent.mkdir(exist_ok=True)
    copy.write_bytes(b"spoilt" + desk.path.read_bytes()[6:])
    not_ours = desk.path.with_name("notes.replaced")
    not_ours.write_text("Zoë Quibble, in a file of another program")
    done = forget(desk, "zoe quibble")
    assert done.copies == (copy,)
    assert forgetting.delete_copies(desk, done).complete
    assert files_holding(desk, "quibble") == {not_ours}


def remove(desk):
    players.remove(desk, entrant(desk, 2))


def undo_and_move_on(desk):
    undo.undo(desk)
    players.add(desk, Details("Newcomer"))


def remove_and_clear_the_log(desk):
    remove(desk)
    forget(desk, "Ari Gold")


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize("leave", [remove, tournaments.delete, undo.undo, undo_and_move_on])
def test_someone_who_is_on_no_list_can_be_forgotten(desk, leave, backed_up):
    begin(desk, ["Ari Gold", CHILD.name])
    if backed_up:
        back_up(desk)
    leave(desk)
    assert forgetting.delete_copies(desk, forget(desk, CHILD.name)).complete
    assert files_holding(desk, "zelda") == set()
    assert desk.path in files_holding(desk, "ari gold") or leave is tournaments.delete


def test_someone_who_is_only_in_a_backup_is_listed(desk):
    begin(desk, ["Ari Gold", CHILD.name])
    old = back_up(desk)
    remove_and_clear_the_log(desk)
    assert (CHILD.name, "removed") in [(s.name, s.about) for s in forgetting.everyone(desk)]
    assert forget(desk, CHILD.name).copies == (old,)


def test_a_merged_person_is_forgotten_under_both_names(desk):
    begin(desk, ["Zissel Katz"], year=2025)
    begin(desk, [CHILD.name])
    persons.merge(desk, *(person.id for person in persons.everyone(desk)))
    forget(desk, "Zissel Katz")
    assert files_holding(desk, "zelda") == files_holding(desk, "zissel") == set()


def test_a_name_that_is_nowhere_costs_nothing(desk):
    begin(desk, 2)
    with refused(desk, "Nobody called Zelda"):
        forget(desk, "Zelda")
    with refused(desk, "such as Noam Adler"):
        forget(desk, "Noam")


def test_a_namesake_is_left_alone_and_pointed_out(desk):
    begin(desk, ["David Cohen"])
    back_up(desk)
    players.add(desk, Details("David Cohen"))
    done = forgetting.forget(desk, forgetting.of_entrant(desk, entrant(desk, 2)))
    assert (entrant(desk, 1).name, done.copies) == ("David Cohen", ())
    assert "Someone else in the file keeps their name: David Cohen." in done.notes


@pytest.mark.parametrize("ids_reused", [False, True])
def test_a_newcomer_after_a_restore_is_not_erased_in_anothers_place(desk, tmp_path, ids_reused):
    begin(desk, ["Ari Gold"])
    early = shutil.copyfile(back_up(desk), tmp_path / "early.db")
    players.add(desk, CHILD)
    shown = entrant(desk, 2)
    subject = forgetting.of_entrant(desk, shown)
    backups.restore(desk, early)
    if ids_reused:
        with desk.database.writing() as connection:
            connection.exec_driver_sql("UPDATE sqlite_sequence SET seq = 1 WHERE name != 'journal'")
    players.add(desk, Details("Newcomer"))
    with refused(desk, "Nothing was erased"):
        forgetting.forget(desk, subject)
    with refused(desk, "Nothing was erased"):
        forgetting.of_entrant(desk, shown)
    assert len(forget(desk, CHILD.name).copies) == 1
    assert entrant(desk, 2).name == "Newcomer"
