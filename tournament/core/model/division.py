"""A division: its players, its settings and what it has played."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tournament.core.model.entrants import Entrant, by_class
from tournament.core.model.rounds import HEAT, Round, Tiebreak
from tournament.core.model.settings import Settings, Value
from tournament.core.model.years import Honour
from tournament.core.words import listed


class Pair(NamedTuple):
    id: int
    first: int
    second: int
    together: bool


class Elsewhere(NamedTuple):
    """A defending champion's entry in another division of the same contest."""

    entrant: Entrant
    division: str | None


@dataclass(frozen=True)
class Division:
    id: int
    name: str | None
    settings: Settings
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()
    grades: str | None = None
    chosen: Mapping[str, Value] = field(default_factory=dict)
    """The settings chosen for this division alone."""
    pairs: tuple[Pair, ...] = ()
    tiebreaks: tuple[Tiebreak, ...] = ()
    finished: bool = False
    defenders: tuple[Honour, ...] = ()
    """Who holds the title, registered or not."""
    champion_away: bool = False
    """The organiser has noted that the defending champion is not coming."""
    defenders_elsewhere: tuple[Elsewhere, ...] = ()

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @cached_property
    def ready_to_play(self) -> tuple[Entrant, ...]:
        """Those checked in, less anyone in a team event who has no team yet."""
        return tuple(e for e in self.entrants if e.present and self.can_seat(e))

    @cached_property
    def ready_ids(self) -> frozenset[int]:
        return frozenset(entrant.id for entrant in self.ready_to_play)

    @property
    def teams_unfit(self) -> bool:
        """Whether anyone checked in cannot be seated as they are."""
        return any(e.present and not self.can_seat(e) for e in self.entrants)

    def can_seat(self, entrant: Entrant) -> bool:
        """A team event seats teams, whatever their size, and any other seats lone players."""
        return bool(entrant.team_name) == (self.settings.team_size > 1)

    @property
    def heats(self) -> tuple[Round, ...]:
        return tuple(round_ for round_ in self.rounds if round_.stage is HEAT)

    @property
    def past_heats(self) -> tuple[Round, ...]:
        """The knock-out rounds and the final."""
        return tuple(round_ for round_ in self.rounds if round_.stage.eliminates)

    @cached_property
    def incomplete(self) -> tuple[Round, ...]:
        return tuple(round_ for round_ in self.rounds if round_.missing)

    @property
    def latest(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def last_scored(self) -> Round | None:
        return next((round_ for round_ in reversed(self.rounds) if round_.has_results), None)

    @property
    def strays(self) -> list[tuple[Round, int]]:
        """Who is still to be placed or marked absent, and in which heat, oldest first."""
        return [(round_, entrant_id) for round_ in self.rounds for entrant_id in round_.strays]

    @property
    def titles_to_defend(self) -> int:
        """More than one where the title is shared. A team holds one."""
        return len({honour.entrant_id for honour in self.defenders})

    @property
    def holders(self) -> list[Entrant]:
        """The defenders who are registered."""
        return [entrant for entrant in self.entrants if entrant.defending]

    @property
    def champion(self) -> Entrant | None:
        return next((e for e in self.entrants if e.place == 1), None) if self.finished else None

    def wears_crown(self, entrant: Entrant) -> bool:
        """The defending champion does, until the title has been given anew."""
        settled = self.finished and self.settings.for_title
        return entrant.place == 1 if settled else entrant.defending

    @property
    def idle_classes(self) -> tuple[str | None, ...]:
        """Those that classroom heats have passed by."""
        if self.settings.heats_by != "class" or not self.heats:
            return ()
        seated = {self.by_id[i].class_name for heat in self.heats for i in heat.seats}
        return tuple(name for name in by_class(self.entrants) if name not in seated)

    def seats_for(self, entrants: Iterable[Entrant]) -> int:
        """How many seats these will take if all come, counting teams not yet made."""
        people = [(self.can_seat(entrant), len(entrant.members)) for entrant in entrants]
        waiting = sum(count for seated, count in people if not seated)
        return sum(seated for seated, _ in people) + waiting // self.settings.team_size

    def has_seated(self, entrant_id: int) -> bool:
        """Whether any round gave them a seat or a bye."""
        return any(entrant_id in r.drawn or entrant_id in (r.bye, *r.field) for r in self.rounds)

    def unplayed_from(self, round_: Round) -> bool:
        """Whether that round and all after it can be taken back without losing a result."""
        return all(later.unplayed for later in self.rounds[round_.number - 1 :])

    def labels(self, entrant_ids: Iterable[int]) -> str:
        return listed(self.by_id[entrant_id].label for entrant_id in entrant_ids)

    def prefixed(self, text: str) -> str:
        """The text, led by the division's name where it has one."""
        return f"{self.name}: {text}" if self.name else text
