"""What a column's header says about it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tournament.core.names import tidy
from tournament.spelling.vocabulary import simplified, vocabulary

NAME_FIELDS = ("surname_first", "full_name", "given", "surname", "names", "name", "members")
PLAYER_OWNERS = ("children", "child", "attendee")
CLASS_FIELDS = ("class", "grade_or_class", "group")

_LONGEST_PHRASE = 5
_MOST_SLOTS = 20
_ARTICLE = "ה"
# A possessive, a question's number, a garbled byte-order mark, and a # that is not "number".
_NOISE = re.compile(r"(?i)['’]s\b|^Q?\d+[.):] |^.».|^#+(?! of )(?=.)|#(?= ?\d)")


class Heading(NamedTuple):
    text: str
    field: str | None = None
    """A key of `fields` in headers.toml."""
    owner: str | None = None
    """A key of `owners` there."""
    slot: int | None = None
    """The 2 of "Child 2"; 0 for "another child"."""
    certain: bool = False
    """Every word was understood."""
    tags: frozenset[str] = frozenset()

    @property
    def recognised(self) -> bool:
        return self.certain and bool(self.field or self.owner)

    @property
    def about_an_adult(self) -> bool:
        return self.owner in ("adult", "outsider")


@lru_cache(maxsize=2048)
def read_heading(text: str) -> Heading:
    text = tidy(text[:300])
    wording = _NOISE.sub("", text).replace("#", " number ")
    # Advice in brackets, such as "(no nicknames please)", does not say what the column is.
    wording = re.sub(r"\([^()]{4,}\)", lambda b: "" if "?" in _tags(b[0]) else b[0], wording)
    tags = _tags(wording)
    numbers = [int(tag) for tag in tags if tag.isdecimal() and 0 < int(tag) <= _MOST_SLOTS]
    slot = numbers[0] if numbers else 0 if "another" in tags else None
    owner = next((owner for owner in _phrases_by_tag("owners") if owner in tags), None)
    certain = {"?", "alias"}.isdisjoint(tags)
    return Heading(text, _field(set(tags), owner), owner, slot, certain, frozenset(tags))


def _field(tags: set[str], owner: str | None) -> str | None:
    found = [field for field in _phrases_by_tag("fields") if field in tags]
    if not found:
        return None
    if found[0] in ("id", "serial", "name", "order") and tags & {"family", "account", "order"}:
        return "surname" if found[:2] == ["name", "family"] else "account"
    if found[0] == "status" and "attending" in tags:  # "RSVP status"
        return "attending"
    if found[0] == "serial" and owner:
        return "id"
    if found[0] == "name" and owner not in PLAYER_OWNERS:  # "Name of class"
        return next((field for field in found if field in (*CLASS_FIELDS, "division")), "name")
    if {"given", "surname"} <= tags and found[0] == "given":
        return "full_name"
    return found[0]


def _tags(text: str) -> list[str]:
    """A tag for each phrase, a number for each ordinal, and "?" for each unknown word."""
    tagged = list(_phrases(simplified(text).split()))
    tags = [tag for tag, _ in tagged]
    for at, (_, phrase) in enumerate(tagged[:-1]):
        if phrase == ["first"] and tags[at + 1] in PLAYER_OWNERS:  # Not a first name.
            tags[at] = "1"
    return tags


def _phrases(parts: list[str]) -> Iterator[tuple[str, list[str]]]:
    at = 0
    while at < len(parts):
        for length in range(min(_LONGEST_PHRASE, len(parts) - at), 0, -1):
            if tag := _look_up(parts[at : at + length]):
                yield tag, parts[at : at + length]
                break
        else:
            yield from ((tag, [parts[at]]) for tag in _unknown_word(parts[at]))
        at += length


def _look_up(parts: list[str]) -> str | None:
    whole, stems = _dictionary()
    for phrase in ("".join(parts), "".join(part.removeprefix(_ARTICLE) for part in parts)):
        if phrase in whole:
            return whole[phrase]
        for cut in range(len(phrase), max(len(phrase) - len(parts[-1]), len(phrase) - 6), -1):
            if phrase[:cut] in stems:
                return stems[phrase[:cut]]
    return None


def _unknown_word(word: str) -> list[str]:
    """A number stands for itself, and "studentname" is two words run together."""
    if word.isdecimal():
        return [word]
    whole, _ = _dictionary()
    for cut in range(4, len(word) - 1):
        halves = [whole.get(half, "filler") for half in (word[:cut], word[cut:])]
        if "filler" not in halves:
            return halves
    return ["?"]


def _phrases_by_tag(table: str) -> dict[str, str]:
    return vocabulary(dict[str, str], "headers", table)


@cache
def _dictionary() -> tuple[dict[str, str], dict[str, str]]:
    """The tag of each whole phrase, and of each stem."""
    whole: dict[str, str] = {}
    stems: dict[str, str] = {}
    for table in ("fields", "owners", "other", "ordinals"):
        for tag, phrases in _phrases_by_tag(table).items():
            for phrase in phrases.split(","):
                kind = stems if phrase.endswith("*") else whole
                kind.setdefault(simplified(phrase).replace(" ", ""), tag)
    return whole, stems


def may_hold_names(heading: Heading) -> bool:
    bare = (
        heading.field in (None, "attending") and heading.owner in PLAYER_OWNERS and heading.certain
    )
    return bare or heading.field in NAME_FIELDS
