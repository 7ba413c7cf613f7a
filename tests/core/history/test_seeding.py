from dataclasses import replace

import pytest

from tests.core.division_support import ABSENT, after, field, honour, without
from tournament.core.history.seeding import defenders, seeds
from tournament.core.history.titles import defence
from tournament.wording.titles import title_story

EVERYONE = {person: person for person in range(1, 10)}


def seeded(earlier, division=None, scoring="tokens", registered=EVERYONE):
    found = seeds(earlier, division, scoring, registered)
    assert list(found.values()) == list(range(1, len(found) + 1))
    return list(found)


def test_seeds_are_the_defender_then_past_champions_then_the_last_finalists():
    earlier = [
        honour(1, 3),
        honour(5, 3, place=3),
        honour(4, 3, place=2),
        honour(2, 2),
        honour(6, 2, place=2),
        honour(3, 1),
    ]
    assert seeded(earlier) == [1, 2, 3, 4, 5]


def test_seeds_are_numbered_among_those_registered_and_once_each():
    earlier = [honour(1, 4), honour(2, 3), honour(3, 2), honour(2, 1)]
    assert seeded(earlier, registered={2: 2, 3: 3}) == [2, 3]


def test_a_shared_title_has_two_defenders():
    earlier = [honour(1, 2), honour(2, 2), honour(3, 1)]
    assert [h.person_id for h in defenders(earlier, None, "tokens")] == [1, 2]


def test_a_divisions_own_champion_leads_one_who_has_moved_up():
    earlier = [honour(1, 2, division="Juniors"), honour(2, 1, division="Seniors")]
    assert [h.person_id for h in defenders(earlier, "SENIORS", "tokens")] == [2]
    assert seeded(earlier, "Seniors") == [2, 1]


def test_seeds_come_only_from_the_same_kind_of_contest():
    earlier = [honour(1, 2, scoring="seconds"), honour(2, 1)]
    assert (seeded(earlier), seeded(earlier, scoring="seconds")) == ([2], [1])


@pytest.mark.parametrize(
    ("final", "winner", "story"),
    [
        ({1: 20, 2: 0}, 1, "defended"),
        ({1: 0, 2: 20}, 2, "changed hands"),
        ({1: ABSENT, 2: 10}, 2, "vacated"),
    ],
)
def test_the_finish_says_how_the_title_fared(final, winner, story):
    division = after(field(2, champion=1, heats=0), "final", final)
    entrants = tuple(e._replace(place=1 if e.id == winner else 2) for e in division.entrants)
    assert story in title_story(replace(division, entrants=entrants, finished=True))


def test_the_champions_whereabouts_are_known():
    here = field(3, champion=3)
    assert defence(field(3)) is None
    assert defence(field(3, champion=9)) == "unregistered"
    assert defence(without(here, 3)) == "awaited"
    assert defence(replace(without(here, 3), champion_away=True)) == "not-coming"
    assert defence(here) == "here"
    assert defence(after(here, "heat", {1: 9, 2: 11})) == "late"
