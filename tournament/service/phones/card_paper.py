"""Printing the cards, and remembering which address is on them."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from tournament.core.errors import DreidelError
from tournament.printing.output.pdf import Progress, unwatched
from tournament.service.files.paper import Order, Printed, print_sheets
from tournament.service.phones import addresses, cards
from tournament.service.tournament_file import TournamentFile

_ADDRESS = re.compile(r"(?:http://)?(?P<host>[a-z0-9][a-z0-9.-]{0,62})(?::(?P<port>[0-9]{1,5}))?/?")
_HIGHEST_PORT = 65535


def in_use(file: TournamentFile) -> bool:
    """Whether this event has anything to do with cards."""
    event = file.event()
    return cards.phones_send_results(event) or bool(cards.existing(file, event.id))


def print_cards(
    file: TournamentFile,
    order: Order,
    path: Path,
    address: str | None = None,
    progress: Progress = unwatched,
) -> Printed:
    """Any that are missing are made first. `address` stands in for today's."""
    from tournament.printing.sheets.cards import Deck, card_sheet  # slow to load

    order, today = order.checked(), addresses.card_base(file)
    base = today if address is None else _base_from(address, today)
    sheet = card_sheet(Deck(cards.enough(file), base), order)
    printed = print_sheets(file.event(), order, [sheet], path, file.now(), progress=progress)
    notes = [*_cautions(file, order, base)]
    earlier = addresses.printed_base(file)
    if earlier not in (None, base):
        notes.append(f"Cards printed earlier lead to {earlier}. Replace them all.")
    # One new card must not silence the warning about all the others.
    if earlier is None or (order.table is None and order.variant != "door"):
        addresses.note_printed(file, base)
    return printed.noting(*notes)


def _base_from(typed: str, today: str) -> str:
    found = _ADDRESS.fullmatch(typed.strip().lower())
    port = found and int(found["port"] or urlsplit(today).port or 0)
    if not (found and port and port <= _HIGHEST_PORT):
        raise DreidelError(
            f"“{typed[:40]}” is not an address for the cards. "
            "Give one like 192.168.1.20, or 192.168.1.20:8613 with a port.",
            field="address",
        )
    return f"http://{found['host']}:{port}"


def _cautions(file: TournamentFile, order: Order, base: str) -> Iterator[str]:
    host, local = urlsplit(base).hostname, addresses.local_addresses()
    if not local:
        yield (
            f"This laptop is on no network just now. The cards lead to {base}: "
            "try one in the hall before you hand them out."
        )
    elif host not in (*local, addresses.local_name()):
        yield f"Phones cannot reach this laptop at {host} just now. Try a card in the hall."
    if order.variant != "door" and not cards.phones_send_results(file.event()):
        yield "The tables' cards work only once results are set to come from phones."
    if (order.round, order.division_id, order.class_name) != (None, None, None):
        yield "A card serves its table in every round, division and class, so none is left out."
