from tests import evening
from tests.robot import driving
from tournament.service.people import players
from tournament.service.play import rounds


async def test_eleven_fit_the_smallest_window(file):
    evening.begin(file, 11, format="bracket", heats=0)
    rounds.seat(file)
    players.set_present(file, evening.entrants(file, min(evening.seated(file))), present=False)
    async with driving(file) as robot:
        await robot.press("f6")
        await robot.sees("Final", "Walkover", "✓w/o", "* had a bye", "Table")
        await robot.sees(*(name[:10] for name in evening.NAMES[:11]))
        await robot.press("right")
        await robot.sees("Standings so far")


async def test_enter_on_the_tree_finds_a_players_games(file):
    evening.begin(file, 4, format="bracket", heats=0)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f6", "enter")
        await robot.sees("Whose games?")
        await robot.press("enter")
        await robot.sees(f"Games of {evening.NAMES[0]}")


async def test_sixty_four_scroll_down_and_along(file):
    evening.begin(file, 64, format="bracket", heats=0)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f6")
        await robot.sees("Table 1 ", "Knock-out 4 →")
        await robot.press("end")
        await robot.sees("Table 32")
        await robot.press("right", "right")
        await robot.sees("← Knock-out 3", "Final")


async def test_only_a_bracket_can_be_printed(file):
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.press("ctrl+o")
        await robot.sees("Check-in list")
        assert "Bracket" not in robot.screen


async def test_a_match_is_typed_as_games_won(file):
    evening.begin(file, 4, format="bracket", heats=0, best_of=3)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f5", "enter")
        await robot.sees("Games won: the winner has 2")
        assert not any(word in robot.screen for word in ("Pot", "counted", "live"))
        await robot.enter([1, 1])
        await robot.sees("cannot end 1 to 1")
        await robot.enter([2])
        await robot.press("f6")
        await robot.sees("✓2")
        await robot.press("ctrl+o")
        await robot.sees("The whole draw")


async def test_a_walkover_does_not_skip_the_clock_for_the_other_tables(file):
    evening.begin(file, 4, format="bracket", heats=0)
    rounds.seat(file)
    players.set_present(file, evening.entrants(file, 1), present=False)
    async with driving(file) as robot:
        await robot.sees("Start the clock   (Enter)")
        await robot.press("f5")
        await robot.sees("w/o")


async def test_a_round_that_has_no_column_still_explains_the_places_that_it_gave(file):
    evening.begin(file, 16, format="bracket", heats=0)
    evening.play_out(file)
    async with driving(file) as robot:
        await robot.press("f6", "end")
        await robot.sees("Final standings", "Knock-out 1: ")
