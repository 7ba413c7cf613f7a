"""Telling from a status, a role or a name that a row is not a player."""

import re
from functools import lru_cache

from tournament.roster.vocabulary import simplified, vocabulary, words

DECEASED, CANCELLED, INACTIVE, STAFF = vocabulary("cells")["skip"]
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")


@lru_cache(maxsize=1024)
def reason_in(text: str, *, whole: bool = False) -> str | None:
    """Why these words rule someone out. With `whole`, they must say nothing else."""
    for reason in vocabulary("cells")["skip"]:
        phrases = words("cells", "skip", reason)
        found = phrases.cover(text) if whole else phrases.within(text)
        if found and not (reason == STAFF and words("cells", "player").within(text)):
            return str(reason)
    return None


@lru_cache(maxsize=1024)
def reason_under(header: str, field: str | None, value: str) -> str | None:
    """Why a cell in a column of statuses, roles, or yes and no rules someone out."""
    if value in vocabulary("cells")["inactive_codes"].get(simplified(header), ()):
        return str(INACTIVE)
    if field == "gone" and (words("cells", "yes").begin(value) or _DATE.match(value)):
        return reason_in(header) or INACTIVE
    if field == "attending" and words("cells", "no").begin(value):
        return str(INACTIVE if words("cells", "active").within(header) else CANCELLED)
    reason = reason_in(value)
    # "Yes, with his father" answers a question, and is nobody's role.
    return None if reason == STAFF and field == "attending" else reason


def is_doubtful(text: str) -> bool:
    return words("cells", "doubtful").within(text)


def is_total(text: str) -> bool:
    return words("cells", "total").begin(text)


def is_nobody(name: str) -> bool:
    """A row of sums, a gradebook's row of points, or a test student."""
    return is_total(name) or words("cells", "not_a_person").cover(name.lstrip("0123456789"))
