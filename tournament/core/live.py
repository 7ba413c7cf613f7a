"""A table scored spin by spin, as a pure function of its stored moves.

Seats are numbered from 1. To take a move back, drop the last one.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.game import Face, Game, SpinReport, stakes_at
from tournament.core.rule_text import face_name
from tournament.core.settings import Rules
from tournament.core.words import listed


@dataclass(frozen=True)
class Spin:
    face: Face
    elapsed: float = 0
    """The round's clock, in seconds, which decides how often the ante has doubled."""


@dataclass(frozen=True)
class Loan:
    lender: int
    borrower: int
    amount: int


@dataclass(frozen=True)
class Bell:
    """The bell, or someone calling "last lap"."""


Move = Spin | Loan | Bell


class LiveSeat(NamedTuple):
    label: str
    member_names: tuple[str, ...] = ()


class LoanOffer(NamedTuple):
    """A player whom the last spin put out, and the least loan that would have kept them in."""

    borrower: int
    amount: int
    lenders: tuple[int, ...]
    """Those who can spare it and stay in, richest first."""


@dataclass(frozen=True)
class LiveState:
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
    leaders: tuple[int, ...]
    stakes_given: int
    """Tokens that the bank added to the table."""
    story: tuple[str, ...]
    """What happened, one entry for each move."""
    loan_offers: tuple[LoanOffer, ...]


def to_json(moves: Iterable[Move]) -> list[dict[str, Any]]:
    return [_move_to_json(move) for move in moves]


def _move_to_json(move: Move) -> dict[str, Any]:
    if isinstance(move, Spin):
        return {"move": "spin", "face": move.face.value, "elapsed": move.elapsed}
    return {"move": "loan", **asdict(move)} if isinstance(move, Loan) else {"move": "bell"}


def from_json(stored: Iterable[Mapping[str, Any]]) -> tuple[Move, ...]:
    return tuple(_move_from_json(move) for move in stored)


def _move_from_json(stored: Mapping[str, Any]) -> Move:
    match stored:
        case {"move": "spin", "face": "N" | "G" | "H" | "S", "elapsed": int() | float()}:
            return Spin(Face(stored["face"]), stored["elapsed"])
        case {"move": "loan", "lender": int(lender), "borrower": int(to), "amount": int(amount)}:
            return Loan(lender, to, amount)
        case {"move": "bell"}:
            return Bell()
    raise DreidelError("This table's saved spins cannot be read. Type in its counts instead.")


def lend_and_spin_again(moves: Sequence[Move], loan: Loan) -> tuple[Move, ...]:
    """The moves with the loan made just before the last spin."""
    last = _last_spin_index(moves)
    if last is None:
        raise DreidelError("There is no spin to play again. Make the loan as a move by itself.")
    return (*moves[:last], loan, *moves[last:])


def play(rules: Rules, seats: Sequence[LiveSeat], moves: Sequence[Move]) -> LiveState:
    """Where the moves lead. An impossible one is refused, so play a new list before storing it."""
    if rules.pot_cap:
        # A latecomer may have made the table bigger than the cap was chosen for.
        rules = replace(rules, pot_cap=max(rules.pot_cap, rules.smallest_cap(len(seats))))
    table = _Table(rules, seats)
    offer_at = _last_spin_index(moves) if rules.second_chance == "loan" else None
    offers: tuple[LoanOffer, ...] = ()
    story = []
    for index, move in enumerate(moves):
        if index == offer_at and isinstance(move, Spin):
            offers = _loan_offers(table.game, move)
        story.append(table.make(move))

    game = table.game
    return LiveState(
        stacks=game.stacks,
        pot=game.pot,
        turn=game.turn,
        spinner=table.spinner(game.turn) if game.turn else None,
        over=game.over,
        last_lap=Bell() in moves or game.lap == rules.laps,
        lap=game.lap,
        spins=game.spins,
        out_on_spin=game.out_on_spin,
        leaders=game.leaders,
        stakes_given=sum(game.staked),
        story=tuple(story),
        loan_offers=offers,
    )


def _last_spin_index(moves: Sequence[Move]) -> int | None:
    """Where the last spin is, if nothing but the bell has come since."""
    for index in reversed(range(len(moves))):
        if not isinstance(moves[index], Bell):
            return index if isinstance(moves[index], Spin) else None
    return None


