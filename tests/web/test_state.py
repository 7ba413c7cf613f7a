import json
from datetime import date

import pytest

from tests.web.evening import Evening, names
from tournament.service.people import teams
from tournament.service.people.registration import Details
from tournament.service.play import finishing, hall, rounds
from tournament.service.setup import divisions, tournaments
from tournament.service.setup.preferences import prefer


def shown(evening: Evening) -> dict:
    return evening.state()["divisions"][0]


def test_the_view_follows_the_evening(begin):
    evening = begin(heats=1)
    evening.register(names(12))
    steps = [
        lambda: rounds.seat(evening.file),
        evening.start_clock,
        evening.play,
        evening.play_to_the_title,
        lambda: finishing.finish(evening.file),
        lambda: hall.reveal(evening.file),
    ]
    views = [shown(evening)["view"]]
    for step in steps:
        step()
        views.append(shown(evening)["view"])
    assert " ".join(views) == "welcome tables clock standings suspense suspense champion"
    assert shown(evening)["champion"]["name"] == evening.division().champion.name


def test_the_keys_are_those_promised(begin):
    evening = begin()
    evening.register(names(7))
    rounds.seat(evening.file)
    evening.play()
    state, division = evening.state(), shown(evening)
    assert list(state) == ["view", "event", "divisions", "family", "charity"]
    assert state["event"] == {
        "name": "Beth El Dreidel Night",
        "occasion": "3rd night, 5787",
        "night": 3,
    }
    assert " ".join(division) == (
        "name view after_bell scoring round defenders tables bye clock open_play standings "
        "classes bracket champion revealed_at title_tie record live last_standing"
    )
    assert " ".join(division["clock"]) == (
        "round length played running_since started ended rules stakes ended_at"
    )
    assert " ".join(division["tables"][0]) == "table class players"
    assert " ".join(division["standings"]) == "round scoring tables_to_come rows ties"
    assert " ".join(division["standings"]["rows"][0]) == (
        "name members defending place class score status"
    )


def test_the_organiser_chooses_the_view_or_blanks_it(begin):
    evening = begin()
    evening.register(names(7))
    rounds.seat(evening.file)
    prefer(evening.file, hall.VIEW, "clock")
    assert shown(evening)["view"] == shown(evening)["after_bell"] == "clock"
    prefer(evening.file, hall.VIEW, "blank")
    nothing = dict.fromkeys(("event", "family", "charity"))
    assert evening.state() == {"view": "blank", "divisions": []} | nothing


def test_a_heat_seated_early_waits_for_the_bell(begin):
    evening = begin()
    evening.register(names(7))
    rounds.seat(evening.file)
    evening.start_clock()
    rounds.seat(evening.file, ahead=True)
    division = shown(evening)
    assert (division["view"], division["clock"]["round"]) == ("clock", "Heat 1 of 2")
    assert (division["after_bell"], division["round"]) == ("tables", "Heat 2 of 2")


def test_each_doubling_of_the_ante_is_listed(begin):
    evening = begin(ante_doubles=5)
    evening.register(names(7))
    rounds.seat(evening.file)
    levels = [(level["from"], level["ante"]) for level in shown(evening)["clock"]["stakes"]]
    assert levels == [(0, 1), (300, 2), (600, 4)]


def test_standings_end_at_the_cut_and_name_a_tie_across_it(begin):
    evening = begin(heats=1, qualifiers=2)
    evening.register(names(5))
    rounds.seat(evening.file)
    evening.record((30, 9, 9, 2, 0))
    seated = [player["name"] for player in shown(evening)["tables"][0]["players"]]
    standings = shown(evening)["standings"]
    assert [row["status"] for row in standings["rows"]] == ["through", "tied", "tied"]
    assert sorted(standings["ties"][0]["names"]) == sorted(seated[1:3])


