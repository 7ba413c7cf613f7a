"""Home, Tables, Clock and Setup."""

from tests import evening
from tests.robot import driving
from tournament.service.people import champions, players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, rounds
from tournament.service.setup import divisions
from tournament.service.setup.settings import change_settings


async def test_one_player_cannot_be_seated(file):
    evening.begin(file, 1)
    async with driving(file) as robot:
        await robot.command("Seat the next round")
        await robot.sees("✗ A table needs two players")
    assert not evening.division(file).rounds


async def test_the_missing_champion_is_pointed_out_and_can_be_given_the_bye(file):
    champions.add(file, [("5786", "Rivka Late")])
    evening.begin(file, 8)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.click("Choose what to do")
        await robot.click("They have arrived")
        await robot.click("Not now")
        await robot.click("Choose what to do")
        await robot.click("Give them the bye")
        await robot.sees("bye to the final")
    assert evening.division(file).settings.champion_bye


async def test_the_roll_call_brings_in_a_reserve(file):
    evening.begin(file, 6, heats=1, qualifiers=3)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.press("enter", "down", "space", "enter")
    assert evening.seated(file) == {1, 3, 4}


async def test_where_do_i_sit_and_a_swap(file):
    evening.begin(file, 8)
    rounds.seat(file)
    (one, *_), (other, *_) = evening.seating(file).values()
    async with driving(file) as robot:
        await robot.press("f3")
        await robot.type(evening.NAMES[one - 1])
        await robot.sees(f"{evening.NAMES[one - 1]}: table 1, seat 1")
        await robot.press("enter", "enter")
        await robot.click(evening.NAMES[other - 1])
    assert [table[0] for table in evening.seating(file).values()] == [other, one]


async def test_a_dimmed_button_says_why(file):
    evening.begin(file, 4)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.press("f3")
        await robot.click("Draw again")
        await robot.sees("Heat 1 has results")


async def test_the_bell_rings_on_any_screen_and_after_a_restart(file, now, monkeypatch):
    strokes = []
    monkeypatch.setattr("screens.shell.app.DreidelApp.bell", lambda _: strokes.append(1))
    evening.begin(file, 4, minutes=5)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f4", "space", "plus", "f2")
        await robot.sees("06:00")
        robot.app.heartbeat()
        now.advance(minutes=5, seconds=1)
        await robot.sees("One minute left", "00:59")
        await robot.until(lambda: len(strokes) == 1)
    now.advance(minutes=1)
    async with driving(file) as robot:
        await robot.sees("Time! Heat 1: finish the lap.")
        await robot.until(lambda: len(strokes) == 4)


async def test_the_clock_shows_the_ante_as_it_doubles(file, now):
    evening.begin(file, 4, ante_doubles=5)
    rounds.seat(file)
    clocks.start(file)
    async with driving(file) as robot:
        await robot.press("f4")
        now.advance(minutes=10)
        await robot.sees("Ante 4, shin pays 4")


async def test_a_setting_out_of_range_is_refused_beside_its_field(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f8", "enter")
        await robot.enter([21])
        await robot.sees("must be a whole number")
        assert evening.division(file).settings.heats == 2


async def test_a_preset_replaces_the_last_one(file):
    evening.begin(file, shin=2, out="zero")
    async with driving(file) as robot:
        await robot.press("f8", "right")
        await robot.click("Choose a preset")
        await robot.click("Quick")
    settings = evening.division(file).settings
    assert (settings.shin, settings.out, settings.tokens) == (1, "cannot-pay", 18)


async def test_the_planner_applies_its_plan(file):
    evening.begin(file, 37, minutes=40)
    async with driving(file) as robot:
        await robot.command("Plan the evening")
        await robot.sees("Minutes you have")
        await robot.press("down")
        await robot.type("50")
        await robot.sees("370 tokens", "Each seat's chance", "Prizes")
        await robot.press("enter")
        await robot.sees("Planned")
    assert evening.division(file).settings.minutes < 20


async def test_divisions_are_seated_and_started_together(file):
    evening.begin(file)
    divisions.add(file, "Juniors", "K-2")
    divisions.add(file, "Seniors", "3-5")
    for name, grade in zip(evening.NAMES, "1133", strict=False):
        players.add(file, Details(name, grade=grade))
    async with driving(file) as robot:
        await robot.click("Seat all")
        await robot.press("escape")
        await robot.click("Start all clocks")
        await robot.press("ctrl+n", "f3")
        await robot.sees("Table 2", evening.NAMES[2])
    assert all(one.latest.clock.started for one in file.event().divisions)


async def test_a_division_of_one_is_offered_a_move(file):
    evening.begin(file)
    divisions.add(file, "Tots", "PK")
    divisions.add(file, "Juniors", "K-2")
    players.add(file, Details("Benji Kaplan", grade="PK"))
    async with driving(file) as robot:
        await robot.click("Move them to another")
        await robot.press("enter")
    assert len(evening.division(file, "Juniors").entrants) == 1


async def test_teams_are_made_by_hand_and_at_random(file):
    evening.begin(file, 6)
    change_settings(file, {"team_size": 2})
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.click("Teams…")
        await robot.press("enter", "space", "enter")
        await robot.sees("A team has 2 members, not 1")
        await robot.press("down", "space", "enter")
        await robot.enter(["Latkes"])
        await robot.click("Teams…")
        await robot.click("At random")
    assert file.event().entrant(1).name == "Latkes"
    assert [len(entrant.members) for entrant in file.event().entrants] == [2, 2, 2]


async def test_a_finalist_who_leaves_is_replaced_by_the_reserve(file):
    evening.begin(file, 5, heats=1, qualifiers=3)
    evening.play_round(file)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f2", "enter", "down", "enter")
        await robot.click("Draw again, with the next in line")
    assert evening.seated(file) == {2, 3, 4}


async def test_new_minutes_reach_a_round_that_is_seated_but_not_started(file):
    evening.begin(file, 4)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.click("Late or early?")
        await robot.press("down", "down")
        await robot.enter([6])
        await robot.sees("06:00")


async def test_a_champion_under_another_spelling_is_recognised(file):
    champions.add(file, [("5786", "Becky Levin")])
    evening.begin(file, ["Rivka Levine-Adler"])
    async with driving(file) as robot:
        await robot.click("Choose what to do")
        await robot.click("Already on the list")
        await robot.press("enter")
        await robot.sees("♛ Rivka Levine-Adler")


async def test_a_plan_needs_no_minutes(file):
    async with driving(file) as robot:
        await robot.type("The Adlers")
        await robot.press("down")
        await robot.enter([7])
        await robot.sees("Add the players")
    assert evening.division(file).settings.table_size == 7


async def test_a_running_clock_is_reset_only_after_asking(file, now):
    evening.begin(file, 4)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f4", "space")
        now.advance(minutes=5)
        await robot.click("Reset")
        await robot.sees("Undo cannot bring its time back")
        assert evening.division(file).latest.clock.elapsed(now()) == 300
        await robot.press("enter")
    assert evening.division(file).latest.clock.elapsed(now()) == 0
