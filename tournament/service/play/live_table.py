"""Scoring a table spin by spin. The spins are a draft, outside undo; saving is one result."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.formats.last_standing.floor import tokens_given
from tournament.core.game import live, live_moves
from tournament.core.game.faces import Face
from tournament.core.game.live import LiveSeat, LiveState
from tournament.core.game.live_moves import Bell, Brought, Move, Spin
from tournament.core.model import Entrant, TableInRound, Tournament
from tournament.core.model.progress import awaited
from tournament.core.model.timers import timer_of
from tournament.core.scoring import round_scoring
from tournament.core.words import counted
from tournament.service.play import clocks, results
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.story import move_text


class LiveTable(NamedTuple):
    placed: TableInRound
    state: LiveState

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.state.moves

    @property
    def entrants(self) -> dict[int, Entrant]:
        """By seat."""
        division, _, table = self.placed
        return {seat: division.by_id[i] for seat, i in enumerate(table.line_up, start=1)}

    @property
    def awaits_stacks(self) -> bool:
        """Whether play began before the scoring did, so that the stacks must be counted first."""
        round_ = self.placed.round
        begun = round_.clock.started or bool(round_.happenings)
        return round_.stage.keeps_stacks and begun and not self.placed.table.has_spins

    def miscount(self, brought: Brought) -> str | None:
        """The last table should hold every token that was given out."""
        found, given = sum(brought.stacks) + brought.pot, tokens_given(self.placed.round)
        return None if found == given else f"That makes {found:,}, but {given:,} were given out."

    def after_spin(self, face: Face, now: datetime) -> tuple[Move, ...]:
        """The moves with one more spin, and before it the bell if that has rung."""
        clock = self.placed.clock
        rung = clock.state(now) == "over" and Bell() not in self.moves
        spin = Spin(face, round(clock.elapsed(now)))
        return (*self.moves, Bell(), spin) if rung else (*self.moves, spin)


def can_be_scored(placed: TableInRound) -> bool:
    """Where stacks are kept, only the last table can: any other may yet gain or lose a player."""
    round_ = placed.round
    if round_.stage.keeps_stacks:
        return len(round_.tables) == 1 and not placed.table.lone
    return round_scoring(round_).has_pot


def view(file: TournamentFile, placed: TableInRound) -> LiveTable:
    results.check_company(placed)
    with file.reading() as stored:
        moves = stored.moves.of(placed.table)
    return LiveTable(placed, _play(placed, moves))


def on_show(file: TournamentFile, event: Tournament | None) -> list[LiveTable]:
    """The tables that have spins and no result yet, but for any whose spins cannot be read."""
    begun = [
        TableInRound(division, round_, table)
        for division in (event.divisions if event else ())
        for round_ in awaited(division)
        for table in round_.missing
        if table.has_spins
    ]
    tables = []
    for placed in begun:
        with suppress(DreidelError):
            tables.append(view(file, placed))
    return tables


@use_case
def write_moves(work: UnitOfWork, shown: LiveTable, moves: Sequence[Move]) -> Done:
    """Replace the table's moves, which must still be as they were `shown`."""
    placed = _unchanged(work, shown)
    results.check_company(placed)
    made = live_moves.made_at_the_table(moves)
    if made and placed.round.stage.keeps_stacks:
        if not can_be_scored(placed):
            raise DreidelError("Only the last table can be scored live. Wait until they merge.")
        if shown._replace(placed=placed).awaits_stacks and not isinstance(made[0], Brought):
            raise DreidelError("Count the stacks before the first spin.")
    state = _play(placed, moves)
    work.moves.save(placed.table, made)
    if not made:
        return Done("Ready for the first spin.")
    timer = timer_of(placed.round, placed.table)
    if len(timer.tables) == 1 and timer.clock.state(work.now) == "ready":
        clocks.save(work, timer, timer.clock.running(work.now))
    return Done(move_text(placed.round.settings, state.seats, state.events[-1]))


@use_case
def save(work: UnitOfWork, shown: LiveTable) -> Done:
    """Make the stacks as they stand the table's result."""
    table, state = _unchanged(work, shown).table, shown.state
    if not state.playing and state.set_aside:
        raise DreidelError(
            "Nobody is left to win this game. Check someone in again, "
            "or type in the table's counts in Results."
        )
    return results.record(work, table, state.result, reason=_reason(state))


def _reason(state: LiveState) -> str | None:
    """Why the count may differ from what the table was given. It names nobody."""
    reasons = []
    if state.stakes_given:
        reasons.append(f"{counted(state.stakes_given, 'stake')} from the bank")
    if state.eaten:
        reasons.append(results.EATEN)
    if set_aside := sum(state.set_aside.values()):
        reasons.append(f"{set_aside} set aside on leaving")
    return "; ".join(reasons) or None


def _unchanged(work: UnitOfWork, shown: LiveTable) -> TableInRound:
    placed = work.table(shown.placed.table.id)
    table = placed.table
    if table.recorded:
        raise DreidelError(f"Table {table.number} has its result already. Undo that to play on.")
    state = _play(placed, work.moves.of(table))
    same_seats = table.line_up == shown.placed.table.line_up
    if not same_seats or (state.moves, state.loan_offers) != (shown.moves, shown.state.loan_offers):
        raise DreidelError("Another window has just changed this table. Look again, then go on.")
    return placed


def _play(placed: TableInRound, moves: Sequence[Move]) -> LiveState:
    entrants = [placed.division.by_id[entrant_id] for entrant_id in placed.table.line_up]
    seats = [LiveSeat(e.label, e.member_names, e.present) for e in entrants]
    return live.play(placed.round.settings, seats, moves)
