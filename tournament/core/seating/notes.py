"""How good a seating is, and which rules it does not meet."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from tournament.core.seating.request import Request, Tables

Rule = Literal["pin", "pin-to-no-table", "together", "apart", "seeds", "top-seed"]


class Breach(NamedTuple):
    rule: Rule
    names: tuple[str, ...]
    table: int
    """Where the first of them sits."""
    other_table: int | None = None
    """Where they belong, or where their partner sits."""


class FamilyBreach(NamedTuple):
    family: str
    sharing: dict[int, tuple[str, ...]]
    """The names of those who sit together, by table."""
    players: int
    tables: int

    @property
    def unavoidable(self) -> bool:
        return self.players > self.tables > 1


class Review(NamedTuple):
    repeats: int | None = None
    """The pairs who meet again; None outside the heats."""
    breaches: tuple[Breach, ...] = ()
    families: tuple[FamilyBreach, ...] = ()


def review(request: Request, tables: Tables) -> Review:
    """Judge any tables, drawn or changed by hand. They are numbered by `request.numbers`."""
    seated = _Seated(request, tables)
    return Review(
        seated.repeats() if request.heats_left else None,
        (*seated.pins(), *seated.parted(), *seated.joined(), *seated.seeds(), *seated.top_seed()),
        tuple(seated.families()),
    )


class _Seated:
    def __init__(self, request: Request, tables: Tables) -> None:
        self.request = request
        self.name = {player.id: player.name for player in request.players}
        self.pin = {player.id: player.pin for player in request.players}
        self.together = set(map(frozenset, request.together))
        self.number = {
            player: number
            for number, table in zip(request.numbers, tables, strict=True)
            for player in table
        }

    def repeats(self) -> int:
        met = {
            pair
            for heat in self.request.history
            for table in heat
            for group in self._sharing(table).values()
            for pair in combinations(sorted(group), 2)
        }
        return len(met)

    def pins(self) -> Iterator[Breach]:
        for player in self.request.players:
            number = self.number.get(player.id)
            if number is not None and player.pin not in (None, number):
                rule: Rule = "pin" if player.pin in self.request.numbers else "pin-to-no-table"
                yield Breach(rule, (player.name,), number, player.pin)

    def parted(self) -> Iterator[Breach]:
        for a, b in self._playing(self.request.together):
            if self.number[a] != self.number[b]:
                yield Breach("together", self._names((a, b)), self.number[a], self.number[b])

    def joined(self) -> Iterator[Breach]:
        for a, b in self._playing(self.request.apart):
            if self.number[a] == self.number[b]:
                yield Breach("apart", self._names((a, b)), self.number[a])

    def seeds(self) -> Iterator[Breach]:
        best = self._seeds()[: len(self.request.numbers)]
        for number, group in self._sharing(best).items():
            yield Breach("seeds", self._names(group), number)

    def top_seed(self) -> Iterator[Breach]:
        for best in self._seeds()[:1]:
            number, first = self.number[best], self.request.numbers[0]
            if number != first and self.request.seeds[0].pin != number:
                yield Breach("top-seed", (self.name[best],), number, first)

    def families(self) -> Iterator[FamilyBreach]:
        for family, members in self.request.families.items():
            sharing = {
                number: self._names(group)
                for number, group in self._sharing(members).items()
                if not self._asked_to_share(group, number)
            }
            if sharing:
                yield FamilyBreach(family, sharing, len(members), len(self.request.numbers))

    def _asked_to_share(self, group: list[int], number: int) -> bool:
        """Whether pins and pairs put all of these at this table, which then needs no note."""
        joined = [player for player in group if self.pin[player] == number] or group[:1]
        for player in joined:
            joined += [p for p in group if p not in joined and {player, p} in self.together]
        return len(joined) == len(group)

    def _seeds(self) -> list[int]:
        return [player.id for player in self.request.seeds if player.id in self.number]

    def _names(self, players: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.name[player] for player in players)

    def _playing(self, pairs: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        for a, b in pairs:
            if a != b and all(p in self.number and p in self.name for p in (a, b)):
                yield a, b

    def _sharing(self, players: Iterable[int]) -> dict[int, list[int]]:
        """Those of `players` who sit with another of them, by table number."""
        groups: dict[int, list[int]] = {}
        for player in players:
            if player in self.number:
                groups.setdefault(self.number[player], []).append(player)
        return {number: group for number, group in sorted(groups.items()) if len(group) > 1}
