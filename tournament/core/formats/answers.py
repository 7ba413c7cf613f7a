"""The values that a format answers in. `wording` turns them into sentences."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tournament.core.formats.ranking import Group, seat_measures
from tournament.core.model import Division, Entrant, Round, Seat, Stage

Status = Literal["through", "tied"]
Edge = Literal[
    "spin-off", "lasted-longer", "better-heats", "more-wins", "better-best", "better-game",
    "better-total",
]  # fmt: skip
"""What put a player ahead of one whose score is the same."""
Measure = Literal["total", "best", "wins"]
"""A field of `Tally`."""
Obstacle = Literal[
    "too-few", "teams-unfit", "deserted", "qualifiers-away", "short-queue", "finalists-away"
]
Topic = Literal[
    "unplaced", "alone", "teams", "unsure", "unseated", "absent", "left",
    "classless", "class-of-one", "guests-away", "idle-classes", "strays",
]  # fmt: skip


def edge_at_a_table(ahead: Seat, behind: Seat) -> Edge:
    """What parted two with the same score, where the table alone decides."""
    return "spin-off" if seat_measures(ahead) == seat_measures(behind) else "lasted-longer"


class Stake(NamedTuple):
    """What a tie decides."""

    what: Literal["title", "places", "wildcards", "standings", "table", "heats"]
    places: int = 0
    table: int | None = None
    class_name: str | None = None


class Tie(NamedTuple):
    round_id: int
    entrants: Group
    """Everyone who is level, those who have left included."""
    stake: Stake

    def contenders(self, division: Division) -> list[Entrant]:
        """Those to name and to spin off: who is still here, unless that leaves no contest."""
        tied = sorted((division.by_id[i] for i in self.entrants), key=lambda e: e.number)
        here = [entrant for entrant in tied if entrant.present]
        return here if len(here) > 1 else tied

    @property
    def winners(self) -> int | None:
        """How many must be named to settle it. None where the whole order is what is wanted."""
        return 1 if self.stake.what == "title" else self.stake.places or None

    def fully_ordered_by(self, order: Sequence[int], division: Division) -> bool:
        """Those who have left need not be named."""
        tied, named = set(self.entrants), set(order)
        return named <= tied and not any(division.by_id[i].present for i in tied - named)

    def won_by(self, order: Sequence[int]) -> bool:
        """Whether these are enough to fill the places at stake."""
        enough = self.winners is not None and len(order) >= self.winners
        return enough and set(order) <= set(self.entrants)

    def all_went_out(self, division: Division) -> bool:
        """Whether who lasted longer can settle it, with no spin-off."""
        seats = next(round_.seats for round_ in division.rounds if round_.id == self.round_id)
        scored = any(seats[i].score for i in self.entrants if i in seats)
        return bool(division.past_heats) and not scored


class Cut(NamedTuple):
    going_on: tuple[int, ...] = ()
    """Sure of a place, apart from the bye."""
    ties: tuple[Tie, ...] = ()
    reserves: tuple[int, ...] = ()
    """The next in line."""
    bye: int | None = None

    @property
    def through(self) -> tuple[int, ...]:
        """Everyone sure of a place, the bye included."""
        return (*self.going_on, self.bye) if self.bye else self.going_on


class Step(NamedTuple):
    action: Literal["check-in", "seat", "results", "place", "tie", "finish", "done"]
    stage: Stage | None = None
    nth: int = 1
    """With `stage`, the round to seat."""
    cut: Cut = Cut()
    champion: int | None = None
    """Whom finishing now would crown."""
    obstacle: Obstacle = "too-few"
    """Why players must be checked in."""
    after_cut: bool = False
    """Whether the round to seat is for qualifiers, who are called first."""
    waiting: int = 0
    """How many the draw would take from the queue, where there is one."""
    moves: int = 0
    """How many players seating would move, in a round that is under way."""


class Draw(NamedTuple):
    """Who is to be seated in one round, which may have tables already."""

    number: int
    stage: Stage
    pools: Mapping[str | None, tuple[Entrant, ...]]
    """Players who are drawn among themselves, by the class that their tables are named for."""
    bye: int | None = None
    guests: tuple[Entrant, ...] = ()
    """Each joins the smallest open table, of this round or a later one."""
    field: tuple[int, ...] = ()
    """In a bracket, all who are still in it, best first."""


class ExpectedRound(NamedTuple):
    stage: Stage
    players: int
    tables: int
    minutes: int
    """0 when the clock counts up."""
    nth: int = 1

    @property
    def name(self) -> str:
        return self.stage.name(self.nth)


class Upset(NamedTuple):
    """What a corrected result does to a round that was seated on the old one."""

    round: Round
    coming_in: tuple[int, ...]
    going_out: tuple[int, ...]
    tied: tuple[int, ...]
    moved: tuple[int, ...] = ()
    """Those who would have another rank in a bracket."""


class Caution(NamedTuple):
    topic: Topic
    entrants: tuple[Entrant, ...] = ()
    classes: tuple[str | None, ...] = ()
