"""What every format answers. Four questions are its own; the rest have plain answers here."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from typing import ClassVar

from tournament.core import seating
from tournament.core.formats import ranking
from tournament.core.formats.answers import (
    Caution,
    Cut,
    Draw,
    Edge,
    ExpectedRound,
    Measure,
    Status,
    Step,
    Tie,
    Upset,
)
from tournament.core.formats.bracket.tree import Tree
from tournament.core.formats.draws import request_for
from tournament.core.formats.ranking import Group, Tally
from tournament.core.model import Division, Entrant, Round, Stage, Table
from tournament.core.model.settings import Settings, Value
from tournament.core.seating.sizes import table_sizes


class Format(ABC):
    """One way from a field to a champion, as it stands in one division."""

    key: ClassVar[str]
    """The value of the `format` setting."""
    title: ClassVar[str]
    stages: ClassVar[tuple[Stage, ...]]
    own_settings: ClassVar[tuple[str, ...]] = ()
    """Those that it uses and some format does not. A setting that no format lists is for all."""
    defaults: ClassVar[Mapping[str, Value]] = {}
    """Where they differ from the usual. A setting that it does not use stays at its default."""
    open_ended: ClassVar[bool] = False
    """Whether tables are seated from a queue, on any day, until the organiser ends it."""
    keeps_stacks: ClassVar[bool] = False
    """Whether it is one long round, in which the desk records only who goes out."""

    def __init__(self, division: Division) -> None:
        self.division = division
        self.settings = division.settings

    @abstractmethod
    def next_step(self) -> Step:
        """What is played or settled next."""

    @abstractmethod
    def draws(self, *, ahead: bool) -> list[Draw]:
        """Who can be seated now; with `ahead`, without waiting for results."""

    @abstractmethod
    def order(self) -> list[Group]:
        """Everyone who has a place, best first."""

    @abstractmethod
    def title_played(self) -> bool:
        """Whether the results tell who has won, or who is left to spin off for the title."""

    def closing_step(self) -> Step:
        """What it takes to end now. It is the next step, unless play could go on for ever."""
        return self.next_step()

    # Seating

    def queue(self) -> list[Entrant]:
        """Who is waiting for a table, longest wait first."""
        return []

    def closing_draws(self) -> list[Draw]:
        """The final, if it can be seated now."""
        return [draw for draw in self.draws(ahead=False) if draw.stage.final]

    def draw_of(self, players: Sequence[Entrant]) -> Draw | None:
        """A round for exactly these, where the organiser may choose who plays."""
        return None

    def draws_ahead(self) -> list[Draw]:
        """Those that need no cut, and so need not wait for anybody's result."""
        return [draw for draw in self.draws(ahead=True) if not draw.stage.eliminates]

    def tables_for(self, players: int) -> int:
        return len(table_sizes(players, self.settings.table_size))

    def tables_in(self, round_: Round, players: int) -> int:
        return self.tables_for(players)

    def tree(self) -> Tree | None:
        """The bracket, if one is played. Before it is drawn, as it would be."""
        return None

    def arrange(
        self,
        round_: Round,
        players: Sequence[Entrant],
        numbers: Sequence[int],
        plan: tuple[seating.Tables, ...],
    ) -> seating.Draw:
        """Seat one pool at the tables with these numbers. `plan` is what the last draw foresaw."""
        return seating.draw(request_for(self.division, round_, players, numbers, plan))

    def review(self, round_: Round) -> seating.Review | None:
        """How good a round's seating is as it stands, where the draw had a choice."""
        return None

    def entitled(self, round_: Round) -> set[int]:
        """Who may be given a seat in a round that is already drawn."""
        return {*self.division.ready_ids} - round_.seats.keys()

    def tables_open_to(self, round_: Round, entrant: Entrant) -> list[Table]:
        return [table for table in round_.missing if table.open]

    @property
    def plays_by_class(self) -> bool:
        """Whether each class begins by playing among itself."""
        return False

    @property
    def in_classrooms(self) -> bool:
        """Whether classes are still playing apart, each at its own hour."""
        return self.plays_by_class and not self.division.past_heats

    def groups(self) -> dict[str | None, list[Entrant]]:
        """Those who play their first round together: each class, or everyone."""
        return {None: list(self.division.entrants)}

    def first_tables(self) -> dict[str | None, int]:
        """How many tables each group needs in its first round, if all come."""
        seats = self.division.seats_for
        return {name: self.tables_for(seats(group)) for name, group in self.groups().items()}

    def most_tables(self) -> int:
        """How many a later round is known to need at once, if that can be more than the first."""
        return 0

    # Ranking

    @property
    def tallied_rounds(self) -> tuple[Round, ...]:
        """The rounds whose scores add up."""
        return tuple(round_ for round_ in self.division.rounds if not round_.stage.eliminates)

    def tallies(self) -> dict[int, Tally]:
        return ranking.tallies(self.division, self.tallied_rounds)

    @property
    def ranked_by(self) -> Measure:
        """The figure that is a player's score."""
        return "total"

    def ranked(self, tallies: Mapping[int, Tally]) -> list[Group]:
        """The order of any games' tallies, before spin-offs."""
        return ranking.ranked(tallies)

    def statuses(self) -> Mapping[int, Status]:
        """At the next cut, by the results so far, whoever is checked in."""
        return {}

    def edge(self, ahead: int, behind: int, tallies: Mapping[int, Tally]) -> Edge | None:
        """What parted two neighbours in the order, where their scores are level."""
        return None

    def cut(self, here: Container[int]) -> Cut:
        """Who goes on from the latest round, among those who are `here`."""
        return Cut()

    def open_ties(self) -> list[Tie]:
        """Every tie that an order could be recorded for, those that block the way first."""
        return list(self.next_step().cut.ties)

    def ties_at(self, round_: Round, table: Table) -> list[Tie]:
        """The ties that a table's players should settle before they get up."""
        return [tie for tie in self.next_step().cut.ties if set(tie.entrants) <= {*table.line_up}]

    def title_tie(self) -> Tie | None:
        return next((tie for tie in self.next_step().cut.ties if tie.stake.what == "title"), None)

    def upset(self, before: Division, corrected: Round) -> Upset | None:
        """What correcting that round has done to one seated since."""
        return None

    # The evening

    def planned_rounds(self) -> list[ExpectedRound]:
        """From first to last, played or not, if all who are registered come."""
        return []

    def rounds_to_come(self) -> list[ExpectedRound]:
        """If everyone stays."""
        return []

    def cautions(self) -> list[Caution]:
        return []

    def fixed_settings(self) -> dict[str, Round]:
        """The settings that can no longer change, each with the round that fixed it."""
        first = self.division.rounds[:1]
        return {key: round_ for round_ in first for key in ("format", "scoring", "team_size")}

    @classmethod
    def objections(cls, settings: Settings) -> dict[str, str]:
        """By setting, why its value makes no sense in this format, and what to do instead."""
        return {}

    @classmethod
    def has_a_final(cls, settings: Settings) -> bool:
        return any(stage.final for stage in cls.stages)

    def bye_holder(self) -> int | None:
        """The defending champion, if a seat in the final is being kept for them."""
        return None

    def bye_would_help(self, champion: Entrant) -> bool:
        return False
