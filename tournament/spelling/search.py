"""Finding names as they are typed into a search box."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tournament.core.names import plain, same_name

SHORTEST_WITH_A_TYPO = 4
_plain_word = lru_cache(maxsize=16384)(plain)


def plain_words(text: str) -> str:
    """As `plain`, but quicker over a list, whose words repeat."""
    return " ".join(filter(None, map(_plain_word, text.split())))


def words_of(text: str) -> list[str]:
    return plain_words(text).split()


def is_whole_name(typed: str) -> bool:
    """As "Noah Gold" and "Ann Lee" are, and "noah", "Noah G" and "noah gol" are not."""
    words = typed.split()
    if len(words) < 2 or len(plain(words[0])) < 2:
        return False
    return len(plain(words[-1])) >= (4 if words[-1].islower() else 3)


def same_words(one: str, other: str) -> bool:
    """Whether they are one name, whichever part comes first."""
    return same_name(one, other) or sorted(plain(one).split()) == sorted(plain(other).split())


class Hit(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nobody needs here.
    exact: bool
    """Each typed word begins a word of the text."""


class NameSearch:
    """Search as you type."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = [f" {plain_words(text)} " for text in texts]

    def find(self, query: str) -> list[Hit]:
        """The best first; everything, in order, for an empty query."""
        typed = plain(query[:200]).split()
        slips = dict.fromkeys(range(len(self._texts)), 0)
        for word in typed:
            slips = self._narrowed(slips, word)
        whole, opening = [f" {word} " for word in typed], " " + " ".join(typed)

        def rank(index: int) -> tuple[int, int, bool]:
            text = self._texts[index]
            return slips[index], -sum(map(text.__contains__, whole)), not text.startswith(opening)

        return [Hit(index, not slips[index]) for index in sorted(slips, key=rank)]

    def _narrowed(self, slips: dict[int, int], word: str) -> dict[int, int]:
        """The texts that also fit `word`. A mid-word match costs 1, and the one typo 100."""
        typo = _one_typo(word) if slips else None
        start, inner = " " + word, len(word) > 1 and not word.isdigit()
        kept = {}
        for index, cost in slips.items():
            text = self._texts[index]
            if start in text:
                kept[index] = cost
            elif inner and word in text:
                kept[index] = cost + 1
            elif typo and cost < 100 and typo.search(text):
                kept[index] = cost + 100
        return kept


def _one_typo(word: str) -> re.Pattern[str] | None:
    """Finds a word that begins like this one but for a wrong, extra, missing or swapped letter."""
    if not 3 <= len(word) <= 30 or not word.isalpha():
        return None
    forms = []
    for at in range(len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        forms += [
            rf"{head}\S?{tail}",
            f"{head}.{letter}{tail}",
            head + tail[:1] + letter + tail[1:],
        ]
    # Three letters with a typo would begin too many words, so they must make a whole one.
    return re.compile(f" (?:{'|'.join(forms)}){' ' if len(word) < SHORTEST_WITH_A_TYPO else ''}")
