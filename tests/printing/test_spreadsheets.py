import csv
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from tests.languages.made_up import LONG, MIRRORED, english_in
from tests.printing.events import add_teams, finish, play, pupils, seat, split_by_grade, staged
from tournament import languages
from tournament.core.formats.standings import standings
from tournament.roster.reader import read_file
from tournament.service.files.paper import export_standings
from tournament.service.people.registration import Details

FORMULAS = ["=Ann One", "+Ben Two", "-Cy Three", "@Di Four"]


def exported(event, path, division_id=None):
    export_standings(event, path, division_id)
    if path.suffix == ".xlsx":
        return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def details(player):
    return player.name, player.team, player.family, player.grade, player.class_name, player.division


def test_the_csv_has_a_byte_order_mark_and_the_screens_order(party, tmp_path):
    header, *rows = exported(party["finished"], tmp_path / "standings.csv")
    assert (tmp_path / "standings.csv").read_bytes().startswith(b"\xef\xbb\xbfPlace")
    assert ",".join(header) == (
        "Place,Number,Name,Family,Grade,Class,Heat 1,Heat 2,Final,Total,Tables won"
    )
    assert [(row[0], row[2], row[-2]) for row in rows] == [
        (str(row.place), row.entrant.name, str(row.tally.total))
        for row in standings(party["finished"].general).rows
    ]


def test_a_name_like_a_formula_stays_text(tmp_path):
    with staged(FORMULAS, heats=0) as work:
        event = finish(work)
    assert {row[2] for row in exported(event, tmp_path / "a.csv")[1:]} == {
        f"'{name}" for name in FORMULAS
    }
    assert {row[2] for row in exported(event, tmp_path / "a.xlsx")[1:]} == set(FORMULAS)
    with zipfile.ZipFile(tmp_path / "a.xlsx") as workbook:
        assert b"<f>" not in workbook.read("xl/worksheets/sheet1.xml")


def test_members_are_joined_and_times_are_numbers(tmp_path):
    with staged([], team_size=2, scoring="seconds", heats=1, qualifiers=0) as work:
        add_teams(work, Latkes=["Ann One", "Ben Two"], Maccabees=["Cy Three", "Di Four"])
        event = finish(work)
    header, first, _ = exported(event, tmp_path / "teams.xlsx")
    winner, best = dict(zip(header, first, strict=True)), standings(event.general).rows[0]
    assert winner["Members"] == "; ".join(best.entrant.member_names)
    assert winner["Heat 1"] == winner["Total"] == best.tally.total / 100


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_export_reads_back_as_a_roster(tmp_path, suffix):
    players = [*pupils(8, class_size=2), Details("שרה כהן", "Cohen", "1", "1A")]
    with staged([*players, Details("=Ann One", None, "2", "2A")]) as work:
        split_by_grade(work, Juniors="1", Seniors="2")
        seat(work)
        event = play(work)
    path = tmp_path / f"standings{suffix}"
    assert len(exported(event, path, event.named[0].id)) == 1 + 5
    export_standings(event, path)
    assert {
        (p.name, p.family, p.grade, p.class_name, p.division) for p in read_file(path).players
    } == {
        (e.name, e.family, e.grade, e.class_name, division.name)
        for division in event.divisions
        for e in division.entrants
    }


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_an_export_in_any_language_reads_back_as_the_english_one_does(
    tmp_path, made_up_languages, suffix
):
    with staged([], team_size=2, scoring="seconds", heats=1, qualifiers=0) as work:
        add_teams(work, Total=["Ann One", "Ben Two"], Maccabees=["Cy Three", "Di Four"])
        teams = finish(work)
    with staged(pupils(8, class_size=2)) as work:
        split_by_grade(work, Juniors="1", Seniors="2")
        seat(work)
        school = play(work)
    for event in (teams, school):
        path, read = tmp_path / f"standings{suffix}", []
        for code in languages.codes():
            export_standings(event, path, language=code)
            read.append([details(player) for player in read_file(path).players])
        assert len(read[0]) == sum(len(entrant.members) for entrant in event.entrants)
        assert read == [read[0]] * len(read)


@pytest.mark.parametrize("code", [LONG, MIRRORED])
def test_the_headings_follow_the_language_and_figures_stay_numbers(
    tmp_path, made_up_languages, code
):
    with staged(FORMULAS, scoring="seconds", heats=1, qualifiers=0, language=code) as work:
        event = finish(work)
    header, first, *_ = exported(event, path := tmp_path / "standings.xlsx")
    assert english_in(" ".join(header)) == set()
    assert first[-2] == standings(event.general).rows[0].tally.total / 100
    with zipfile.ZipFile(path) as workbook:
        assert (b"rightToLeft" in workbook.read("xl/worksheets/sheet1.xml")) == (code == MIRRORED)
