"""The cards that lead a helper's phone to a table's page, or to the door's."""

from collections.abc import Sequence
from typing import NamedTuple

import segno

from tournament.core.errors import DreidelError
from tournament.core.phones import Card
from tournament.core.phrases import phrase
from tournament.printing.data import Data
from tournament.printing.orders import Order
from tournament.printing.sheets.parts import sheet

_STEPS = {
    "table": (
        phrase("Join the hall’s Wi-Fi, and scan this with your phone."),
        phrase("Send each result, or who is out, as the page asks."),
        phrase("Keep this card with you: it is good for every round."),
    ),
    "door": (
        phrase("Join the hall’s Wi-Fi, and scan this with your phone."),
        phrase("Find each arrival by name and check them in, or add them."),
        phrase("Keep this card with you: it shows everyone’s name."),
    ),
}


class Deck(NamedTuple):
    cards: Sequence[Card]
    base: str
    """The address that each card's path follows."""


def card_sheet(deck: Deck, order: Order) -> Data:
    wanted = [
        card
        for card in deck.cards
        if order.variant in ("all", card.role) and order.table in (None, card.table)
    ]
    if not wanted:
        raise _no_such_card(deck, order)
    wanted.sort(key=lambda card: card.table or 0)
    # Translators: the way in, where arrivals are checked in.
    door = phrase("Door")
    return sheet(
        "cards",
        phrase("Helpers’ cards"),
        door=door,
        cards=[_card(card, deck.base) for card in wanted],
    )


def _card(card: Card, base: str) -> Data:
    code = segno.make_qr(base + card.path, error="m")
    return {
        "table": card.table,
        "qr": code.svg_inline(border=0, omitsize=True),
        "base": base,
        "path": card.path,
        "steps": _STEPS[card.role],
    }


def _no_such_card(deck: Deck, order: Order) -> DreidelError:
    highest = max((card.table or 0 for card in deck.cards), default=0)
    if order.variant == "door":
        return DreidelError("The door's card has no table. Leave out the table.", field="table")
    if not highest:
        return DreidelError("Too few are registered to need a table. Add the players first.")
    return DreidelError(
        f"There is no table {order.table}. Choose one from 1 to {highest}.", field="table"
    )