@pytest.mark.parametrize("view", hall.VIEWS)
@pytest.mark.parametrize(
    "settings",
    [{"heats": 0}, {"heats": 1, "qualifiers": 0}, {"heats": 0, "scoring": "seconds"}],
    ids=["final", "heats decide", "record spin"],
)
def test_nothing_tells_who_won_until_the_reveal(begin, settings, view):
    evening = begin(**settings)
    evening.register(names(3))
    rounds.seat(evening.file)
    prefer(evening.file, hall.VIEW, view)
    evening.record((20, 7, 3))
    first_seat_won = evening.state()
    evening.correct((3, 7, 20))
    assert evening.state() == first_seat_won
    finishing.finish(evening.file)
    assert evening.state() == first_seat_won


@pytest.mark.parametrize("style", ["full", "short", "number"])
def test_age_and_family_are_never_sent(begin, style):
    evening = begin(public_names=style)
    evening.register([Details("Dov Katz", family, age=117) for family in ("Upstairs", "Uptown")])
    rounds.seat(evening.file)
    evening.play()
    text = json.dumps(evening.state())
    assert evening.division().entrants[0].family == "Upstairs"
    assert [secret for secret in ("Upstairs", "Uptown", "117") if secret in text] == []


@pytest.mark.parametrize(
    ("style", "holder", "hidden"),
    [("short", "Olga Q.", ["Quixote", "Adler"]), ("number", None, ["Olga", "Miriam"])],
)
def test_past_champions_and_record_holders_are_named_as_chosen(begin, style, holder, hidden):
    evening = begin(scoring="seconds", heats=0)
    evening.register(["Olga Quixote", "Olga de Quixote"])
    rounds.seat(evening.file)
    evening.record((9000, 8000))
    finishing.finish(evening.file)
    chosen = {"scoring": "seconds", "public_names": style}
    tournaments.start(evening.file, "Next year", date(2027, 12, 26), chosen)
    evening.register(names(3))
    evening.play_to_the_title()
    finishing.finish(evening.file)
    hall.reveal(evening.file)
    division = shown(evening)
    year = {"hebrew_year": 5787, "year_name": "5787"}
    assert division["record"] == {"seconds": 90, "name": holder, "new": False} | year
    assert division["defenders"] == ([holder] if holder else [])
    assert [name for name in hidden if name in json.dumps(division)] == []


@pytest.mark.parametrize(
    ("style", "team"),
    [("short", ("Latkes", ("Miriam A.", "Noam P."))), ("number", ("Team 1", ()))],
)
def test_team_members_are_named_as_chosen(begin, style, team):
    evening = begin(team_size=2, public_names=style)
    teams.add(evening.file, Details("Latkes"), names(2))
    teams.add(evening.file, Details("Gelt"), names(4)[2:])
    rounds.seat(evening.file)
    assert team in [(who["name"], who["members"]) for who in shown(evening)["tables"][0]["players"]]


def test_a_record_set_tonight_is_new(begin):
    evening = begin(scoring="seconds")
    evening.register(names(2))
    rounds.seat(evening.file)
    evening.record((1240, 900))
    division = shown(evening)
    assert division["record"]["new"]
    assert division["record"]["seconds"] == division["standings"]["rows"][0]["score"] == 12.4


def test_classroom_heats_list_the_tables_still_to_play(begin):
    evening = begin(heats_by="class", heats=1)
    evening.register([Details(n, class_name=f"4{'AB'[i % 2]}") for i, n in enumerate(names(8))])
    rounds.seat(evening.file)
    evening.play(tables=1)
    assert shown(evening)["view"] == "tables"
    assert [table["class"] for table in shown(evening)["tables"]] == ["4B"]


def test_each_division_has_its_own_view_and_crown(begin):
    evening = begin()
    for name, players in (("Juniors", names(4)), ("Seniors", names(8)[4:])):
        divisions.add(evening.file, name)
        evening.crown_last_year(players[0], name)
        evening.register(players, name)
    rounds.seat(evening.file, evening.division("Juniors").id)
    juniors, seniors = evening.state()["divisions"]
    crowned = [who["name"] for who in juniors["tables"][0]["players"] if who["defending"]]
    assert (juniors["view"], crowned) == ("tables", ["Miriam Adler"])
    assert (seniors["view"], seniors["defenders"]) == ("welcome", ["Dalia Pinto"])
