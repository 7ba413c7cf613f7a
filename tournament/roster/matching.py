"""Finding people by names that are not typed exactly."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tournament.core.names import plain


class NameIndex:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)

    def near(self, name: str) -> list[str]:
        return []


class Match(NamedTuple):
    index: int  # type: ignore[assignment]
    exact: bool


class Finder:
    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = [" " + plain(text) for text in texts]

    def find(self, query: str) -> list[Match]:
        words = [" " + word for word in plain(query).split()]
        return [Match(i, True) for i, t in enumerate(self._texts) if all(w in t for w in words)]
