"""Telling from a status, a role or a name that a row is not a player."""

import re
from functools import lru_cache

from tournament.roster.cells.markers import CROSS
from tournament.roster.skips import Exclusion
from tournament.spelling.vocabulary import simplified, vocabulary, words

_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")


@lru_cache(maxsize=1024)
def exclusion_in(text: str, *, whole: bool = False) -> Exclusion | None:
    """Why these words rule someone out. With `whole`, they must say nothing else."""
    text = words("cells", "arrived").removed_from(text)
    for reason in Exclusion:
        phrases = words("cells", "skip", reason.name.lower())
        # A "Staff child" plays.
        a_player = reason is Exclusion.STAFF and words("cells", "player").within(text)
        if phrases.cover(text) or (not whole and not a_player and phrases.within(text)):
            return reason
    return None


@lru_cache(maxsize=1024)
def exclusion_under(header: str, field: str | None, value: str) -> Exclusion | None:
    """Why a cell in a column of statuses, roles, or yes and no rules someone out."""
    codes = vocabulary(dict[str, list[str]], "cells", "inactive_codes")
    if value in codes.get(simplified(header), ()):
        return Exclusion.INACTIVE
    if field == "gone" and (words("cells", "yes").begin(value) or _DATE.match(value)):
        return exclusion_in(header) or Exclusion.INACTIVE
    # A status of 0 is a code, and often the one for a current pupil.
    asks = field == "attending" or (words("cells", "reply").cover(header) and not value.isdigit())
    if asks and _is_no(value):
        active = words("cells", "active").within(header)
        return Exclusion.INACTIVE if active else Exclusion.CANCELLED
    reason = exclusion_in(value, whole=field == "notes")
    # "Yes, with his father" answers a question, and is nobody's role.
    return None if reason is Exclusion.STAFF and field in ("attending", "notes") else reason


def _is_no(value: str) -> bool:
    said = words("cells", "no").begin(value) and not words("cells", "no_answer").begin(value)
    return said or bool(CROSS.match(value))


def is_doubtful(text: str) -> bool:
    return words("cells", "doubtful").within(text)


def is_total(text: str) -> bool:
    return words("cells", "total").begin(text)


def is_nobody(name: str) -> bool:
    """A row of sums, a gradebook's row of points, or a test student."""
    return (
        is_total(name)
        or words("cells", "not_a_person").cover(name.lstrip("0123456789"))
        or words("cells", "test_account").within(name)
    )
