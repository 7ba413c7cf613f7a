import pytest

from tests.evening import begin, division, entrant, play_out
from tournament.core.history.titles import defence, remedies
from tournament.service.people import champions, imports, persons, players
from tournament.service.people.registration import Details
from tournament.service.setup import divisions
from tournament.wording.titles import defence_text


def two_davids(file, *grades):
    """Returns who they are."""
    begin(file)
    for grade, room in zip(grades, "AB", strict=True):
        players.add(file, Details("David Cohen", "Cohen (3)", grade, grade + room))
    play_out(file)
    return people(file)


def people(file):
    return [e.members[0].person_id for e in file.event().entrants]


@pytest.mark.parametrize(("year", "grades"), [(2027, "41"), (2028, "52")])
@pytest.mark.parametrize("imported", [True, False])
def test_namesakes_are_known_by_the_grade_they_have_reached(file, year, grades, imported):
    younger, older = two_davids(file, "K", "3")
    begin(file, year=year)
    if imported:
        rows = "".join(f"David Cohen,{grade}\n" for grade in grades)
        imports.take(file, imports.read_text(f"Name,Grade\n{rows}"), check_in=True)
    else:
        for grade in grades:
            players.add(file, Details("David Cohen", grade=grade))
    assert people(file) == [older, younger]
    assert persons.questions(file, file.event()) == []


def test_namesakes_of_one_grade_are_asked_about_by_last_years_class(file):
    two_davids(file, "3", "3")
    begin(file, year=2027)
    players.add(file, Details("David Cohen", grade="4"))
    (question,) = persons.questions(file, file.event())
    assert [person.known_as for person in question.candidates] == [
        "won in 5787 (grade 3, class 3A)",
        "played in 5787 (grade 3, class 3B)",
    ]


def test_a_champion_who_moved_up_is_reported_where_they_are(file):
    begin(file)
    divisions.add(file, "Juniors", "K-2")
    for name in ("Ada", "Ben"):
        players.add(file, Details(name, grade="2"))
    play_out(file, name="Juniors")
    begin(file, year=2027)
    for name, grades in (("Juniors", "K-2"), ("Seniors", "3-5")):
        if name not in [one.name for one in file.event().named]:
            divisions.add(file, name, grades)
    players.add(file, Details("Ada", grade="3"))
    juniors = division(file, "Juniors")
    assert defence_text(juniors, defence(juniors)) == "♛ Ada, champion of 5787, is now in Seniors."
    assert remedies(juniors) == ("leave", "move-back")
    champions.note_away(file, juniors.id)
    juniors = division(file, "Juniors")
    assert (defence(juniors), remedies(juniors)) == ("moved", ())
    divisions.transfer(file, entrant(file, 1), juniors.id)
    assert defence(division(file, "Juniors")) == "here"
