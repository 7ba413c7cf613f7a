from tests import evening
from tests.robot import driving
from tournament.core.money.accounts import accounts
from tournament.service.people import payments, players


def words(robot):
    return " ".join(robot.screen.split())


def paid(file):
    return [row.paid for row in accounts(file.event()).rows]


async def test_money_is_out_of_sight_until_a_fee_is_set(file):
    evening.begin(file, 3)
    async with driving(file) as robot:
        await robot.press("f2", "ctrl+e", "ctrl+o")
        assert not any(word in robot.screen for word in ("Money", "Fee", "Treasurer", "$"))
        await robot.press("escape", "ctrl+p")
        await robot.type("prizes")
        await robot.sees("Fees and prizes")
        assert "The takings" not in robot.screen
        await robot.press("enter")
        await robot.enter(["-5"])
        await robot.sees("cannot be negative")
        await robot.press("ctrl+u")
        await robot.enter(["18,50"])
        await robot.sees("owes $18.50", "Money…")
        await robot.until(lambda: "gaming law" in words(robot))


async def test_one_key_checks_in_and_records_the_fee_once(file):
    evening.begin(file, entry_fee="18")
    evening.expect(file, "Ada Adler", "Ben Baum")
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.type("ben")
        await robot.sees("Ctrl+E: here and paid $18")
        await robot.press("ctrl+e", "ctrl+e")
        await robot.sees("Ben Baum owes nothing")
        await robot.enter(["Cy Cohen"])
        await robot.sees("owes $18")
        await robot.press("ctrl+e")
    assert paid(file) == [0, 1800, 1800]
    assert [entrant.present for entrant in file.event().entrants] == [False, True, True]


async def test_a_players_menu_takes_a_gift_and_refuses_too_large_a_refund(file):
    evening.begin(file, 2, entry_fee="18")
    async with driving(file) as robot:
        await robot.press("f2", "enter")
        await robot.click("Payment")
        await robot.enter(["$25"])
        await robot.press("enter")
        await robot.click("Refund")
        await robot.enter(["30"])
        await robot.sees("has paid only $25")
        await robot.press("ctrl+u")
        await robot.enter(["5"])
    assert paid(file) == [2000, 0]


async def test_a_payer_who_was_removed_can_be_refunded(file):
    evening.begin(file, 1, entry_fee="18")
    payments.pay(file, evening.entrant(file, 1), "18")
    players.remove(file, evening.entrant(file, 1))
    async with driving(file) as robot:
        await robot.click("See the money")
        await robot.sees("Number 1 (removed)")
        await robot.press("enter", "enter", "enter")
        await robot.until(lambda: "Refunded $18" in words(robot))
        assert "Takings $0" in words(robot)


async def test_home_points_to_the_prizes_and_the_sheet_after_the_crowning(file):
    evening.begin(file, 4, heats=0, entry_fee="20", charity="[b]Mazon", charity_share=50)
    for entrant in file.event().entrants:
        payments.pay(file, entrant, "20")
    evening.play_out(file)
    async with driving(file) as robot:
        await robot.sees("$40 goes to [b]Mazon.", "Print the treasurer's sheet")
        await robot.click("See the prizes")
        assert all(s in words(robot) for s in ("Takings $80", "Prizes $40", "For [b]Mazon $40"))
        champion = evening.division(file).champion.label
        assert any(champion in row and "$40" in row for row in robot.rows)
