"""Grades, classes and ages as people write them."""

import re
from functools import lru_cache

from tournament.core.grades import GRADES
from tournament.core.names import tidy
from tournament.spelling.vocabulary import simplified, words

_MARK = re.compile(r"\d+(?:[.,]\d+)?(?: ?%| ?/ ?\d{2,}(?:\.0+)?)?|[A-F][+*−-]?", re.IGNORECASE)
_CLASS = re.compile(
    r"(\d{1,2}|k)(?: o)? [^\W\d]|([א-ת]{1,2}|k|\d{1,2}) \d|(c[pem](?: \d)?) [^\W\d]"
)
OLDEST = 120


def normalise_grade(text: str) -> str | None:
    """One of `GRADES` where the text names one, else the text as typed."""
    return known_grade(text) or tidy(text) or None


@lru_cache(maxsize=1024)
def known_grade(text: str) -> str | None:
    text = re.sub(r"(?<=\d)[.,]0+$", "", tidy(text))
    if text in ("-1", "-2"):  # School systems count down from kindergarten, which is 0.
        return "PK"
    if re.search(r"\d[.,]\d|%|^-\d", text) or words("grades", "room_words").begin(text):
        return None
    if words("grades", "grade_words").within(text):
        text = words("grades", "endings").removed_from(text)
    for noise in ("grade_words", "class_words", "filler"):
        text = words("grades", noise).removed_from(text)
    if re.fullmatch(r"\d{1,2}", text):
        return GRADES[int(text) + 1] if int(text) + 1 < len(GRADES) else None
    return next((grade for grade in GRADES if words("grades", "grades", grade).cover(text)), None)


def grade_within(text: str) -> str | None:
    """The one grade in a text such as "3rd - Mrs. Fox" or "Gimel (grade 3)"."""
    found = set(map(known_grade, re.split(r" [-–] |[()/,]", text[:100]))) - {None}
    return known_grade(text) or (found.pop() if len(found) == 1 else None)


def grade_of_class(text: str) -> str | None:
    """The grade in a class's name such as "4B" or "ג2"."""
    name = words("grades", "class_words").removed_from(text)
    found = None if words("grades", "endings").within(name) else _CLASS.fullmatch(name)
    return known_grade(found[1] or found[2] or found[3]) if found else None


def class_of(grade: str, parallel: str) -> str:
    """A class's name from its two halves as typed: "4B", "ג2", "3-2" or "CE2 A"."""
    short = words("grades", "class_words").removed_from(grade).replace(" ", "")
    if re.fullmatch(r"c[pem]\d?", short):
        return f"{short.upper()} {parallel}"
    year = short if re.fullmatch("[א-ת]{1,2}", short) else normalise_grade(grade) or ""
    return f"{year}-{parallel}" if (year[-1:] + parallel).isdigit() else year + parallel


def is_class_name(text: str) -> bool:
    return bool(_CLASS.fullmatch(simplified(text))) and not known_grade(text)


def is_mark(text: str) -> bool:
    return bool(_MARK.fullmatch(text)) and not known_grade(text)


def read_age(text: str) -> int | None:
    number = words("cells", "years_old").removed_from(re.sub(r"[.,]\d+|½| 1/2", "", text))
    return int(number) if re.fullmatch(r"\d{1,3}", number) and 0 < int(number) <= OLDEST else None
