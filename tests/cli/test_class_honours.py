"""A class's own standings, and class against class."""

import pytest


def play(shell, scores, options=""):
    """Two pupils of 3A, then two of 3B, play one heat. 4C has stayed away."""
    shell.begin(0, f"--set heats=1 --set table_size=4 {options}")
    for number, name in enumerate(["3A", "3A", "3B", "3B"], start=1):
        shell.run(f"add P{number} --class {name}")
    shell.run("seat")
    shell.run(f"result 1 {shell.counts(dict(enumerate(scores, start=1)))}")
    shell.run("add P5 --class 4C")


@pytest.mark.parametrize("spelling", ["3A", "3a", "3-A"])
def test_places_are_counted_within_the_class(shell, spelling):
    play(shell, [2, 9, 20, 9])
    rows = shell.json(f"standings --class {spelling}")
    assert [(row["place"], row["name"]) for row in rows] == [(1, "P2"), (2, "P1")]


def test_class_against_class_names_all_who_share_a_first_place(shell):
    play(shell, [2, 9, 14, 14], "--set tokens=10 --set scoring=seconds")
    common = {"division": None, "players": 2}
    assert shell.json("standings --by class") == [
        common | {"place": 1, "class": "3B", "champion": "P3 and P4", "average": 14},
        common | {"place": 2, "class": "3A", "champion": "P2", "average": 5.5},
    ]
    assert "5.50" in shell.run("standings --by class")


def test_a_class_that_is_unknown_or_has_not_played(shell):
    play(shell, [2, 9, 20, 9])
    assert shell.json("standings --class 4C") == []
    shell.refuses("standings --class 9Z", "Choose 3A, 3B or 4C.")
    shell.refuses("standings --class 3A --by class", "not both", code=2)


def test_a_party_has_no_classes_to_rank(shell):
    shell.begin(2)
    assert shell.json("standings --by class") == []
    shell.refuses("print class-honours -o classes.pdf", "Nobody is in a class")
