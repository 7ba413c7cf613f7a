import pytest

from tests.evening import begin, entrant, next_in_words, seating, table_of
from tests.robot import driving
from tournament.service.people import players
from tournament.service.play import rounds


def final(file, field=3, **chosen):
    begin(file, field, heats=0, **chosen)
    rounds.seat(file)
    return [entrant(file, number) for number in seating(file)[1]]


async def test_a_player_leaves_by_key_and_is_taken_back(file):
    first, second, _ = final(file)
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.type("gnnw")
        await robot.click(f"{first.label} leaves")
        await robot.sees("left, 11 set aside", f"{second.label} spins")
        assert not entrant(file, first.number).present
        await robot.type("s")
        await robot.sees("Pot 4")
        await robot.press("backspace", "backspace")
        await robot.sees("Pot 3", f"{first.label} spins")
    assert entrant(file, first.number).present


async def test_a_check_out_elsewhere_shows_and_backspace_does_not_undo_it(file):
    first, second = final(file, 2)
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.type("g")
        players.set_present(file, [first], False)
        await robot.sees(f"{second.label} wins with 10")
        await robot.press("backspace")
        await robot.sees(f"{first.label} is absent")
        players.set_present(file, [second], False)
        await robot.sees("Nobody is left")
        await robot.click("Who left?")
        await robot.click(f"{first.label} is back")
        await robot.sees(f"{first.label} wins with 10")


async def test_tokens_are_eaten_taken_back_and_saved_with_the_reason(file):
    final(file, laps=1, second_chance="loan")
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.sees("Loan (O)", "Who left? (W)")
        await robot.click("Eaten (E)")
        await robot.press("enter")
        await robot.enter([10])
        await robot.sees("1 to 9")
        await robot.press("backspace", "backspace")
        await robot.enter([2])
        await robot.sees("Eaten or lost: 2 tokens")
        await robot.press("ctrl+z")
        await robot.sees("Everyone has put in the ante")
        await robot.press("ctrl+y")
        await robot.type("nsn")
        await robot.press("enter")
    table = table_of(file, 1).table
    assert ([seat.score for seat in table.seats], table.reason) == ([7, 8, 9], "eaten or lost")


@pytest.mark.parametrize("spun_off", [False, True])
async def test_someone_who_left_after_tying_is_not_called_to_a_spin_off(file, spun_off):
    first, second = final(file, 2, laps=1)
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.type("nn")
        players.set_present(file, [first], False)
        await robot.sees("tie with 9")
        await robot.press("enter")
        await robot.sees(f"only {second.label}")
        if spun_off:
            await robot.click("They spun off before leaving")
            await robot.sees("has left", "Who won?")
        else:
            await robot.click(f"Put {second.label} first")
    assert next_in_words(file).startswith("Crown") != spun_off
    assert spun_off or next_in_words(file) == f"Crown {second.label}"
