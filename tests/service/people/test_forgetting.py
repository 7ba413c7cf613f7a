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


def forget(file, name, *, scrub=False):
    (subject,) = forgetting.called(file, name)
    doubts = forgetting.doubts(file, subject)
    return forgetting.forget(file, subject, doubts if scrub else ())


def back_up(file):
    return file.database.back_up_automatically("by hand", file.now())


def files_holding(file, word):
    found = (path for path in file.path.parent.rglob("*") if path.is_file())
    return {path for path in found if word.encode() in path.read_bytes().lower()}


@pytest.fixture
def forgotten(file):
    champions.add(file, [("2020", "ZELDA QUIBBLE")])
    begin(file, ["Zelda Quibbel", "Ari Gold"], year=2025, heats=0)
    players.edit(file, entrant(file, 1), CHILD)
    rounds.seat(file)
    save(file, table_of(file, 1), {1: 21}, reason="zelda quibble brought her own")
    play_out(file)
    begin(file, [CHILD.name])
    persons.link(file, entrant(file, 1).members[0].id, champions.roll(file)[0].person_id)
    return forget(file, CHILD.name)


@pytest.mark.usefixtures("forgotten")
def test_no_trace_is_left_in_the_files_bytes(file):
    content = file.path.read_bytes().lower()
    assert b"ari gold" in content
    assert [word for word in (b"zelda", b"quibb", b"alef", b"room xi") if word in content] == []


@pytest.mark.usefixtures("forgotten")
def test_results_titles_and_seeds_stay(file):
    assert (entrant(file, 1).seed, entrant(file, 1).defending) == (1, True)
    assert [honour.name for honour in champions.roll(file)] == ["(forgotten)"] * 2
    file.tournament_id = champions.roll(file)[0].tournament_id
    assert places(file) == {1: 1, 2: 2}


@pytest.mark.usefixtures("forgotten")
def test_undo_and_the_log_are_cleared(file):
    assert undo.log(file) == []
    with refused(file, "nothing to undo"):
        undo.undo(file)


def test_just_the_backups_that_hold_the_name_are_listed(file, forgotten):
    assert list(forgotten.copies) == backups.automatic_backups(file.path)
    assert forgotten.label.endswith("may still be named in 2 copies of the file.")
    players.add(file, Details("Newcomer"))
    assert forget(file, "Newcomer").complete


@pytest.mark.usefixtures("forgotten")
def test_backups_that_were_kept_can_be_deleted_later(file):
    assert [(one.name, one.about) for one in forgetting.everyone(file)][1:] == [
        ("Zelda Quibble", "only in backups")
    ]
    assert forgetting.delete_copies(file, forget(file, CHILD.name)).complete
    assert files_holding(file, "zelda") == set()
    assert len(backups.automatic_backups(file.path)) == 1


@pytest.mark.usefixtures("forgotten")
def test_the_name_is_a_new_person_if_it_comes_back(file):
    players.add(file, CHILD)
    assert not entrant(file, 2).members[0].returning
    assert [person.name for person in persons.everyone(file)] == ["Ari Gold", CHILD.name]


