import csv

from tests.evening import begin, division, entrants, play_out
from tournament.printing.sheets.parts import person
from tournament.service.files.paper import export_standings
from tournament.service.people import imports, players
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.setup import divisions, settings
from tournament.views.public_names import PublicNames


def test_a_child_has_one_label_and_one_number_in_both_contests(file):
    begin(file)
    for family, class_name in (("Cohen", "3A"), ("Cohen (2)", "3A"), ("Cohen (3)", "4B")):
        players.add(file, Details("David Cohen", family, class_name=class_name))
    divisions.add(file, "Spin", None, divisions.SIDE_CONTEST)
    players.enter_also(file, entrants(file, 2, 3), division(file, "Spin").id)
    labels = [f"David Cohen ({mark})" for mark in ("#1", "#2", "4B", "#2", "4B")]
    event = file.event()
    assert [e.label for e in event.entrants] == labels
    assert [name for d in event.divisions for name in PublicNames(d).labels.values()] == labels
    assert [person(e)["number"] for e in event.entrants] == [1, 2, 3, 2, 3]
    assert list(event.by_number) == [1, 2, 3, 4, 5]


def test_the_export_has_everyone_and_keeps_households_apart_without_their_marks(file, tmp_path):
    begin(file)
    for name, family in zip("ABCDE", ["Paz", "Paz (10)", "Paz", "Paz (10)", None], strict=True):
        players.add(file, Details(f"{name}na Paz", family))
    players.set_present(file, entrants(file, 4), False)
    play_out(file)
    export_standings(file.event(), path := tmp_path / "out.csv", None)
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["Family"] for row in rows] == ["Paz", "Paz", "Paz", "", "Paz"]
    assert (rows[-1]["Name"], rows[-1]["Place"]) == ("Dna Paz", "")
    families = [player.family for player in imports.read_file(path).players]
    assert families == ["Paz", "Paz (2)", "Paz", None, "Paz (2)"]


def test_a_seating_note_names_the_family_as_people_know_it(file):
    begin(file)
    for name in ("Ada", "Ben", "Cy"):
        players.add(file, Details(name, "Ben Ami (2)"))
    players.add(file, Details("Dov"))
    settings.change_settings(file, {"table_size": 2})
    assert "The Ben Ami family has 3 players" in " ".join(rounds.seat(file).notes)
