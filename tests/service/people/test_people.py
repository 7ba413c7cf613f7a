"""Knowing people from year to year."""

import pytest

from tests.evening import begin, division, entrant, play_out, refused
from tournament.roster.model import Proposed, Roster
from tournament.service.files import undo
from tournament.service.people import champions, imports, persons, players
from tournament.service.people.registration import Details


@pytest.fixture
def this_year(desk):
    """Last year David Cohen beat Zoë Lévy."""
    begin(desk, ["David Cohen"], year=2025, heats=0)
    players.add(desk, Details("Zoë Lévy", "Lévy", "3", "3B", 8))
    play_out(desk)
    begin(desk)


def member(desk, number):
    return desk.event().entrant(number).members[0]


def asked(desk):
    found = persons.questions(desk, desk.event())
    return {q.entrant.number: [person.known_as for person in q.candidates] for q in found}


def person_called(desk, name):
    (found,) = (person.id for person in persons.everyone(desk) if person.name == name)
    return found


def statuses(desk, *rows):
    return [status for _, status in imports.preview(desk, Roster(rows)).players]


@pytest.mark.usefixtures("this_year")
class TestNextYear:
    def test_the_same_name_is_the_same_person_without_last_years_details(self, desk):
        players.add(desk, Details("zoe  LEVY"))
        zoe = member(desk, 1)
        assert (zoe.returning, zoe.grade, zoe.class_name, zoe.age) == (True, None, None, None)

    def test_a_link_that_brings_the_crown_is_pointed_out(self, desk):
        (note,) = players.add(desk, Details("David Cohen")).notes
        assert "defending champion" in note

    def test_a_near_match_is_asked_about_and_then_linked(self, desk):
        players.add(desk, Details("Dovid Cohen"))
        assert (member(desk, 1).returning, asked(desk)) == (False, {1: ["won in 5786"]})
        persons.link(desk, member(desk, 1).id, person_called(desk, "David Cohen"))
        assert (desk.event().entrant(1).defending, asked(desk)) == (True, {})

    def test_a_namesake_puts_an_automatic_link_back_in_question(self, desk):
        players.add(desk, Details("David Cohen", class_name="4B"))
        champion = member(desk, 1).person_id
        players.add(desk, Details("David Cohen", class_name="2A"))
        assert set(asked(desk)) == {1, 2}
        assert not any(entrant.defending for entrant in desk.event().entrants)
        persons.link(desk, member(desk, 2).id, champion)
        assert [(e.label, e.defending) for e in desk.event().entrants] == [
            ("David Cohen (4B)", False),
            ("David Cohen (2A)", True),
        ]
        assert asked(desk) == {}
        with refused(desk, "Change that link first"):
            persons.link(desk, member(desk, 1).id, champion)

    def test_a_namesake_leaves_a_confirmed_link_alone(self, desk):
        persons.bring_back(desk, [person_called(desk, "David Cohen")])
        players.add(desk, Details("David Cohen"))
        assert [entrant.defending for entrant in desk.event().entrants] == [True, False]

    def test_a_wrong_link_can_be_cut(self, desk):
        players.add(desk, Details("David Cohen"))
        persons.link(desk, member(desk, 1).id, None)
        assert not desk.event().entrant(1).defending
        with refused(desk, "Choose again"):
            persons.link(desk, member(desk, 1).id, 999)

    def test_correcting_a_spelling_finds_the_person(self, desk):
        players.add(desk, Details("Dave"))
        players.edit(desk, entrant(desk, 1), Details("David Cohen"))
        assert desk.event().entrant(1).defending

    def test_last_years_players_are_brought_back_once_and_not_checked_in(self, desk):
        everyone = [person.id for person in persons.last_years_players(desk, desk.event())]
        persons.bring_back(desk, everyone)
        assert [(e.name, e.family, e.grade, e.present) for e in desk.event().entrants] == [
            ("David Cohen", None, None, False),
            ("Zoë Lévy", "Lévy", None, False),
        ]
        assert persons.last_years_players(desk, desk.event()) == []
        with refused(desk, "nobody to bring back"):
            persons.bring_back(desk, everyone)

    def test_merging_joins_two_records(self, desk):
        players.add(desk, Details("Dudi"))
        david = person_called(desk, "David Cohen")
        persons.merge(desk, david, member(desk, 1).person_id)
        assert [year.name for year in persons.record(desk, david)] == ["Dudi", "David Cohen"]
        assert desk.event().entrant(1).defending

    def test_two_who_played_each_other_cannot_be_merged(self, desk):
        with refused(desk, "two people"):
            persons.merge(desk, *(person.id for person in persons.everyone(desk)))

    def test_a_preview_says_who_is_who_and_changes_nothing(self, desk):
        players.add(desk, Details("Ari Gold"))
        before = desk.path.read_bytes()
        names = ("Noam Peretz", "Zoe Levy", "Dovid Cohen", "ari gold")
        assert statuses(desk, *map(Proposed, names)) == ["new", "returning", "unsure", "registered"]
        assert desk.path.read_bytes() == before


def test_a_name_that_two_earlier_people_share_is_never_guessed(desk):
    begin(desk, ["David Cohen", "David Cohen"], year=2025)
    begin(desk, ["David Cohen"])
    assert (member(desk, 1).returning, asked(desk)) == (False, {1: ["signed up in 5786"] * 2})


def test_an_import_is_one_undo_and_an_updated_list_adds_only_the_new(desk):
    begin(desk)
    first = (Proposed("David Cohen", class_name="4B"), Proposed("Ari Gold"))
    imports.take(desk, Roster(first), check_in=False)
    updated = (Proposed("David Cohen", class_name="2A"), *first, Proposed("Ari Gold"))
    assert statuses(desk, *updated) == ["new", "registered", "registered", "new"]
    assert imports.take(desk, Roster(updated), check_in=True).numbers == (3, 4)
    assert len(division(desk).ready_to_play) == 4
    undo.undo(desk)
    assert [entrant.present for entrant in desk.event().entrants] == [False, False]


def test_a_tournament_takes_ten_thousand_players_and_no_more(desk):
    begin(desk)
    crowd = tuple(Proposed(f"Player {number}") for number in range(10_001))
    with refused(desk, "at most 10,000"):
        imports.take(desk, Roster(crowd), check_in=False)
    imports.take(desk, Roster(crowd[1:]), check_in=False)
    with refused(desk, "at most 10,000"):
        players.add(desk, Details("One More"))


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
def test_a_bad_detail_is_refused_beside_its_field(desk, details, field):
    begin(desk)
    with refused(desk, field) as refusal:
        players.add(desk, details)
    assert refusal.value.field == field


def test_a_champion_typed_in_later_crowns_a_namesake_only_if_there_is_just_one(desk):
    begin(desk, ["Ari Gold", "David Cohen", "David Cohen"])
    champions.add(desk, [("2024", "Ari Gold"), ("2025", "David Cohen")])
    assert [entrant.seed for entrant in desk.event().entrants] == [1, None, None]
    assert set(asked(desk)) == {2, 3}
