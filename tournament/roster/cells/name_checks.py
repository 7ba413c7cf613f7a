"""Whether a text is a name, by tests from lenient to strict."""

import re

from tournament.roster.cells.households import household_in
from tournament.roster.cells.markers import EMAIL, split_marker, without_symbols
from tournament.spelling.vocabulary import words

_NOT_IN_NAMES = re.compile(r"[{}=<>@|\\_:!?;$%#]|\d\D")
_AFTER_A_NAME = re.compile(r"[,;(]| [-–] | \S{0,64}[\d@]")
_MOST_WORDS = 6


def looks_like_name(text: str) -> bool:
    parts = text.split()
    sentence = len(parts) > 2 and parts[0].istitle() and parts[-1].islower() and parts[-2].islower()
    return (
        any(map(str.isalpha, text))
        and len(parts) <= _MOST_WORDS
        and not sentence
        and not _NOT_IN_NAMES.search(re.sub(r" \d+$", "", text))
        and not words("cells", "chatter").within(text)
    )


def is_sentence(text: str) -> bool:
    """Too plainly a remark to pass even under a header that promises names."""
    return text.count(" ") > 2 and not text.istitle() and words("cells", "chatter").within(text)


def could_be_name(value: str) -> bool:
    """A lenient test, for a value under a header that promises names."""
    return (
        any(map(str.isalpha, value))
        and not EMAIL.search(value)
        and not any(words("cells", answer).cover(value) for answer in ("yes", "no"))
    )


def is_plainly_name(value: str) -> bool:
    """A strict test, for a value with no such header. A marker and a closing note may be there."""
    text = without_symbols(split_marker(value)[1])
    household = household_in(text)
    name = household.surname if household and household.certain else text
    name = _AFTER_A_NAME.split(name)[0].strip()
    return could_be_name(name) and looks_like_name(name) and not re.search(r"[^\s\d]\d", name)
