"""Making, finding and voiding cards."""

import secrets
from itertools import chain

from tournament.core.errors import DreidelError
from tournament.core.formats.table_numbers import expected_numbers, later_numbers
from tournament.core.model import Tournament
from tournament.core.phones import Card
from tournament.core.phrases import phrase
from tournament.service.phones.errors import NotAllowedError, UnknownCardError
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

# No two look alike in type or in handwriting. Ten of these twenty make 43 bits.
_LETTERS = "ACDEFHJKMNPRTWXY3479"
_LENGTH = 10


def existing(file: TournamentFile, tournament_id: int) -> list[Card]:
    with file.reading() as stored:
        return stored.cards.of(tournament_id)


def enough(file: TournamentFile) -> list[Card]:
    """The door's, and one for every table that those registered could need."""
    _make_missing(file)
    return existing(file, file.event().id)


@use_case
def _make_missing(work: UnitOfWork) -> Done:
    event = work.event
    expected = (
        chain(later_numbers(event, d), *expected_numbers(event, d).values())
        for d in event.divisions
    )
    highest = max(chain((p.table.number for p in event.tables()), *expected), default=0)
    held = {card.table for card in work.cards.of(event.id)}
    missing = [table for table in (None, *range(1, highest + 1)) if table not in held]
    for table in missing:
        work.cards.add(Card(_new_code(), event.id, table))
    # The backup is what keeps the cards if the file itself is lost.
    return Done("The cards are ready", milestone="cards made" if missing else None)


@use_case
def void(work: UnitOfWork, code: str) -> Done:
    """Replace a card that has been lost."""
    lost = work.cards.with_code(code.strip().upper())
    if lost is None:
        raise DreidelError(f"No card in use has the code “{code[:20]}”. Look it up in the list.")
    work.cards.void(lost)
    work.cards.add(lost._replace(code=_new_code()))
    note = "Print the new one, or show it on the screen."
    return Done(f"Void and replace {name_of(lost)}", (note,), milestone="card voided")


def holder(work: UnitOfWork, code: str, role: str | None = None) -> Card:
    """The card with this code, if it may act in that role. Its tournament is taken in hand."""
    card = work.cards.with_code(code.upper())
    if card is None or (event := work.find(card.tournament_id)) is None:
        raise UnknownCardError
    check_right(card, event, role)
    work.tournament_id = card.tournament_id
    return card


def check_right(card: Card, event: Tournament, role: str | None = None) -> None:
    if role == "door" and card.role != "door":
        raise NotAllowedError(
            phrase("Only the door card checks players in. Send them to the door.")
        )
    if role == "table" and card.role != "table":
        raise NotAllowedError(phrase("This is the door card. Use the card of the table."))
    if card.role == "table" and not phones_send_results(event):
        raise not_by_phone()


def phones_send_results(event: Tournament) -> bool:
    return any(division.settings.results_by != "desk" for division in event.divisions)


def not_by_phone() -> NotAllowedError:
    return NotAllowedError(
        phrase("Results are not taken from phones just now. Take the sheet to the desk.")
    )


def name_of(card: Card) -> str:
    return "the door card" if card.table is None else f"the card of table {card.table}"


def _new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
