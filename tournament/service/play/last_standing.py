"""Last one standing: going out, coming back, and changing tables."""

from collections.abc import Collection, Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of, table_numbers
from tournament.core.formats.last_standing import moves
from tournament.core.formats.last_standing.floor import (
    Floor,
    entry_seconds,
    floor_of,
    game_of,
    tokens_given,
)
from tournament.core.formats.last_standing.moves import Moves
from tournament.core.model import Division, Entrant, Happening, Round
from tournament.core.words import counted, listed
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.moves import due_text, move_lines
from tournament.wording.steps import step_text


@use_case
def out(work: UnitOfWork, shown: Sequence[Entrant]) -> Done:
    """These went out on one spin, and so share the better place."""
    players, division, round_ = _in_one_game(work, shown)
    for entrant in players:
        if entrant.id in round_.out:
            raise DreidelError(f"{entrant.label} is already out. Check the name.")
        _check_seated(round_, entrant)
        table = round_.table_of[entrant.id]
        if table.recorded:
            raise DreidelError(f"Table {table.number} has been counted. Correct its count instead.")
        if table.has_spins:
            raise DreidelError(
                f"Table {table.number} is being scored live, which records who goes out. "
                "Go on there, or take back its spins."
            )
    names, left = division.labels(e.id for e in players), len(round_.seats) - len(players)
    if not left:
        raise DreidelError(
            f"That would leave nobody in. Leave out whoever lasted longest of {names}."
            if players[1:]
            else f"{names} is the last one in, and so the champion. Finish, to crown them."
        )
    step, happenings = _next_step(round_), []
    for entrant in players:
        table = round_.table_of[entrant.id]
        position = table.line_up.index(entrant.id)
        happenings.append(Happening(step, "out", entrant.id, table.number, position=position))
        work.tables.unseat(table, entrant)
    work.rounds.note(round_, happenings)
    label = f"{names} {'are' if players[1:] else 'is'} out, in place {left + 1}"
    return Done(division.prefixed(label), _what_follows(work, division.id))


@use_case
def cancel_out(work: UnitOfWork, shown: Sequence[Entrant]) -> Done:
    """They were never out. Each has their old seat, if its table is still there and has room."""
    players, division, round_ = _in_one_game(work, shown)
    for entrant in players:
        if entrant.id not in round_.out:
            raise DreidelError(f"{entrant.label} is not out, so there is nothing to cancel.")
    if not all(table.open for table in round_.tables):
        raise DreidelError(
            "The stacks are being counted or scored live, so the seats are fixed. "
            "Undo the counts, or take back the spins, first."
        )
    notes, outs = [], round_.out
    for entrant in sorted(players, key=lambda e: (-outs[e.id].step, outs[e.id].position)):
        work.rounds.strike(round_, outs[entrant.id])
        number = _bring_back(work, entrant, outs[entrant.id])
        notes.append(f"{entrant.label} sits at table {number}.")
    label = f"Put {division.labels(entrant.id for entrant in players)} back in"
    return Done(division.prefixed(label), (*notes, *_what_follows(work, division.id)))


@use_case
def rebuy(work: UnitOfWork, shown: Entrant) -> Done:
    (entrant,), division, round_ = _in_one_game(work, [shown])
    _check_seated(round_, entrant)
    match _floor(work, division.id).rebuy_bar(entrant.id):
        case "none-allowed":
            raise DreidelError("This game has no rebuys. Set rebuys to allow them.")
        case "still-in":
            raise DreidelError(f"{entrant.label} is still in. Put them out first, if they are.")
        case "used-up":
            had = counted(round_.settings.rebuys, "rebuy")
            raise DreidelError(f"{entrant.label} has had {had}, the most allowed, so stays out.")
        case "closed":
            raise DreidelError(f"It is too late for a rebuy. {_why_closed(work, round_)}")
    number = _bring_back(work, entrant)
    work.rounds.note(round_, [Happening(_next_step(round_), "rebuy", entrant.id, target=number)])
    where = f"at table {number}" if round_.table(number) else f"and table {number} opens"
    label = f"{entrant.label} rebuys: {round_.settings.purse:,} tokens, {where}"
    return Done(division.prefixed(label), _what_follows(work, division.id))


@use_case
def make_moves(work: UnitOfWork, division_id: int, shown: Moves | None = None) -> Done:
    """Make the moves that are due, which must still be those `shown`, and seat any latecomers."""
    division, floor = work.open_division(division_id), _floor(work, division_id)
    round_, due = floor.round, floor.due
    if shown is not None and shown != due:
        raise DreidelError("The moves have just changed. Look at them again.")
    too_late = () if floor.entry_seconds else floor.latecomers
    refused = [_too_late(work, round_, too_late)] if too_late else []
    if not due:
        step = format_of(division).next_step()
        text = step_text(division, step)
        following = f"Next: {text}." if step.action == "finish" else text
        raise DreidelError(" ".join(("Nobody needs to move.", *(refused or [following]))))
    for move in due.moves:
        entrant = division.by_id[move.entrant_id]
        if move.source:
            work.tables.unseat(round_.table_of[entrant.id], entrant)
        if table := round_.table(move.target):
            work.tables.seat_last(table, entrant)
    for number in sorted({m.target for m in due.moves if not round_.table(m.target)}):
        line_up = tuple(move.entrant_id for move in due.moves if move.target == number)
        work.tables.add(round_, None, [number], (line_up,))
    together = _next_step(round_)
    work.rounds.note(round_, (Happening(together, "move", *move) for move in due.moves))
    return Done(
        f"Move {counted(len(due.moves), 'player')}",
        (*move_lines(division, due), *refused),
        tables=tuple(table.id for table in work.event.division(division_id).rounds[0].tables),
    )