def school(file, classes=("4A", "4B")):
    begin(file, heats=1, heats_by="class", qualifiers=1)
    for index, name in enumerate(NAMES[:6]):
        players.add(file, Details(name, class_name=classes[index // 3]))


@pytest.mark.parametrize("number", [1, 3, 6])
def test_classroom_heats_keep_their_places_and_their_cut(file, number):
    school(file)
    play_round(file)
    before = places(file), step(file).cut
    forget(file, NAMES[number - 1])
    assert (places(file), step(file).cut) == before
    rounds.seat(file)
    assert seated(file) == {1, 4}


def test_a_pupil_forgotten_before_the_draw_sits_with_their_class(file):
    school(file)
    forget(file, NAMES[0])
    rounds.seat(file)
    assert {n: set(table) for n, table in seating(file).items()} == {1: {1, 2, 3}, 2: {4, 5, 6}}


def test_scrubbed_classes_stay_two_classes(file):
    school(file, ("Room Miriam", "Room Adler"))
    play_round(file)
    forget(file, "Miriam Adler", scrub=True)
    assert b"miriam" not in file.path.read_bytes().lower()
    rounds.seat(file)
    assert seated(file) == {1, 4}


def test_a_scrubbed_division_keeps_its_defending_champion(file):
    champions.add(file, [("2020", "Ari Gold")], "ZELDA CUP")
    begin(file)
    divisions.add(file, "Zelda Cup")
    for name in ("Ari Gold", CHILD.name):
        players.add(file, Details(name), division(file, "Zelda Cup").id)
    forget(file, CHILD.name, scrub=True)
    assert [e.name for e in division(file, "(forgotten) Cup").holders] == ["Ari Gold"]


def test_a_team_still_finds_its_division_by_the_grade_of_those_left(file):
    begin(file, team_size=2)
    teams.add(file, Details("Spinners", grade="3"), [CHILD.name, "Ari Gold"])
    forget(file, CHILD.name)
    divisions.add(file, "Juniors", "3")
    assert [team.name for team in division(file, "Juniors").entrants] == ["Spinners"]


@pytest.fixture
def temple(file):
    tournaments.start(file, "Temple Israel Dreidel Night", date(2026, 12, 6))
    for details in (Details("Israel"), Details("Dan", "Ben-Israel"), Details("Israel Katz")):
        players.add(file, details)


@pytest.mark.usefixtures("temple")
def test_text_that_only_might_be_theirs_is_left_and_reported(file):
    done = forget(file, "Israel")
    assert done.left == (
        Passage("family", "Ben-Israel"),
        Passage("tournament", "Temple Israel Dreidel Night"),
    )
    assert done.label.startswith("Not finished")
    assert file.event().name == "Temple Israel Dreidel Night"
    assert [(e.name, e.family) for e in file.event().entrants] == [
        ("(forgotten)", None),
        ("Dan", "Ben-Israel"),
        ("Israel Katz", None),
    ]


@pytest.mark.usefixtures("temple")
def test_only_the_chosen_text_is_scrubbed(file):
    subject = forgetting.of_entrant(file, entrant(file, 1))
    forgetting.forget(file, subject, [Passage("family", "Ben-Israel")])
    assert entrant(file, 2).family == "Ben-(forgotten)"
    assert file.event().name == "Temple Israel Dreidel Night"


def test_a_brothers_family_is_his_own(file):
    begin(file)
    for name in (CHILD.name, "Ari Quibble"):
        players.add(file, Details(name, "Quibble"))
    assert forget(file, CHILD.name, scrub=True).complete
    assert entrant(file, 2).family == "Quibble"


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
def test_a_name_is_found_in_a_reason_in_any_form(file, name, reason, scrubbed, asked):
    begin(file, [name, "Ari Gold"], heats=0)
    rounds.seat(file)
    save(file, table_of(file, 1), {1: 21}, reason=reason)
    assert bool(forgetting.doubts(file, *forgetting.called(file, name))) == asked
    forget(file, name, scrub=True)
    assert table_of(file, 1).table.reason == scrubbed


@pytest.fixture
def family_team(file):
    begin(file, team_size=2)
    for name in ("Zelda", "Ari"):
        players.add(file, Details(name, "Quux"))
    teams.form_all(file, division(file).id, by_family=True)


@pytest.mark.usefixtures("family_team")
def test_a_team_named_after_its_family_goes_with_its_members(file):
    assert forgetting.forget(file, forgetting.of_entrant(file, entrant(file, 1))).complete
    assert entrant(file, 1).name == "Team (forgotten)"
    assert files_holding(file, "quux") == set()


@pytest.mark.usefixtures("family_team")
def test_a_team_name_that_a_brother_shares_is_asked_about(file):
    assert forget(file, "Zelda").left == (Passage("team", "Team Quux"),)


@pytest.mark.parametrize(
    ("name", "after"),
    [("Team Gold", "Team (forgotten)"), ("Ari & Dan", "(forgotten) & Dan"), ("Gold Rush",) * 2],
)
def test_a_team_loses_only_a_name_that_is_plainly_its_members(file, name, after):
    begin(file, team_size=2)
    teams.add(file, Details(name), ["Ari Gold", "Dan Roth"])
    assert forget(file, "Ari Gold").complete == (name != after)
    assert entrant(file, 1).name == after


def test_a_backup_is_listed_for_text_that_is_scrubbed_later(file):
    begin(file, [CHILD.name], team_size=2)
    teams.add(file, Details("Zelda Fans"), ["Ari Gold", "Dan Roth"])
    forget(file, CHILD.name)
    later = back_up(file)
    assert forget(file, CHILD.name, scrub=True).copies == (later,)


@pytest.mark.parametrize("journal_cleared", [False, True])
def test_a_backup_is_found_by_an_earlier_spelling(file, journal_cleared):
    begin(file, ["Selda Kwibel", "Ari Gold"])
    old = back_up(file)
    players.edit(file, entrant(file, 1), CHILD)
    if journal_cleared:
        forget(file, "Ari Gold")
    assert forget(file, CHILD.name).copies == (old,)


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
def test_copies_that_the_program_left_are_found_even_if_unreadable(file, name):
    begin(file, ["Zoë Quibble"])
    copy = file.path.parent / name
    copy.parent.mkdir(exist_ok=True)
    copy.write_bytes(b"spoilt" + file.path.read_bytes()[6:])
    not_ours = file.path.with_name("notes.replaced")
    not_ours.write_text("Zoë Quibble, in a file of another program")
    done = forget(file, "zoe quibble")
    assert done.copies == (copy,)
    assert forgetting.delete_copies(file, done).complete
    assert files_holding(file, "quibble") == {not_ours}


def remove(file):
    players.remove(file, entrant(file, 2))


def undo_and_move_on(file):
    undo.undo(file)
    players.add(file, Details("Newcomer"))


def remove_and_clear_the_log(file):
    remove(file)
    forget(file, "Ari Gold")


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize("leave", [remove, tournaments.delete, undo.undo, undo_and_move_on])
def test_someone_who_is_on_no_list_can_be_forgotten(file, leave, backed_up):
    begin(file, ["Ari Gold", CHILD.name])
    if backed_up:
        back_up(file)
    leave(file)
    assert forgetting.delete_copies(file, forget(file, CHILD.name)).complete
    assert files_holding(file, "zelda") == set()
    assert file.path in files_holding(file, "ari gold") or leave is tournaments.delete


def test_someone_who_is_only_in_a_backup_is_listed(file):
    begin(file, ["Ari Gold", CHILD.name])
    old = back_up(file)
    remove_and_clear_the_log(file)
    assert (CHILD.name, "removed") in [(s.name, s.about) for s in forgetting.everyone(file)]
    assert forget(file, CHILD.name).copies == (old,)


def test_a_merged_person_is_forgotten_under_both_names(file):
    begin(file, ["Zissel Katz"], year=2025)
    begin(file, [CHILD.name])
    persons.merge(file, *(person.id for person in persons.everyone(file)))
    forget(file, "Zissel Katz")
    assert files_holding(file, "zelda") == files_holding(file, "zissel") == set()


def test_a_name_that_is_nowhere_costs_nothing(file):
    begin(file, 2)
    with refused(file, "Nobody called Zelda"):
        forget(file, "Zelda")
    with refused(file, "such as Noam Adler"):
        forget(file, "Noam")


def test_a_namesake_is_left_alone_and_pointed_out(file):
    begin(file, ["David Cohen"])
    back_up(file)
    players.add(file, Details("David Cohen"))
    done = forgetting.forget(file, forgetting.of_entrant(file, entrant(file, 2)))
    assert (entrant(file, 1).name, done.copies) == ("David Cohen", ())
    assert "Someone else in the file keeps their name: David Cohen." in done.notes


@pytest.mark.parametrize("ids_reused", [False, True])
def test_a_newcomer_after_a_restore_is_not_erased_in_anothers_place(file, tmp_path, ids_reused):
    begin(file, ["Ari Gold"])
    early = shutil.copyfile(back_up(file), tmp_path / "early.db")
    players.add(file, CHILD)
    shown = entrant(file, 2)
    subject = forgetting.of_entrant(file, shown)
    backups.restore(file, early)
    if ids_reused:
        with file.database.writing():
            file.database.connection.exec_driver_sql(
                "UPDATE sqlite_sequence SET seq = 1 WHERE name != 'journal'"
            )
    players.add(file, Details("Newcomer"))
    with refused(file, "Nothing was erased"):
        forgetting.forget(file, subject)
    with refused(file, "Nothing was erased"):
        forgetting.of_entrant(file, shown)
    assert len(forget(file, CHILD.name).copies) == 1
    assert entrant(file, 2).name == "Newcomer"
