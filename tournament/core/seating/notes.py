"""How good a seating is, and which rules it does not meet, in plain words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from tournament.core.seating.request import Request, Tables
from tournament.core.words import counted, listed

MOST_NOTES = 3
"""More than this about one rule are summed up."""


@dataclass(frozen=True)
class Review:
    quality: str
    """Such as "Nobody meets twice."; empty outside the heats."""
    notes: tuple[str, ...]


def review(request: Request, tables: Tables) -> Review:
    """Judge any tables, drawn or changed by hand. They are numbered by `request.numbers`."""
    seated = _Seated(request, tables)
    notes = (
        *_summed_up(seated.pins(), "pinned players are not at their tables"),
        *_summed_up(seated.parted(), "pairs marked together are at different tables"),
        *_summed_up(seated.joined(), "pairs marked apart share a table"),
        *_summed_up(seated.seeds(), "tables have more than one top seed"),
        *seated.top_seed(),
        *_summed_up(seated.families(), "families have members who share a table"),
    )
    return Review(seated.quality() if request.heats_left else "", notes)


def _summed_up(notes: Iterable[str], rest: str) -> list[str]:
    kept = list(notes)
    if len(kept) > MOST_NOTES:
        kept[MOST_NOTES - 1 :] = [f"{len(kept) - MOST_NOTES + 1:,} more {rest}."]
    return kept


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

    def quality(self) -> str:
        met = Counter(
            pair
            for heat in self.request.history
            for table in heat
            for group in self._sharing(table).values()
            for pair in combinations(sorted(group), 2)
        )
        if not met:
            return "Nobody meets twice."
        return f"{counted(len(met), 'pair meets', 'pairs meet')} again."

    def pins(self) -> Iterator[str]:
        for player in self.request.players:
            number = self.number.get(player.id)
            if player.pin is None or number in (None, player.pin):
                continue
            gone = "" if player.pin in self.request.numbers else ", which is not in this round,"
            yield f"{player.name} is pinned to table {player.pin}{gone} but sits at table {number}."

    def parted(self) -> Iterator[str]:
        for pair, here, there in self._playing(self.request.together):
            if here != there:
                yield f"{pair} are marked together but sit at tables {here} and {there}."

    def joined(self) -> Iterator[str]:
        for pair, here, there in self._playing(self.request.apart):
            if here == there:
                yield f"{pair} are marked apart but share table {here}."

    def seeds(self) -> Iterator[str]:
        best = self._seeds()[: len(self.request.numbers)]
        for number, group in self._sharing(best).items():
            yield f"{self._names(group)} are top seeds but share table {number}."

    def top_seed(self) -> Iterator[str]:
        for best in self._seeds()[:1]:
            number, first = self.number[best], self.request.numbers[0]
            if number != first and self.request.seeds[0].pin != number:
                yield f"{self.name[best]} is the top seed but sits at table {number}, not {first}."

    def families(self) -> Iterator[str]:
        tables = len(self.request.numbers)
        for family, members in self.request.families.items():
            shared = [
                f"{self._names(group)} share table {number}"
                for number, group in self._sharing(members).items()
                if not self._asked_to_share(group, number)
            ]
            if shared and len(members) > tables > 1:
                yield (
                    f"The {family} family has {len(members):,} players "
                    f"for {tables:,} tables, so some sit together."
                )
            elif shared:
                yield f"In the {family} family, {listed(shared, most=3)}."

    def _asked_to_share(self, group: list[int], number: int) -> bool:
        """Whether pins and pairs put all of these at this table, which then needs no note."""
        joined = [player for player in group if self.pin[player] == number] or group[:1]
        for player in joined:
            joined += [p for p in group if p not in joined and {player, p} in self.together]
        return len(joined) == len(group)

    def _seeds(self) -> list[int]:
        return [player.id for player in self.request.seeds if player.id in self.number]

    def _names(self, players: Iterable[int]) -> str:
        return listed(self.name[player] for player in players)

    def _playing(self, pairs: Iterable[tuple[int, int]]) -> Iterator[tuple[str, int, int]]:
        for a, b in pairs:
            if a != b and all(p in self.number and p in self.name for p in (a, b)):
                yield self._names((a, b)), self.number[a], self.number[b]

    def _sharing(self, players: Iterable[int]) -> dict[int, list[int]]:
        """Those of `players` who sit with another of them, by table number."""
        groups: dict[int, list[int]] = {}
        for player in players:
            if player in self.number:
                groups.setdefault(self.number[player], []).append(player)
        return {number: group for number, group in sorted(groups.items()) if len(group) > 1}
