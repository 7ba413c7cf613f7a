"""Everything that a draw depends on."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tournament.core.names import name_key

Tables = tuple[tuple[int, ...], ...]
"""Player ids, each table in spinning order."""


class Player(NamedTuple):
    id: int
    name: str
    families: frozenset[str] = frozenset()
    """A team can belong to several."""
    pin: int | None = None
    """The number of the table that they keep."""
    seed: int | None = None
    """Given only in a division's first round."""
    age: int | None = None


@dataclass(frozen=True, kw_only=True)
class Request:
    players: tuple[Player, ...]
    table_size: int
    numbers: tuple[int, ...]
    """The number of each table to fill."""
    together: tuple[tuple[int, int], ...] = ()
    apart: tuple[tuple[int, int], ...] = ()
    """Like `together`, it may name people who are not playing."""
    history: tuple[Tables, ...] = ()
    """The earlier heats as played, which may hold people who have left."""
    heats_left: int = 1
    """This one included; 0 for a knock-out round or the final."""
    standing: tuple[int, ...] = ()
    """Ids, best first, by which knock-out tables are spread."""
    youngest_first: bool = False
    plan: tuple[Tables, ...] = ()
    """What the previous draw foresaw, starting with this heat."""
    random_seed: str

    @cached_property
    def seeds(self) -> tuple[Player, ...]:
        """The seeded players, best first."""
        seeded = (player for player in self.players if player.seed is not None)
        return tuple(sorted(seeded, key=lambda player: (player.seed, player.id)))

    @cached_property
    def families(self) -> dict[str, list[int]]:
        """The ids in each family that has two or more playing."""
        members: dict[str, list[int]] = {}
        spelled: dict[str, str] = {}
        for player in self.players:
            # Sorted, because a set's order changes between processes.
            for key, family in sorted({name_key(f): f for f in sorted(player.families)}.items()):
                members.setdefault(spelled.setdefault(key, family), []).append(player.id)
        return {family: ids for family, ids in members.items() if len(ids) > 1}


class Draw(NamedTuple):
    tables: Tables
    plan: tuple[Tables, ...]
    """The later heats foreseen, to be handed to the next draw."""