def _loan_offers(before: Game, spin: Spin) -> tuple[LoanOffer, ...]:
    """Found by trying loans on copies of the game, so that the rules stay in one place."""
    richest_first = sorted(enumerate(before.stacks, 1), key=lambda held: -held[1])
    offers = []
    for borrower in _put_out(before, spin):
        least = {
            lender: amount
            for lender, stack in richest_first
            if lender != borrower and (amount := _least_loan(before, spin, lender, borrower, stack))
        }
        if least:
            needed = min(least.values())
            lenders = tuple(lender for lender, amount in least.items() if amount == needed)
            offers.append(LoanOffer(borrower, needed, lenders))
    return tuple(offers)


def _least_loan(before: Game, spin: Spin, lender: int, borrower: int, stack: int) -> int | None:
    """The smallest loan that keeps both of them in, if there is one."""

    def out_after(amount: int) -> list[int]:
        return _put_out(before, spin, Loan(lender, borrower, amount))

    amounts = range(1, stack)
    first = bisect_left(amounts, True, key=lambda amount: borrower not in out_after(amount))
    if first == len(amounts) or lender in out_after(amounts[first]):
        return None
    return amounts[first]


def _put_out(before: Game, spin: Spin, loan: Loan | None = None) -> list[int]:
    trial = deepcopy(before)
    if loan:
        trial.lend(loan.lender, loan.borrower, loan.amount)
    trial.set_clock(spin.elapsed)
    trial.spin(spin.face)
    return [seat for seat, out in enumerate(trial.out_on_spin, 1) if out == trial.spins]


class _Table:
    """Makes moves in a game and puts each into words."""

    def __init__(self, rules: Rules, seats: Sequence[LiveSeat]) -> None:
        self.rules = rules
        self.seats = seats
        self.game = Game(rules, len(seats))
        self.turns_taken: Counter[int] = Counter()
        self.ante = rules.ante

    def spinner(self, seat: int) -> str:
        label, members = self.seats[seat - 1]
        return members[self.turns_taken[seat] % len(members)] if members else label

    def make(self, move: Move) -> str:
        if isinstance(move, Spin):
            return " ".join(self._spin(move))
        if isinstance(move, Loan):
            self.game.lend(move.lender, move.borrower, move.amount)
            lender, borrower = self._named([move.lender]), self._named([move.borrower])
            return f"{lender} lends {borrower} {move.amount}."
        self.game.ring_bell()
        return "The game is already over." if self.game.over else "Last lap! Finish the lap."

    def _spin(self, spin: Spin) -> list[str]:
        game = self.game
        seat, staked_before = game.turn, game.staked
        game.set_clock(spin.elapsed)
        game.spin(spin.face)
        report = game.last_spin
        assert seat is not None
        assert report is not None

        said = [f"{face_name(self.rules, spin.face)}!", self._effect(spin.face, seat, report)]
        self.turns_taken[seat] += 1
        ante = stakes_at(self.rules, spin.elapsed).ante
        if ante != self.ante:
            said.append(f"The ante is now {ante}.")
            self.ante = ante
        said += _ANTES[report.ante]
        if staked := [n for n, had in enumerate(game.staked, 1) if had != staked_before[n - 1]]:
            each = " each" if len(staked) > 1 else ""
            said.append(f"The bank gives {self._named(staked)} one token{each}.")
        if out := [n for n, when in enumerate(game.out_on_spin, 1) if when == game.spins]:
            said.append(f"{self._named(out)} {'are' if len(out) > 1 else 'is'} out.")
        return [*said, self._ending()] if game.over else said

    def _effect(self, face: Face, seat: int, report: SpinReport) -> str:
        name, (label, members) = self.spinner(seat), self.seats[seat - 1]
        if face is Face.NUN:
            return f"Nothing for {name}."
        team = f" for {label}" if members else ""
        if face is not Face.SHIN:
            return f"{name} takes {report.tokens or 'nothing'}{team}."
        if report.tokens:
            return f"{name} puts in {report.tokens}{team}."
        if self.game.out_on_spin[seat - 1]:
            return f"{name} has nothing to put in."
        return f"The pot is full, so {name} pays nothing."

    def _ending(self) -> str:
        winners = self.game.leaders
        verb = "tie" if len(winners) > 1 else "wins"
        return f"{self._named(winners)} {verb} with {max(self.game.stacks)}."

    def _named(self, seats: Iterable[int]) -> str:
        return listed(self.seats[seat - 1].label for seat in seats)


_ANTES: dict[str, list[str]] = {
    "none": [],
    "refill": ["Everyone antes."],
    "lap": ["Everyone antes for the new lap."],
    "unpayable": ["An ante would put everybody out, so the game ends."],
}
