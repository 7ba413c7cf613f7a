"""Why something waits for the desk."""

from collections.abc import Sequence

from tournament.core.phones import Item, Why
from tournament.core.scoring import round_scoring
from tournament.core.words import listed

_WHY: dict[Why, str] = {
    "help": "Asks for help",
    "dispute": "Needs a ruling",
    "player-missing": "A player is missing",
    "supplies": "Needs tokens or a dreidel",
    "wrong-sum": "Does not add up",
    "differs": "Differs from the saved result",
    "title": "Decides the title",
    "live": "The table is being scored live",
    "sat-differently": "They sat differently",
    "checked": "Every result is checked",
}


def why_text(item: Item) -> str:
    sent, placed = item
    if sent.kind == "out":
        return f"Who is out: {_WHY[sent.why or 'checked'].lower()}"
    if sent.why == "wrong-sum" and placed and sent.result:
        surplus = round_scoring(placed.round).surplus(sent.result)
        if surplus > 0:
            return f"{surplus:,} too many"
        return f"{-surplus:,} short: eaten or lost" if sent.eaten else f"{-surplus:,} short"
    if sent.why == "differs" and placed and not placed.table.recorded:
        return "Differed from a result since undone"
    return _WHY[sent.why or "help"]


def could_change(items: Sequence[Item]) -> str:
    """For a cut or a crowning that has not heard them."""
    tables = dict.fromkeys(
        f"table {placed.table.number} of {placed.round.mention}" for _, placed in items if placed
    )
    return f"Waiting in the inbox, and could change this: {listed(tables)}."
