"""Whatever happens at the desk, the accounts agree to the cent with a cash box kept beside them."""

import random
from contextlib import suppress
from itertools import pairwise

import pytest

from tests.evening import begin, play_round
from tests.service.money.support import books, pay, refund
from tournament.core.errors import DreidelError
from tournament.service.files import undo
from tournament.service.people import players, teams
from tournament.service.people.registration import Details
from tournament.service.play import finishing
from tournament.service.setup.settings import change_settings


def random_terms(dice, currency):
    cuts = [0, *sorted(dice.sample(range(1, 100), dice.randrange(7))), 100]
    return {
        "entry_fee": currency.plain(dice.randrange(1, 3000)),
        "charity_share": dice.randrange(100),
        "prizes": ",".join(str(high - low) for low, high in pairwise(cuts)),
    }


def check(file, cash):
    now = books(file)
    awarded = sum(prize.amount for prize in now.prizes)
    assert now.takings == cash == now.charity + now.held + awarded
    assert all(row.paid >= 0 and row.paid + row.owed == row.due + row.gift for row in now.rows)
    share = file.event().general.settings.charity_share
    assert 100 * (now.charity - now.gifts) >= share * (cash - now.gifts)


def act(file, dice):
    """Gives what went into the cash box."""
    now, event = books(file), file.event()
    one, other = dice.sample(event.entrants, 2)
    amount = dice.randrange(1, 4000)
    match dice.choice(["pay"] * 3 + ["refund", "refund", "door", "swap", "team", "split", "terms"]):
        case "pay":
            pay(file, one.number, now.currency.plain(amount))
            return amount
        case "refund":
            refund(file, dice.choice(now.rows).number, now.currency.plain(amount // 2))
            return -(amount // 2)
        case "door":
            players.set_present(file, [one], not one.present)
        case "swap":
            players.add(file, Details(f"Guest {amount}"))
            players.remove(file, one)
        case "team":
            teams.form(file, f"Team {amount}", [one, other])
        case "split":
            teams.split(file, one)
        case "terms":
            change_settings(file, random_terms(dice, now.currency))
    return 0


@pytest.mark.parametrize("seed", range(6))
def test_the_money_always_adds_up(file, seed):
    dice, cash, in_teams = random.Random(seed), 0, seed % 2
    code = ("USD", "JPY", "KWD")[seed % 3]
    begin(file, 10, heats=1, qualifiers=0, tokens=30, currency=code, team_size=1 + in_teams)
    change_settings(file, random_terms(dice, books(file).currency))
    for _ in range(50):
        with suppress(DreidelError):
            change = act(file, dice)
            if change and dice.random() < 0.2:
                undo.undo(file)
            else:
                cash += change
        check(file, cash)
    players.set_all_present(file, True)
    if in_teams:
        with suppress(DreidelError):
            teams.form_all(file, file.event().general.id, by_family=False)
    first, *rest = file.event().general.ready_to_play
    play_round(file, {first.number: 9} | {one.number: dice.randrange(3) for one in rest})
    finishing.finish(file)
    check(file, cash)
    assert books(file).held == 0
    assert books(file).prizes[0].entrant.id == first.id
