import json

import pytest

from tests.web.evening import Evening, names
from tournament.core.formats.standings import standings
from tournament.service.people import players, teams
from tournament.service.people.registration import Details
from tournament.service.play import finishing, hall, rounds
from tournament.service.setup import divisions
from tournament.service.setup.preferences import prefer, preferences
from tournament.web.family_state import family_state


def state(evening: Evening) -> dict:
    return family_state(evening.file.event(), preferences(evening.file), evening.file.now())


def shown(evening: Evening) -> dict:
    return state(evening)["divisions"][0]


def test_everyone_who_has_played_has_their_place_and_scores(begin):
    evening = begin(heats=2)
    evening.register(names(23))
    rounds.seat(evening.file)
    assert not any("place" in player for player in shown(evening)["players"])
    evening.play()
    division, heat = shown(evening), evening.division().latest
    assert {p["id"]: (p["place"], p["total"]) for p in division["players"]} == {
        row.entrant.id: (row.place, str(row.tally.total))
        for row in standings(evening.division()).rows
    }
    assert {
        player: int(score)
        for table in division["rounds"][0]["tables"]
        for player, score in zip(table["players"], table["scores"], strict=True)
    } == {player: seat.score for player, seat in heat.seats.items()}


def test_the_table_now_and_next_follow_the_clock(begin):
    evening = begin(heats=2)
    evening.register(names(12))

    def now() -> tuple:
        division = shown(evening)
        return division["players"][0]["ahead"], division["clock"]["round"]

    rounds.seat(evening.file)
    evening.start_clock(seconds_ago=3600)
    assert now() == ([1], "Heat 1 of 2")
    rounds.seat(evening.file, ahead=True)
    assert now() == ([1, 2], "Heat 1 of 2")
    evening.start_clock()
    assert now() == ([2], "Heat 2 of 2")


@pytest.mark.parametrize("settings", [{"heats": 1}, {"scoring": "seconds"}])
def test_until_the_reveal_the_data_is_the_same_whoever_won(begin, settings):
    evening = begin(**settings)
    evening.register(names(12))
    evening.play_to_the_title()
    seats = len(evening.division().latest.tables[0].seats)
    seen, winners = [], set()
    for scores in (range(1, seats + 1), range(seats, 0, -1)):
        evening.correct(tuple(scores))
        seen.append(state(evening))
        winners.add(standings(evening.division()).rows[0].entrant.id)
    finishing.finish(evening.file)
    assert len(winners) == 2
    assert seen[0] == seen[1] == state(evening)
    assert shown(evening)["secret"]
    hall.reveal(evening.file)
    [first] = [player for player in shown(evening)["players"] if player.get("place") == 1]
    assert first["id"] == shown(evening)["champion"] == evening.division().champion.id


@pytest.mark.parametrize(
    ("style", "hidden"),
    [("short", ["Adler", "Peretz"]), ("number", ["Miriam", "Adler", "Latkes"])],
)
def test_only_public_names_are_given(begin, style, hidden):
    evening = begin(team_size=2, public_names=style)
    teams.add(evening.file, Details("Adler Latkes"), names(2))
    teams.add(evening.file, Details("Gelt"), names(4)[2:])
    evening.play_to_the_title()
    finishing.finish(evening.file)
    hall.reveal(evening.file)
    assert len(shown(evening)["players"]) == 2
    assert [word for word in hidden if word in json.dumps(state(evening))] == []


def test_a_child_who_fits_no_division_can_still_be_found(begin):
    evening = begin()
    evening.register([Details("Ruth", grade="2"), Details("Boaz", grade="7")])
    divisions.add(evening.file, "Juniors", "1-3")
    found = [(d.get("unplaced"), d["players"][0]["name"]) for d in state(evening)["divisions"]]
    assert found == [(None, "Ruth"), (True, "Boaz")]


def test_a_newcomer_never_has_a_removed_childs_id(begin):
    evening = begin()
    evening.register(["Ruth"])
    [ruth] = shown(evening)["players"]
    players.remove(evening.file, evening.division().entrants[0])
    evening.register(["Boaz"])
    assert shown(evening)["players"][0]["id"] != ruth["id"]


def test_a_blank_display_shows_nobody(begin):
    evening = begin()
    evening.register(names(4))
    prefer(evening.file, hall.VIEW, "blank")
    assert state(evening) == {"blank": True, "event": None, "divisions": []}
