import pytest

from tests.evening import begin, play_out
from tournament.core.errors import DreidelError
from tournament.printing.output.spreadsheets import encoded, standings_rows
from tournament.service.files import undo
from tournament.service.people import imports, players, teams, updates
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.setup import divisions

THIRD = ["Eli Shapiro,3,3A", "Daniel Levi,3,3A", "David Cohen,3,3A", "Maya Roth,3,3A"]
FIFTH = ["Noah Gold,5,5B", "Ruth Adler,5,5B", "Tova Stern,5,5B", "Ben Katz,5,5B"]
SCHOOL = THIRD + FIFTH


def roster(rows, header="Name,Grade,Class,Status"):
    return imports.read_text("\n".join([header, *rows]))


def instead(old, *new):
    assert any(row.startswith(old) for row in SCHOOL)
    return [row for row in SCHOOL if not row.startswith(old)] + list(new)


def differences(file, rows, **how):
    found = updates.changes(file, roster(rows, **how))
    return [(c.kind, c.name, c.what) for c in found if c.kind != "same"]


def update(file, rows, **how):
    chosen = [change for change in updates.changes(file, roster(rows, **how)) if change.ticked]
    return updates.apply(file, chosen, check_in=False)


def everyone(file):
    return {e.name: (e.number, e.grade, e.class_name) for e in file.event().entrants}


@pytest.fixture
def school(file):
    begin(file)
    imports.take(file, roster(SCHOOL), check_in=True)
    return file


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (SCHOOL, []),
        (instead("Eli", "Eli Shapira,3,3A"), [("changed", "Eli Shapira", "was Eli Shapiro")]),
        (instead("David", "Dvaid Cohen,3,3A"), [("changed", "Dvaid Cohen", "was David Cohen")]),
        (instead("Eli", "Eli Shapiro,3,3B"), [("changed", "Eli Shapiro", "class 3A → 3B")]),
        (["Eli Shapiro,4,"], [("changed", "Eli Shapiro", "grade 3 → 4")]),
        (instead("Eli", "ELI SHAPIRO,,"), []),
        (instead("Eli", "Eli Shapiro,3,3A,Cancelled"), [("cancelled", "Eli Shapiro", "")]),
        (instead("Eli"), [("unlisted", "Eli Shapiro", "")]),
        ([*SCHOOL, "Eli Shapiro,3,3A,Cancelled"], []),
        ([*FIFTH, "David Cohen,5,5B,Cancelled"], []),
        (FIFTH, []),
        (FIFTH[1:], [("unlisted", "Noah Gold", "")]),
        (["Maya Roth", "Ben Katz"], []),
    ],
)
def test_what_differs(school, rows, expected):
    assert differences(school, rows) == expected


@pytest.mark.parametrize(
    "rows",
    [
        [*SCHOOL, "Eli Shapira,3,3A"],
        [*SCHOOL, "David Cohen,5,5B"],
        [*FIFTH, "David Cohen,5,5B"],
        [*FIFTH, "Eli Shapira,,"],
        ["Eli Shapira,3,3A"],
        ["Ann Weiss,3,3C", "Gil Baum,3,3C", "David Cohen,3,3C"],
        instead("Eli", "Eli Shapira,5,5B"),
        instead("Daniel", "Danielle Levi,3,3A"),
        instead("Maya", "Mara Roth,3,3A"),
        instead("Eli", "Eli Shapira,3,3A", "Eli Shapiru,3,3A"),
    ],
)
def test_siblings_twins_and_namesakes_are_new(school, rows):
    found = updates.changes(school, roster(rows))
    assert found[len(rows) - 1].kind == "new"
    assert all(change.kind != "changed" for change in found)


def test_an_update_is_one_undo_and_leaves_the_unlisted(school):
    before = everyone(school)
    rows = ["Eli Shapira,,", "Daniel Levi,3,3b", "David Cohen,3,3A,Cancelled", *FIFTH, "Gil Baum"]
    assert update(school, rows).label == "Update the list: 1 new, 2 changed, 1 cancelled"
    after = everyone(school)
    assert after["Eli Shapira"] == before["Eli Shapiro"]
    assert after["Daniel Levi"] == (2, "3", "3b")
    assert after.keys() ^ before.keys() == {"Eli Shapira", "Eli Shapiro", "David Cohen", "Gil Baum"}
    assert differences(school, rows) == [("unlisted", "Maya Roth", "")]
    undo.undo(school)
    assert everyone(school) == before


