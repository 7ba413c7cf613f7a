"""The hall follows a table that is scored spin by spin."""

import json

import pytest

from tests.web.evening import Evening, names
from tournament.service.people import teams
from tournament.service.people.registration import Details
from tournament.service.play import clocks, hall, live_table, rounds
from tournament.service.setup.preferences import prefer


def shown(evening: Evening) -> dict:
    return evening.state()["divisions"][0]


def seated(begin, players: int, **settings) -> Evening:
    evening = begin(**settings)
    evening.register(names(players))
    rounds.seat(evening.file)
    return evening


def test_each_spin_shows_the_stacks_the_pot_the_face_and_whose_turn(begin):
    evening = seated(begin, 3, heats=0, letters="peh")
    assert shown(evening)["live"] is None
    purse = evening.division().settings.purse
    evening.spin("HS")
    live = shown(evening)["live"]
    first, second, third = (who["name"] for who in live["players"])
    assert " ".join(live) == "table players pot turn spinner spins face story last_lap over"
    assert [who["stack"] - purse for who in live["players"]] == [0, -3, -2]
    assert (live["pot"], live["turn"], live["spinner"]) == (5, 3, third)
    assert live["face"] == {"letter": "פ", "name": "Peh"}
    assert live["story"] == [f"Hey! {first} takes 2. Everyone antes.", f"Peh! {second} puts in 1."]
    prefer(evening.file, hall.VIEW, "clock")
    assert shown(evening)["live"] is None


def test_one_table_of_many_waits_for_the_clock(begin):
    evening = seated(begin, 12)
    evening.spin("N")
    assert shown(evening)["live"] is None
    evening.start_clock()
    assert shown(evening)["live"]["table"] == 1


def test_the_final_is_followed_to_its_last_spin_but_names_no_winner(begin):
    evening = seated(begin, 2, heats=0)
    evening.spin("G")
    clocks.stop(evening.file)
    table = evening.spin("N")
    live = shown(evening)["live"]
    assert (live["over"], live["spinner"], live["spins"]) == (True, None, 2)
    assert "wins" not in json.dumps(live)
    live_table.save(evening.file, table)
    assert (shown(evening)["view"], shown(evening)["live"]) == ("suspense", None)


@pytest.mark.parametrize(
    ("style", "spinners", "hidden"),
    [("short", {"Noam P.", "Ari G."}, "Adler"), ("number", {"Team 1", "Team 2"}, "Miriam")],
)
def test_the_story_is_told_under_public_names(begin, style, spinners, hidden):
    evening = begin(team_size=2, heats=0, public_names=style)
    teams.add(evening.file, Details("Latkes"), names(2))
    teams.add(evening.file, Details("Gelt"), names(4)[2:])
    rounds.seat(evening.file)
    evening.spin("GN")
    live = shown(evening)["live"]
    assert live["spinner"] in spinners
    assert hidden not in json.dumps(live)
