"""Knowing people from year to year."""

import pytest

from tests.evening import begin, division, entrant, play_out, refused
from tournament.roster.model import Proposed, Roster
from tournament.service.files import undo
from tournament.service.people import champions, imports, persons, players
from tournament.service.people.registration import Details


@pytest.fixture
def this_year(file):
    """Last year David Cohen beat Zoë Lévy."""
    begin(file, ["David Cohen"], year=2025, heats=0)
    players.add(file, Details("Zoë Lévy", "Lévy", "3", "3B", 8))
    play_out(file)
    begin(file)


def member(file, number):
    return file.event().entrant(number).members[0]


def asked(file):
    found = persons.questions(file, file.event())
    return {q.entrant.number: [person.known_as for person in q.candidates] for q in found}


def person_called(file, name):
    (found,) = (person.id for person in persons.everyone(file) if person.name == name)
    return found


def statuses(file, *rows):
    return [status for _, status in imports.preview(file, Roster(rows)).players]


@pytest.mark.usefixtures("this_year")
class TestNextYear:
    def test_the_same_name_is_the_same_person_without_last_years_details(self, file):
        players.add(file, Details("zoe  LEVY"))
        zoe = member(file, 1)
        assert (zoe.returning, zoe.grade, zoe.class_name, zoe.age) == (True, None, None, None)

    def test_a_link_that_brings_the_crown_is_pointed_out(self, file):
        (note,) = players.add(file, Details("David Cohen")).notes
        assert "defending champion" in note

    def test_a_near_match_is_asked_about_and_then_linked(self, file):
        players.add(file, Details("Dovid Cohen"))
        assert (member(file, 1).returning, asked(file)) == (False, {1: ["won in 5786"]})
        persons.link(file, member(file, 1).id, person_called(file, "David Cohen"))
        assert (file.event().entrant(1).defending, asked(file)) == (True, {})

    def test_a_namesake_puts_an_automatic_link_back_in_question(self, file):
        players.add(file, Details("David Cohen", class_name="4B"))
        champion = member(file, 1).person_id
        players.add(file, Details("David Cohen", class_name="2A"))
        assert set(asked(file)) == {1, 2}
        assert not any(entrant.defending for entrant in file.event().entrants)
        persons.link(file, member(file, 2).id, champion)
        assert [(e.label, e.defending) for e in file.event().entrants] == [
            ("David Cohen (4B)", False),
            ("David Cohen (2A)", True),
        ]
        assert asked(file) == {}
        with refused(file, "Change that link first"):
            persons.link(file, member(file, 1).id, champion)

    def test_a_namesake_leaves_a_confirmed_link_alone(self, file):
        persons.bring_back(file, [person_called(file, "David Cohen")])
        players.add(file, Details("David Cohen"))
        assert [entrant.defending for entrant in file.event().entrants] == [True, False]

    def test_a_wrong_link_can_be_cut(self, file):
        players.add(file, Details("David Cohen"))
        persons.link(file, member(file, 1).id, None)
        assert not file.event().entrant(1).defending
        with refused(file, "Choose again"):
            persons.link(file, member(file, 1).id, 999)

    def test_correcting_a_spelling_finds_the_person(self, file):
        players.add(file, Details("Dave"))
        players.edit(file, entrant(file, 1), Details("David Cohen"))
        assert file.event().entrant(1).defending

    def test_previous_players_are_brought_back_once_and_not_checked_in(self, file):
        everyone = [person.id for person in persons.previous_players(file, file.event())]
        persons.bring_back(file, everyone)
        assert [(e.name, e.family, e.grade, e.present) for e in file.event().entrants] == [
            ("David Cohen", None, None, False),
            ("Zoë Lévy", "Lévy", None, False),
        ]
        assert persons.previous_players(file, file.event()) == []
        with refused(file, "nobody to bring back"):
            persons.bring_back(file, everyone)

    def test_merging_joins_two_records(self, file):
        players.add(file, Details("Dudi"))
        david = person_called(file, "David Cohen")
        persons.merge(file, david, member(file, 1).person_id)
        assert [year.name for year in persons.record(file, david)] == ["Dudi", "David Cohen"]
        assert file.event().entrant(1).defending

    def test_two_who_played_each_other_cannot_be_merged(self, file):
        with refused(file, "two people"):
            persons.merge(file, *(person.id for person in persons.everyone(file)))

    def test_a_preview_says_who_is_who_and_changes_nothing(self, file):
        players.add(file, Details("Ari Gold"))
        before = file.path.read_bytes()
        names = ("Noam Peretz", "Zoe Levy", "Dovid Cohen", "ari gold")
        assert statuses(file, *map(Proposed, names)) == ["new", "returning", "unsure", "registered"]
        assert file.path.read_bytes() == before


def test_a_name_that_two_earlier_people_share_is_never_guessed(file):
    begin(file, ["David Cohen", "David Cohen"], year=2025)
    begin(file, ["David Cohen"])
    assert (member(file, 1).returning, asked(file)) == (False, {1: ["signed up in 5786"] * 2})


def test_an_import_is_one_undo_and_an_updated_list_adds_only_the_new(file):
    begin(file)
    first = (Proposed("David Cohen", class_name="4B"), Proposed("Ari Gold"))
    imports.take(file, Roster(first), check_in=False)
    updated = (Proposed("David Cohen", class_name="2A"), *first, Proposed("Ari Gold"))
    assert statuses(file, *updated) == ["new", "registered", "registered", "new"]
    assert imports.take(file, Roster(updated), check_in=True).numbers == (3, 4)
    assert len(division(file).ready_to_play) == 4
    undo.undo(file)
    assert [entrant.present for entrant in file.event().entrants] == [False, False]


def test_a_tournament_takes_ten_thousand_players_and_no_more(file):
    begin(file)
    crowd = tuple(Proposed(f"Player {number}") for number in range(10_001))
    with refused(file, "at most 10,000"):
        imports.take(file, Roster(crowd), check_in=False)
    imports.take(file, Roster(crowd[1:]), check_in=False)
    with refused(file, "at most 10,000"):
        players.add(file, Details("One More"))


@pytest.mark.parametrize(
    ("details", "field"),
    [
        (Details("x" * 101), "name"),
        (Details("Ari", family="x" * 101), "family"),
        (Details("Ari", class_name="x" * 101), "class"),
        (Details("Ari", age="-1"), "age"),
        (Details("Ari", age="seven"), "age"),
    ],
)
def test_a_bad_detail_is_refused_beside_its_field(file, details, field):
    begin(file)
    with refused(file, field) as refusal:
        players.add(file, details)
    assert refusal.value.field == field


def test_a_champion_typed_in_later_crowns_a_namesake_only_if_there_is_just_one(file):
    begin(file, ["Ari Gold", "David Cohen", "David Cohen"])
    champions.add(file, [("2024", "Ari Gold"), ("2025", "David Cohen")])
    assert [entrant.seed for entrant in file.event().entrants] == [1, None, None]
    assert set(asked(file)) == {2, 3}
