"""Matching text against the lists of words in `data/vocabulary/`."""

import re
from functools import cache, lru_cache, reduce
from operator import getitem
from typing import TypeVar, cast

from tournament.core.names import plain, tidy
from tournament.resources import read_toml

T = TypeVar("T")
_BREAKS = re.compile(r"(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)|['’_]|(?<=[A-Za-z]{2})\.")
_SIMPLE = re.compile(r"[A-Za-zא-ת]+(?: [A-Za-zא-ת]+)*|[0-9]+")
_HEBREW_WORD = re.compile(r"\b(?=[א-ת]{2})")


def vocabulary(shape: type[T], file: str, *keys: str) -> T:
    """What stands under `keys` in a file, which the caller knows to be a `shape`."""
    return cast(T, reduce(getitem, keys, read_toml(f"vocabulary/{file}.toml")))


@lru_cache(maxsize=4096)
def simplified(text: str) -> str:
    """Lower-case words and numbers with one space between: the form that `Words` match."""
    if _SIMPLE.fullmatch(text):
        return text.lower()
    return " ".join(re.findall(r"\w+", plain(_BREAKS.sub(" ", tidy(text[:300])))))


def _pattern(phrase: str) -> str:
    ending = r"\w*" if phrase.endswith("*") else ""
    return _HEBREW_WORD.sub("ה?", simplified(phrase)).replace(" ", " ?") + ending


class Words:
    """One list of phrases."""

    def __init__(self, phrases: str) -> None:
        longest_first = sorted(map(str.strip, phrases.split(",")), key=len, reverse=True)
        self.pattern = re.compile(rf"\b(?:{'|'.join(map(_pattern, longest_first))})\b")

    def within(self, text: str) -> bool:
        return bool(self.pattern.search(simplified(text)))

    def begin(self, text: str) -> bool:
        return bool(self.pattern.match(simplified(text)))

    def cover(self, text: str) -> bool:
        return bool(self.pattern.fullmatch(simplified(text)))

    def removed_from(self, text: str) -> str:
        return " ".join(self.pattern.sub("", simplified(text)).split())


@cache
def words(file: str, *keys: str) -> Words:
    return Words(vocabulary(str, file, *keys))
