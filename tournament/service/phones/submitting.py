"""What a table's phone sends. Each answers with its status, once that is on disk."""

from collections import Counter
from collections.abc import Callable, Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.model import TableInRound
from tournament.core.phones import (
    Call,
    Card,
    Status,
    Submission,
    Why,
    classmates,
    game_id,
    holds,
    status_of,
    tie_answered,
)
from tournament.core.phrases import phrase, plural
from tournament.core.scoring import Result, round_scoring
from tournament.service.phones import cards
from tournament.service.phones.errors import LineUpChangedError, NotAllowedError, TooManyError
from tournament.service.play import results, sheets
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork

MOST_WAITING = 5
MOST_FOR_A_GAME = 50
"""From one card. Calls count as one game, and so does all that the door sends."""
_MOST_KEY_LETTERS = 100
_NOTHING = Done("")


class _DecidesTheTitleError(Exception):
    pass


def send_result(
    file: TournamentFile,
    code: str,
    key: str,
    game: str,
    result: Result,
    *,
    eaten: bool = False,
    players: Sequence[int] | None = None,
) -> Status:
    """`players` are the numbers of those who really played, if the phone says."""

    def take(work: UnitOfWork, card: Card) -> Done:
        placed = _game(work, card, game)
        table = placed.table
        new = Submission(key, card.table, "result", table.id, table.line_up, result, eaten)
        drawn = [placed.division.by_id[i].number for i in table.line_up]
        if players is not None and list(players) != drawn:
            new = new._replace(line_up=_as_played(placed, players, result), heat_id=placed.round.id)
            return leave_for_the_desk(work, card, new, "sat-differently")
        results.check_fits(placed, result)
        if holds(table, result):
            keep(work, card, new._replace(state="saved"))
            return _NOTHING
        if why := _doubt(placed, result):
            return leave_for_the_desk(work, card, new, why)
        return save_or_hold(work, card, new, placed, lambda: results.record(work, table, result))

    return submit(file, code, "table", key, take)


def send_spin_off(
    file: TournamentFile, code: str, key: str, game: str, numbers: Sequence[int]
) -> Status:
    """Who won a tie at this table, or its whole order, best first."""

    def take(work: UnitOfWork, card: Card) -> Done:
        placed = _game(work, card, game)
        order = [work.event.entrant(number) for number in numbers]
        new = Submission(key, card.table, "spin-off", placed.table.id, tuple(e.id for e in order))
        if status_of(new, work.event) == "saved":
            keep(work, card, new._replace(state="saved"))
            return _NOTHING
        tie = tie_answered(placed, new.line_up)
        if tie is None or len(set(numbers)) < len(numbers):
            raise DreidelError(phrase("Those are not the players who are tied here. Look again."))
        return save_or_hold(work, card, new, placed, lambda: results.break_tie(work, order, tie))

    return submit(file, code, "table", key, take)


def call_the_desk(file: TournamentFile, code: str, key: str, why: Call) -> Status:
    def take(work: UnitOfWork, card: Card) -> Done:
        return leave_for_the_desk(work, card, Submission(key, card.table, "call"), why)

    return submit(file, code, None, key, take)


def submit(
    file: TournamentFile,
    code: str,
    role: str | None,
    key: str,
    take: Callable[[UnitOfWork, Card], Done],
) -> Status:
    """In one transaction, `take` what has not been sent before. A repeat changes nothing."""
    with file.database.writing():
        work = UnitOfWork(file)
        card = cards.holder(work, code, role)
        if not (0 < len(key) <= _MOST_KEY_LETTERS and key.isprintable()):
            raise DreidelError(
                plural(
                    "The id must have {count} character.",
                    "The id must have 1 to {count} characters.",
                    _MOST_KEY_LETTERS,
                )
            )
        if not _sent_as(work, card, key):
            work.record(take(work, card).label, work.now, cards.name_of(card))
        return status_of(_sent_as(work, card, key)[0], work.event)


def keep(work: UnitOfWork, card: Card, new: Submission, most: int = MOST_FOR_A_GAME) -> None:
    if Counter(one.table_id for one in work.submissions.sent_from(card))[new.table_id] >= most:
        raise TooManyError
    work.submissions.add(card, new)


def _sent_as(work: UnitOfWork, card: Card, key: str) -> list[Submission]:
    return [sent for sent in work.submissions.sent_from(card) if sent.key == key]


def _game(work: UnitOfWork, card: Card, game: str) -> TableInRound:
    table_id, dash, _ = game.partition("-")
    if not (dash and table_id.isascii() and table_id.isdecimal() and len(table_id) < 20):
        raise DreidelError(phrase("That is not a game's id. Reload the page, and send again."))
    placed = work.event.tables_by_id.get(int(table_id))
    if placed and placed.table.number != card.table:
        raise NotAllowedError(
            phrase("This card is for table {table}. Use that table's own card.", table=card.table)
        )
    if placed is None or game_id(placed.table) != game:
        raise LineUpChangedError
    if placed.division.settings.results_by == "desk":
        raise cards.not_by_phone()
    return placed


def _as_played(placed: TableInRound, numbers: Sequence[int], result: Result) -> tuple[int, ...]:
    allowed = {entrant.number: entrant for entrant in classmates(placed)}
    if not allowed.keys() >= set(numbers):
        raise NotAllowedError(
            phrase(
                "This card can name only its own class, and only in a heat. "
                "Take the sheet to the desk."
            )
        )
    players = [allowed[number] for number in numbers]
    sheets.check_line_up(players, result)
    round_scoring(placed.round).check(result)
    return tuple(entrant.id for entrant in players)


def _doubt(placed: TableInRound, result: Result) -> Why | None:
    if placed.table.recorded or placed.division.finished:
        return "differs"
    if round_scoring(placed.round).surplus(result):
        return "wrong-sum"
    return "live" if placed.table.has_spins else None


def save_or_hold(
    work: UnitOfWork, card: Card, new: Submission, placed: TableInRound, save: Callable[[], Done]
) -> Done:
    """Whether it decides the title is found by trying it."""
    if placed.division.settings.results_by == "phones-checked":
        return leave_for_the_desk(work, card, new, "checked")
    try:
        with work.savepoint():
            keep(work, card, new._replace(state="saved"))
            done = save()
            if format_of(work.event.division(placed.division.id)).title_played():
                raise _DecidesTheTitleError
    except _DecidesTheTitleError:
        return leave_for_the_desk(work, card, new, "title")
    return done


def leave_for_the_desk(work: UnitOfWork, card: Card, new: Submission, why: Why) -> Done:
    event, sent = work.event, work.submissions.sent_from(card)
    if sum(status_of(one, event) == "waiting" for one in sent) >= MOST_WAITING:
        raise TooManyError
    keep(work, card, new._replace(why=why))
    return _NOTHING
