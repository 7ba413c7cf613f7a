"""The rules engine. The live table, replays, simulations and the planner all drive it."""

from bisect import bisect_right, insort
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.game.faces import Face, parse_spins
from tournament.core.game.stakes import stakes_at
from tournament.core.model.settings import Rules
from tournament.core.words import counted, whole_number

MAX_SEATS = 100
MAX_STACK = 10**9

Ante = Literal["none", "refill", "lap", "unpayable"]


# Looking a member up on its enum is slow enough to show in a simulation.
_NUN, _GIMEL, _HEY, _SHIN = Face


class SpinReport(NamedTuple):
    tokens: int
    """What the face took from the pot or put in it."""
    ante: Ante
    """The ante that followed. An unpayable one was not collected, and ended the game."""


class Game:
    """One table, from the opening ante to the end. Seats and spins are numbered from 1.

    `players` counts seats, so a team is one. A refused move raises `DreidelError` and changes
    nothing.

    With `stacks`, each seat brings its own tokens in place of the rules' equal share. Everyone
    antes at once, unless `pot` needs no refill, and whoever cannot is out on spin 0.
    `elapsed_seconds` is as for `set_clock`, and so decides that first ante.
    """

    def __init__(
        self,
        rules: Rules,
        players: int,
        *,
        stacks: Sequence[int] | None = None,
        pot: int = 0,
        elapsed_seconds: float = 0,
    ) -> None:
        players = whole_number(players, "The number of players", 2, MAX_SEATS, field="players")
        rules.check_cap(players)
        self._rules = rules
        self._ante, self._shin, self._cap = stakes_at(rules, elapsed_seconds)
        self._opening_ante = rules.ante * rules.team_size
        self._stacks = [rules.purse - self._opening_ante] * players
        self._pot = self._opening_ante * players
        self._playing = list(range(players))
        self._out_on_spin: list[int | None] = [None] * players
        self._staked = [False] * players
        self._set_aside: dict[int, int] = {}
        self._absent: set[int] = set()
        self._eaten = 0
        self._seat = 0
        self._spins = 0
        self._lap = 1
        self._bell = False
        self._over = False
        self._last_tokens = 0
        self._last_ante: Ante = "none"
        self._dealt = stacks is None
        if stacks is not None:
            self._take_up(stacks, pot)
        elif pot or elapsed_seconds:
            raise DreidelError("Only a game with stacks can start from a pot or a time. Give them.")

    def _take_up(self, stacks: Sequence[int], pot: int) -> None:
        seats = len(self._playing)
        if isinstance(stacks, str | bytes) or not isinstance(stacks, Sequence):
            raise DreidelError("The stacks must be a list of whole numbers.", field="stacks")
        if len(stacks) != seats:
            raise DreidelError(
                f"There are {seats} seats and {counted(len(stacks), 'stack')}. Give one for each.",
                field="stacks",
            )
        self._stacks = [
            whole_number(held, f"Seat {seat}'s stack", 0, MAX_STACK, "stacks")
            for seat, held in enumerate(stacks, 1)
        ]
        self._pot = whole_number(pot, "The pot", 0, MAX_STACK, "pot")
        if not self._pot and not any(self._stacks):
            raise DreidelError("There are no tokens to play for. Count again.", field="stacks")
        if self._pot <= (self._ante if self._rules.refill == "low" else 0):
            self._collect_ante("refill")
        self._seat = self._playing[0]

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._stacks)

    @property
    def pot(self) -> int:
        return self._pot

    @property
    def turn(self) -> int | None:
        """The seat that spins next, or None once the game is over."""
        return None if self._over else self._seat + 1

    @property
    def over(self) -> bool:
        return self._over

    @property
    def out_on_spin(self) -> tuple[int | None, ...]:
        """For each seat, the spin that put it out, or None while it is in or has left."""
        return tuple(self._out_on_spin)

    @property
    def staked(self) -> tuple[bool, ...]:
        """For each seat, whether it has had its one token from the bank."""
        return tuple(self._staked)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have neither gone out nor left."""
        return tuple(seat + 1 for seat in self._playing)

    @property
    def set_aside(self) -> dict[int, int]:
        """The seats that left a game they had begun, and the tokens that each then held."""
        return {seat + 1: tokens for seat, tokens in sorted(self._set_aside.items())}

    @property
    def absent(self) -> tuple[int, ...]:
        """The seats that left before they took any part. Their tokens were never in the game."""
        return tuple(seat + 1 for seat in sorted(self._absent))

    @property
    def eaten(self) -> int:
        return self._eaten

    @property
    def spins(self) -> int:
        return self._spins

    @property
    def lap(self) -> int:
        return self._lap

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats still in that hold the most. Once the game is over, they are its winners."""
        most = max(self._stacks)
        return tuple(seat + 1 for seat in self._playing if self._stacks[seat] == most)

    @property
    def last_spin(self) -> SpinReport | None:
        return SpinReport(self._last_tokens, self._last_ante) if self._spins else None

    def set_clock(self, elapsed_seconds: float) -> None:
        """Say how long the round has run, for rules under which the ante doubles."""
        self._ante, self._shin, self._cap = stakes_at(self._rules, elapsed_seconds)

    def ring_bell(self) -> None:
        """Make this lap the last."""
        self._bell = True

    def lend(self, lender: int, borrower: int, amount: int) -> None:
        """Between spins, move tokens from one seat to another."""
        if self._rules.second_chance != "loan":
            raise DreidelError("These rules have no loans. Set second_chance to loan for them.")
        if self._over:
            raise DreidelError("The game is over, so it is too late for a loan.")
        if lender == borrower or not {lender - 1, borrower - 1} <= set(self._playing):
            raise DreidelError("A loan is between two players who are still in. Choose again.")
        spare = self._stacks[lender - 1] - 1
        if spare < 1:
            raise DreidelError("A lender must keep one token. Choose someone who has more.")
        amount = whole_number(amount, "The lender keeps one token, so the loan", 1, spare, "amount")
        self._stacks[lender - 1] -= amount
        self._stacks[borrower - 1] += amount

    def eat(self, seat: int | None, amount: int) -> None:
        """Between spins, take tokens out of the game: a seat's, or with None the pot's."""
        if self._over:
            raise DreidelError("The game is over, so the counts stand. Eat away!")
        if seat is not None and seat not in self.playing:
            raise DreidelError("Only a player who is still in has tokens to lose. Choose again.")
        held = self._pot if seat is None else self._stacks[seat - 1]
        if not held:
            raise DreidelError("There are no tokens there to lose. Choose again.")
        amount = whole_number(amount, "The number eaten", 1, held, "amount")
        self._eaten += amount
        if seat is None:
            self._pot -= amount
            if self._pot <= (self._ante if self._rules.refill == "low" else 0):
                self._collect_ante("refill")
        else:
            self._stacks[seat - 1] -= amount
            if amount == held and self._rules.out == "zero":
                self._cover_shortfall(seat - 1, 0)
        self._carry_on()

    def leave(self, *seats: int) -> None:
        """Between spins, these seats leave together, and their tokens are set aside."""
        if self._over:
            raise DreidelError("The game is over, so its result stands whoever leaves.")
        if not all(seat in self.playing for seat in seats):
            raise DreidelError("Only a player who is still in can leave. Choose again.")
        for seat in [seat for seat in self._playing if seat + 1 in seats]:
            self._playing.remove(seat)
            held, self._stacks[seat] = self._stacks[seat], 0
            untouched = self._dealt and held + self._opening_ante == self._rules.purse
            if untouched and not self._spins and not self._eaten:
                self._absent.add(seat)
                self._pot -= self._opening_ante
            else:
                self._set_aside[seat] = held
        self._carry_on()

    def rejoin(self, seat: int) -> None:
        """Between spins, a seat that left comes back to the tokens it had."""
        if self._over:
            raise DreidelError("The game is over, so it is too late to come back.")
        if seat in self.set_aside:
            self._stacks[seat - 1] = self._set_aside.pop(seat - 1)
        elif seat in self.absent and not self._spins:
            self._absent.remove(seat - 1)
            self._stacks[seat - 1] = self._rules.purse - self._opening_ante
            self._pot += self._opening_ante
        else:
            raise DreidelError("Only a player who began this game and left it can come back.")
        insort(self._playing, seat - 1)
        if not self._spins:
            self._seat = self._playing[0]

    def spin(self, face: Face) -> None:
        """Play one spin for the seat whose turn it is, with any ante that follows."""
        if self._over:
            raise DreidelError(
                f"The game ended after {counted(self._spins, 'spin')}. Leave out any later ones."
            )
        if not isinstance(face, Face):
            raise DreidelError(f"{face!r} is not a face. Pass a Face, such as Face.GIMEL.")
        self._spins += 1
        self._last_ante = "none"

        if face is _NUN:
            self._last_tokens = 0
        elif face is _SHIN:
            self._last_tokens = self._pay_shin()
        else:
            self._last_tokens = taken = self._pot if face is _GIMEL else self._half_pot()
            self._stacks[self._seat] += taken
            self._pot -= taken

        if self._pot <= (self._ante if self._rules.refill == "low" else 0) and not self._over:
            self._collect_ante("refill")
        if not self._over:
            self._pass_dreidel()

    def _carry_on(self) -> None:
        """After seats may have emptied between spins, end the game or find who spins next."""
        self._crown_survivor()
        if not self._playing:
            self._over = True
        if not self._over and self._seat not in self._playing:
            self._pass_dreidel()

    def _pass_dreidel(self) -> None:
        following = bisect_right(self._playing, self._seat)
        if following < len(self._playing):
            self._seat = self._playing[following]
        else:
            self._end_lap()

    def _half_pot(self) -> int:
        if self._pot == 1 and self._rules.hey_on_one == "leave":
            return 0
        return (self._pot + (self._rules.hey == "up")) // 2

    def _pay_shin(self) -> int:
        owed = min(self._shin, self._cap - self._pot) if self._cap else self._shin
        if owed <= 0:
            return 0
        paid = self._pay(self._seat, owed)
        self._crown_survivor()
        return paid

    def _end_lap(self) -> None:
        rules = self._rules
        if self._bell or self._lap == rules.laps:
            self._over = True
            return
        self._lap += 1
        if rules.lap_ante and self._last_ante == "none":
            due = self._ante * rules.team_size * len(self._playing)
            if not self._cap or self._pot + due <= self._cap:
                self._collect_ante("lap")
        self._seat = self._playing[0]

    def _collect_ante(self, why: Ante) -> None:
        owed = self._ante * self._rules.team_size
        for seat in self._playing:
            if not self._falls(seat, owed) or self._may_be_staked(seat):
                break
        else:
            self._last_ante, self._over = "unpayable", True
            return
        self._last_ante = why
        for seat in tuple(self._playing):
            self._pay(seat, owed)
        self._crown_survivor()

    def _pay(self, seat: int, owed: int) -> int:
        """Take what the seat can pay, and return what reached the pot."""
        paid = owed if self._stacks[seat] > owed else self._cover_shortfall(seat, owed)
        self._stacks[seat] -= paid
        self._pot += paid
        return paid

    def _cover_shortfall(self, seat: int, owed: int) -> int:
        """Stake or put out a seat that owes all it has, and return what it will pay."""
        held = self._stacks[seat]
        if not self._falls(seat, owed):
            return held
        if self._may_be_staked(seat):
            self._staked[seat] = True
            self._stacks[seat] += 1
            return held if self._rules.out == "zero" else 1
        self._playing.remove(seat)
        self._out_on_spin[seat] = self._spins
        return held

    def _falls(self, seat: int, owed: int) -> bool:
        """Whether owing this much puts the seat out, a stake aside."""
        return self._stacks[seat] <= (owed if self._rules.out == "zero" else 0)

    def _may_be_staked(self, seat: int) -> bool:
        return self._rules.second_chance == "stake" and not self._staked[seat]

    def _crown_survivor(self) -> None:
        if len(self._playing) == 1:
            self._stacks[self._playing[0]] += self._pot
            self._pot = 0
            self._over = True


def replay(rules: Rules, players: int, spins: str) -> Game:
    """Play the given spins with no clock and no loans."""
    game = Game(rules, players)
    for face in parse_spins(spins):
        game.spin(face)
    return game
