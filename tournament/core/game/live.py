"""A table scored spin by spin, as a pure function of its stored moves.

Seats are numbered from 1. To take a move back, drop the last one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.game.engine import Game
from tournament.core.game.live_events import (
    AnteChanged,
    Change,
    Ended,
    LiveEvent,
    SeatsChanged,
    Spun,
)
from tournament.core.game.live_loans import LoanOffer, loan_offers
from tournament.core.game.live_moves import (
    Away,
    Bell,
    Brought,
    Eaten,
    Loan,
    Move,
    Spin,
    last_spin_index,
    made_at_the_table,
)
from tournament.core.game.stakes import stakes_at
from tournament.core.model.settings import Rules
from tournament.core.scoring import Result


class LiveSeat(NamedTuple):
    label: str
    member_names: tuple[str, ...] = ()
    present: bool = True

    def spinner(self, turns_before: int) -> str:
        """In a team, the member whose go it is."""
        members = self.member_names
        return members[turns_before % len(members)] if members else self.label


@dataclass(frozen=True)
class LiveState:
    seats: tuple[LiveSeat, ...]
    moves: tuple[Move, ...]
    """Those given, brought up to date with who is present."""
    stacks: tuple[int, ...]
    pot: int
    turn: int | None
    spinner: str | None
    """Who spins next: in a team, the member whose go it is."""
    over: bool
    last_lap: bool
    lap: int
    spins: int
    out_on_spin: tuple[int | None, ...]
    went_out: tuple[int | None, ...]
    """For each seat, the move by which it went out or left."""
    playing: tuple[int, ...]
    absent: tuple[int, ...]
    set_aside: dict[int, int]
    """The tokens of each seat that has left."""
    eaten: int
    leaders: tuple[int, ...]
    stakes_given: int
    """Tokens that the bank added to the table."""
    events: tuple[tuple[LiveEvent, ...], ...]
    """What happened, one entry for each move."""
    loan_offers: tuple[LoanOffer, ...]

    @property
    def may_leave(self) -> tuple[int, ...]:
        return () if self.over else self.playing

    @property
    def may_return(self) -> tuple[int, ...]:
        if self.over and not isinstance(self.moves[-1], Away):
            return ()
        return (*self.set_aside, *(() if self.spins else self.absent))

    @property
    def result(self) -> Result:
        scores = (None if n in self.absent else held for n, held in enumerate(self.stacks, 1))
        return Result(tuple(scores), self.pot, self.went_out)


def play(rules: Rules, seats: Sequence[LiveSeat], moves: Sequence[Move]) -> LiveState:
    """Where the moves lead. An impossible one is refused, so play a new list before storing it."""
    if rules.pot_cap:
        # A latecomer may have made the table bigger than the cap was chosen for.
        rules = replace(rules, pot_cap=max(rules.pot_cap, rules.smallest_cap(len(seats))))
    table = _Table(rules, seats)
    moves = made_at_the_table(moves)
    offer_at = last_spin_index(moves) if rules.second_chance == "loan" else None
    offers: tuple[LoanOffer, ...] = ()
    events = []
    for index, move in enumerate(moves):
        if index == offer_at and isinstance(move, Spin):
            offers = loan_offers(table.game, move, table.checked_out)
        events.append(table.make(move))
    if away := table.roll_call():
        moves, offers = (*moves, away), ()
        events.append(table.make(away))

    game = table.game
    return LiveState(
        seats=tuple(seats),
        moves=moves,
        stacks=game.stacks,
        pot=game.pot,
        turn=game.turn,
        spinner=seats[game.turn - 1].spinner(table.turns_taken[game.turn]) if game.turn else None,
        over=game.over,
        last_lap=Bell() in moves or game.lap == rules.laps,
        lap=game.lap,
        spins=game.spins,
        out_on_spin=game.out_on_spin,
        went_out=tuple(table.went_out.get(seat) for seat in range(1, len(seats) + 1)),
        playing=game.playing,
        absent=game.absent,
        set_aside=game.set_aside,
        eaten=game.eaten,
        leaders=game.leaders,
        stakes_given=sum(game.staked),
        events=tuple(events),
        loan_offers=offers,
    )


class _Table:
    """Makes moves in a game and notes what each brought about."""

    def __init__(self, rules: Rules, seats: Sequence[LiveSeat]) -> None:
        self.rules = rules
        self.seats = seats
        self.game = Game(rules, len(seats))
        self.turns_taken: Counter[int] = Counter()
        self.ante = rules.ante
        self.checked_out = {n for n, seat in enumerate(seats, 1) if not seat.present}
        self.moves_made = 0
        self.went_out: dict[int, int] = {}

    def roll_call(self) -> Away | None:
        """The move that brings the table into line with who is checked in, if it needs one."""
        game = self.game
        away = {*game.set_aside, *game.absent}
        too_late = set(game.absent if game.spins else ())
        due = self.checked_out & {*game.playing, *away} | too_late
        return None if game.over or due == away else Away(tuple(sorted(due)))

    def make(self, move: Move) -> tuple[LiveEvent, ...]:
        game = self.game
        was_over, staked_before, out_before = game.over, game.staked, game.out_on_spin
        made, game = self._make(move), self.game
        events = [
            *made,
            *_news("staked", _changed(staked_before, game.staked)),
            *_news("out", _changed(out_before, game.out_on_spin)),
        ]
        if game.over and not was_over:
            events.append(Ended(game.leaders, max(game.stacks)))
        self.moves_made += 1
        self.went_out = {
            seat: self.went_out.get(seat, self.moves_made)
            for seat in set(range(1, len(self.seats) + 1)) - {*game.playing, *game.absent}
        }
        return tuple(events)

    def _make(self, move: Move) -> list[LiveEvent]:
        match move:
            case Brought():
                return self._bring(move)
            case Spin():
                return self._spin(move)
            case Eaten():
                pot = self.game.pot - (0 if move.seat else move.amount)
                self.game.eat(move.seat, move.amount)
                return [move, *self._ante_since(pot)]
            case Away():
                return self._come_and_go(move)
            case Loan():
                self.game.lend(move.lender, move.borrower, move.amount)
                return [move]
            case Bell():
                self.game.ring_bell()
                return ["already-over" if self.game.over else "last-lap"]

    def _bring(self, brought: Brought) -> list[LiveEvent]:
        if self.moves_made:
            raise DreidelError("The stacks are counted before the first spin. Take the spins back.")
        stacks, pot, elapsed = brought.stacks, brought.pot, brought.elapsed
        self.game = Game(
            self.rules, len(self.seats), stacks=stacks, pot=pot, elapsed_seconds=elapsed
        )
        self.ante = stakes_at(self.rules, elapsed).ante
        return [brought, *self._ante_since(pot)]

    def _spin(self, spin: Spin) -> list[LiveEvent]:
        game = self.game
        seat = game.turn
        game.set_clock(spin.elapsed)
        game.spin(spin.face)
        report = game.last_spin
        assert seat is not None
        assert report is not None

        went_out = bool(game.out_on_spin[seat - 1])
        events: list[LiveEvent] = [
            Spun(spin.face, seat, self.turns_taken[seat], report.tokens, went_out)
        ]
        self.turns_taken[seat] += 1
        ante = stakes_at(self.rules, spin.elapsed).ante
        if ante != self.ante:
            events.append(AnteChanged(ante))
            self.ante = ante
        if report.ante != "none":
            events.append(report.ante)
        return events

    def _come_and_go(self, away: Away) -> list[LiveEvent]:
        game = self.game
        before = {*game.set_aside, *game.absent}
        back, going = sorted(before - set(away.seats)), sorted(set(away.seats) - before)
        for seat in back:
            game.rejoin(seat)
        pot = game.pot
        game.leave(*going)
        return [
            *_news("back", back),
            *_news("absent", [seat for seat in going if seat in game.absent]),
            *_news("left", [seat for seat in going if seat in game.set_aside]),
            *self._ante_since(pot),
        ]

    def _ante_since(self, pot: int) -> list[LiveEvent]:
        """Between spins, only an ante makes the pot grow."""
        return ["refill"] if self.game.pot > pot else []


def _news(change: Change, seats: Sequence[int]) -> list[LiveEvent]:
    return [SeatsChanged(change, tuple(seats))] if seats else []


def _changed(before: Sequence[object], after: Sequence[object]) -> list[int]:
    return [seat for seat, now in enumerate(after, 1) if now != before[seat - 1]]