def test_the_unlisted_go_when_chosen(school):
    updates.apply(school, updates.changes(school, roster(SCHOOL[1:])), check_in=False)
    assert "Eli Shapiro" not in everyone(school)


def test_whoever_has_a_seat_stays_even_if_seated_since_the_preview(school):
    rows = instead("Eli", "Eli Shapiro,3,3A,Cancelled")
    shown = updates.changes(school, roster(rows))
    rounds.seat(school)
    assert "Eli Shapiro" in updates.apply(school, shown, check_in=False).notes[0]
    assert "Eli Shapiro" in everyone(school)
    assert not updates.changes(school, roster(rows))[-1].ticked


def test_an_edit_since_the_preview_is_not_overwritten(school):
    shown = updates.changes(school, roster(instead("Eli", "Eli Shapiro,3,3B")))
    players.edit(school, school.event().entrant(1), Details("Eli Shapiro", grade="4"))
    with pytest.raises(DreidelError, match="Another window"):
        updates.apply(school, shown, check_in=False)


@pytest.mark.parametrize(("seated", "home"), [(False, "Older"), (True, "Younger")])
def test_a_new_grade_moves_a_child_who_has_no_seat(school, seated, home):
    divisions.add(school, "Younger", "1-3")
    divisions.add(school, "Older", "4-6")
    if seated:
        rounds.seat(school)
    update(school, instead("Eli", "Eli Shapiro,4,"))
    event = school.event()
    assert event.entrant(1).grade == "4"
    assert event.division(event.entrant(1).division_id).name == home


def test_households_of_one_name_stay_apart_when_the_order_changes(file):
    begin(file)
    header = "Name,Family,Parent email"
    first = ["Ann Stern,Stern,a@example.org", "Ben Stern,Stern,a@example.org"]
    imports.take(file, roster(first, header), check_in=False)
    others = ["Gil Stern,Stern,b@example.org", "Tal Stern,Stern,b@example.org"]
    update(file, [*others, *first, "Dov Stern,Stern,a@example.org"], header=header)
    families = [entrant.family for entrant in file.event().entrants]
    assert families[0] == families[1] == families[4] != families[2] == families[3]


def test_a_plain_import_warns_of_a_near_match(school):
    (warning,) = imports.preview(school, roster(["Eli Shapira,3,3A"])).warnings
    assert "Eli Shapira (like Eli Shapiro)" in warning


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_programs_own_export_comes_back_with_its_teams(file, tmp_path, suffix):
    sides = {
        "=Spinners": ("Lior Paz", "Noga Zur"),
        "Total": ("Gil Oz", "Tal Oz"),
        "7": ("Dov Ber",),
    }
    begin(file, year=2025, heats=0, team_size=2)
    for name, members in sides.items():
        teams.add(file, Details(name), members)
    play_out(file)
    path = tmp_path / f"standings{suffix}"
    path.write_bytes(encoded(path, standings_rows(file.event().divisions), "Standings"))
    export = imports.read_file(path)

    begin(file, team_size=2)
    assert len(imports.take(file, export, check_in=False).numbers) == 3
    assert {team.name: team.member_names for team in file.event().entrants} == sides
    assert {change.kind for change in updates.changes(file, export)} == {"same"}

    begin(file, year=2027, team_size=1)
    assert "not a team event" in imports.preview(file, export).warnings[0]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("Mriam Katz", "Miriam Katz", "changed"),
        ("Davd Katz", "David Katz", "changed"),
        ("Sara Katz", "Sarah Katz", "changed"),
        ("Jose Benitez", "José Benítez", "changed"),
        ("שרה גולדברג", "שרה גולדנברג", "changed"),
        ("Michael Katz", "Michal Katz", "new"),
        ("Yael Katz", "Yoel Katz", "new"),
        ("Mia Katz", "Mila Katz", "new"),
        ("Mario Paz", "Maria Paz", "new"),
        ("מיכאל כהן", "מיכל כהן", "new"),
        ("Александр Кац", "Александра Кац", "new"),
    ],
)
def test_a_slip_is_mended_but_another_given_name_is_another_child(file, old, new, kind):
    begin(file)
    imports.take(file, roster([old, *FIFTH]), check_in=False)
    assert updates.changes(file, roster([new, *FIFTH]))[0].kind == kind