def follow_check_in(work: UnitOfWork, changed: Collection[int]) -> list[str]:
    """After these have come or gone. Whoever goes home is out, unless nobody would be left."""
    notes: list[str] = []
    for division in work.event.divisions:
        round_ = game_of(division)
        if round_ is None or division.finished:
            continue
        theirs = [entrant for entrant in division.entrants if entrant.id in changed]
        playing = {i for table in round_.tables if table.open for i in table.line_up}
        gone = [entrant for entrant in theirs if not entrant.present and entrant.id in playing]
        if gone and len(gone) < len(round_.seats):
            done = out(work, gone)
            notes += (f"{done.label}.", *done.notes)
        if back := [e.id for e in theirs if e.present and e.id in round_.out]:
            notes.append(f"Still out: {division.labels(back)}. Cancel that if it was a mistake.")
        if late := [e for e in theirs if e.present and e.id not in round_.drawn]:
            in_time = entry_seconds(round_, work.now)
            notes += (
                _what_follows(work, division.id) if in_time else [_too_late(work, round_, late)]
            )
    return notes


def check_may_enter(work: UnitOfWork, round_: Round, entrant: Entrant) -> None:
    """Before someone with no seat is given one by hand."""
    if entrant.id in round_.out:
        raise DreidelError(f"{entrant.label} is out. Cancel that, or record a rebuy.")
    if not entry_seconds(round_, work.now):
        raise DreidelError(_too_late(work, round_, [entrant]))


def count_notes(round_: Round) -> list[str]:
    """No one table can be checked, but all of them together can."""
    if round_.missing:
        return []
    stacks = sum(seat.score or 0 for seat in round_.seats.values())
    found, given = stacks + sum(table.pot or 0 for table in round_.tables), tokens_given(round_)
    if found == given:
        return []
    return [f"The tables hold {found:,} tokens, and {given:,} were given out. Check the counts."]


def _in_one_game(
    work: UnitOfWork, shown: Sequence[Entrant]
) -> tuple[list[Entrant], Division, Round]:
    players = [work.event.current(entrant) for entrant in shown]
    if not players or len(set(players)) < len(players):
        raise DreidelError("Name one player or more, each once.")
    division = work.division_of(players)
    return players, division, _floor(work, division.id).round


def _floor(work: UnitOfWork, division_id: int) -> Floor:
    division = work.event.division(division_id)
    if floor := floor_of(work.event, division, work.now):
        return floor
    format_ = format_of(division)
    if format_.keeps_stacks:
        raise DreidelError("The game has not begun. Seat the tables first.")
    raise DreidelError(
        f"That is only for last one standing. In “{format_.title}”, enter each table's result."
    )


def _check_seated(round_: Round, entrant: Entrant) -> None:
    if entrant.id not in round_.drawn:
        raise DreidelError(f"{entrant.label} has not had a seat in this game. Check the name.")


def _bring_back(work: UnitOfWork, entrant: Entrant, mistake: Happening | None = None) -> int:
    """Give them a seat, and return its table's number."""
    if not entrant.present:
        work.entrants.set_present([entrant.id], True)
    division = work.event.division(entrant.division_id)
    round_ = division.rounds[0]
    table = moves.table_for_one_more(round_, mistake.source if mistake else None)
    if table is None:
        number = table_numbers.unused(work.event)
        work.tables.add(round_, None, [number], ((entrant.id,),))
        return number
    work.tables.seat_last(table, entrant)
    if mistake and mistake.source == table.number:
        for later in (division.by_id[i] for i in table.line_up[mistake.position :]):
            work.tables.unseat(table, later)
            work.tables.seat_last(table, later)
    return table.number


def _next_step(round_: Round) -> int:
    return max((one.step for one in round_.happenings), default=0) + 1


def _what_follows(work: UnitOfWork, division_id: int) -> tuple[str, ...]:
    division, floor = work.event.division(division_id), _floor(work, division_id)
    if floor.due:
        return (due_text(division, floor.due),)
    if floor.left == 1:
        return (f"{division.labels(floor.round.seats)} is the last one standing.",)
    return ()


def _too_late(work: UnitOfWork, round_: Round, late: Sequence[Entrant]) -> str:
    names = listed(entrant.label for entrant in late)
    return f"It is too late for {names} to enter. {_why_closed(work, round_)}"


def _why_closed(work: UnitOfWork, round_: Round) -> str:
    if not all(table.open for table in round_.tables):
        return "The stacks are being counted or scored live."
    if round_.clock.state(work.now) == "over":
        return "The bell has rung."
    minutes = counted(round_.settings.rebuy_minutes, "minute")
    return f"Entry closed after {minutes} of play. Raise rebuy_minutes to allow it."
