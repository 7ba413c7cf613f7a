"""Finding a name in free text, whatever its case, accents, niqqud, punctuation or spacing."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from tournament.core.names import FORGOTTEN, name_key

_HEBREW_PREFIXES = "בהוכלמש"


class _Word(NamedTuple):
    key: str
    start: int
    end: int


class Mentions:
    """Finds any of some phrases, as whole words, except within a phrase that is `spared`."""

    def __init__(self, phrases: Iterable[str], spared: "Mentions | None" = None) -> None:
        self._spared = spared
        self._keys = {"".join(word.key for word in _words(phrase)) for phrase in phrases} - {""}
        self._longest = max(map(len, self._keys), default=0) + len("es")

    def within(self, text: str) -> bool:
        return any(self._spans(text))

    def scrubbed(self, text: str) -> str:
        """The text with one "(forgotten)" for each run of mentions."""
        kept, position = "", 0
        for start, end in self._spans(text):
            between = text[position:start]
            if not kept or between.strip(" ,-"):
                kept += between + FORGOTTEN
            position = max(position, end)
        return kept + text[position:]

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        for start, end in self._matches(text):
            spared = self._spared._matches(text) if self._spared else ()
            if not any(first <= start and end <= last for first, last in spared):
                yield start, end

    def _matches(self, text: str) -> Iterator[tuple[int, int]]:
        words = _words(text)
        for index, first in enumerate(words):
            run = ""
            for last in words[index:]:
                run += last.key
                if len(run) > self._longest:
                    break
                if self._keys & ({run} if last.key == "s" else _stems(run)):
                    yield first.start, last.end


def parts_of(names: Iterable[str]) -> set[str]:
    """The words by which someone might be called for short. An initial is too little."""
    return {word.key for name in names for word in _words(name) if len(word.key) > 1}


def _stems(key: str) -> set[str]:
    """The word, and what is left without the plural of "the Adlers" or a Hebrew "to" or "and"."""
    bare = key[1:] if key[0] in _HEBREW_PREFIXES else key
    stems = {bare, key.removesuffix("s"), key.removesuffix("es")}
    return {key} | {stem for stem in stems if len(stem) > 2}


def _words(text: str) -> list[_Word]:
    text = text.replace(FORGOTTEN, " " * len(FORGOTTEN))

    def kind(index: int) -> int | str | None:
        category = unicodedata.category(text[index])
        if category in ("Lo", "So") and unicodedata.east_asian_width(text[index]) == "W":
            return index  # Chinese has no spaces, so each character stands alone.
        return "letter" if category[0] in "LMN" or category == "So" else None

    runs = (list(run) for found, run in groupby(range(len(text)), kind) if found is not None)
    return [_Word(name_key(text[run[0] : run[-1] + 1]), run[0], run[-1] + 1) for run in runs]
