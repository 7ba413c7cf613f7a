"""What waits for the desk. None of it counts until it is accepted."""

from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.phones import (
    Card,
    Item,
    Submission,
    bearing_on,
    not_yet_out,
    table_for,
    tie_answered,
)
from tournament.service.phones import cards
from tournament.service.phones.waiting import in_the_inbox
from tournament.service.play import last_standing, results, sheets
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

__all__ = ["Item", "bearing_on"]


class Phones(NamedTuple):
    """All that the phones' pages are drawn from, read at one moment."""

    cards: list[Card]
    submissions: list[Submission]


def item_numbered(file: TournamentFile, number: int) -> Item:
    for item in in_the_inbox(file, file.event()):
        if item.submission.id == number:
            return item
    raise DreidelError(f"Item {number} is not waiting. Look at the inbox again.")


def phones(file: TournamentFile, tournament_id: int) -> Phones:
    with file.reading() as stored:
        return Phones(stored.cards.of(tournament_id), stored.submissions.of(tournament_id))


@use_case
def accept(
    work: UnitOfWork,
    shown: Item,
    *,
    reason: str | None = None,
    on_upset: results.OnUpset | None = None,
) -> Done:
    """Save it, if its table is still as it was `shown`. A call for help is just answered."""
    sent, placed = shown
    work.submissions.settle(_with_twins(work, sent), "saved")
    if placed is None:
        return Done(f"Answered the call from {_sender(work, sent)}")
    if sent.kind == "out":
        done = last_standing.out(work, _still_to_go(work, sent))
    elif sent.result is None:
        order = [placed.division.by_id[i] for i in sent.line_up]
        done = results.break_tie(work, order, tie_answered(placed, sent.line_up))
    else:
        if reason is None and sent.eaten:
            reason = results.EATEN
        division, round_, table = placed
        if sent.heat_id:
            players = [division.by_id[i] for i in sent.line_up]
            done = sheets.record(
                work,
                players,
                round_.number,
                table.number,
                sent.result,
                correcting=table,
                reason=reason,
                on_upset=on_upset,
            )
        else:
            done = results.record(work, table, sent.result, reason=reason, on_upset=on_upset)
    return done._replace(label=f"{done.label}, as sent by {_sender(work, sent)}")


@use_case
def dismiss(work: UnitOfWork, shown: Item) -> Done:
    work.submissions.settle(_with_twins(work, shown.submission), "dismissed")
    return Done(f"Dismissed what {_sender(work, shown.submission)} sent")


def _with_twins(work: UnitOfWork, sent: Submission) -> list[Submission]:
    twins = [one for one in work.submissions.waiting(work.event.id) if one.says_the_same(sent)]
    if sent not in twins:
        raise DreidelError("Another window has just dealt with that. Look at the inbox again.")
    return twins


def _still_to_go(work: UnitOfWork, sent: Submission) -> list[Entrant]:
    placed = table_for(sent, work.event)
    if players := placed and not_yet_out(sent, placed):
        return players
    raise DreidelError("Another window has just dealt with that. Look at the inbox again.")


def _sender(work: UnitOfWork, sent: Submission) -> str:
    return cards.name_of(Card("", work.event.id, sent.table_number))
