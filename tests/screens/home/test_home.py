import pytest

from tests import evening
from tests.robot import driving
from tests.web.evening import names
from tournament.service.people import champions, payments, players
from tournament.service.people.registration import Details
from tournament.service.phones import addresses
from tournament.service.play import rounds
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


async def test_a_champion_under_another_spelling_is_recognised(file):
    champions.add(file, [("5786", "Becky Levin")])
    evening.begin(file, ["Rivka Levine-Adler"])
    async with driving(file) as robot:
        await robot.click("Choose what to do")
        await robot.click("Already on the list")
        await robot.press("enter")
        await robot.sees("♛ Rivka Levine-Adler")


async def test_the_print_menu_has_cards_only_once_phones_are_used(file):
    evening.begin(file, 8)
    async with driving(file) as robot:
        await robot.press("ctrl+o")
        await robot.sees("Paper pack")
        assert "Helpers' cards" not in robot.screen
        await robot.press("escape")
        change_settings(file, {"results_by": "phones"})
        await robot.press("ctrl+o")
        await robot.click("Helpers' cards")
        await robot.press("enter", "enter", "enter")
        await robot.until(lambda: addresses.printed_base(file))


async def test_the_gold_button_overlaps_typing_with_play_in_a_large_field(file):
    evening.begin(file, names(28), heats=2, table_size=2, minutes=10)
    rounds.seat(file)
    async with driving(file) as robot:
        for label in ("Seat Heat 2 ahead", "Start Heat 1"):
            await robot.click(label)
            await robot.press("escape")
        await robot.command("Ring the bell now")
        await robot.click("Start Heat 2")
        await robot.press("escape")
        await robot.click("Enter results")
        await robot.enter([7])
        await robot.sees("Heat 1 · Table 7")


@pytest.mark.parametrize("money", [{}, {"entry_fee": "20", "charity_share": 50}])
async def test_what_follows_the_crowning_is_in_view_in_the_smallest_window(file, money):
    evening.begin(file, 4, heats=0, **money)
    if money:  # The others still owe, which takes two more lines.
        payments.pay(file, evening.entrant(file, 1), "20")
    evening.play_out(file)
    async with driving(file) as robot:
        await robot.sees("Print what to say", "certificates for everyone", "See the report")
        await robot.click("Back up to a stick")
        await robot.sees("Dreidel backup")


async def test_a_list_with_nobody_checked_in_is_a_click_from_all_being_here(file):
    evening.begin(file, 5)
    players.set_all_present(file, False)
    async with driving(file) as robot:
        await robot.click("Check them all in")
        await robot.press("enter")
        await robot.sees("All 5 players are here")
