"""The loans that would have kept a player in, at a live table. Seats are numbered from 1."""

from bisect import bisect_left
from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.game.engine import Game
from tournament.core.game.live_moves import Loan, Move, Spin, last_spin_index


class LoanOffer(NamedTuple):
    """A player whom the last spin put out, and the least loan that would have kept them in."""

    borrower: int
    amount: int
    lenders: tuple[int, ...]
    """Those who can spare it and stay in, richest first."""


def lend_and_spin_again(moves: Sequence[Move], loan: Loan) -> tuple[Move, ...]:
    """The moves with the loan made just before the last spin."""
    last = last_spin_index(moves)
    if last is None:
        raise DreidelError("There is no spin to play again. Make the loan as a move by itself.")
    return (*moves[:last], loan, *moves[last:])


def loan_offers(before: Game, spin: Spin, checked_out: set[int]) -> tuple[LoanOffer, ...]:
    """Found by trying loans on copies of the game, so that the rules stay in one place."""
    here = {seat: before.stacks[seat - 1] for seat in before.playing if seat not in checked_out}
    richest_first = sorted(here.items(), key=lambda held: -held[1])
    offers = []
    for borrower in (seat for seat in _put_out(before, spin) if seat in here):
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
