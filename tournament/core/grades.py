"""School grades, and the ranges of them that divisions take."""

import re

from tournament.core.errors import DreidelError

GRADES = ("PK", "K", *map(str, range(1, 14)))


def usual_age(grade: str | None) -> int | None:
    """The grade plus five, counting K as 0."""
    return GRADES.index(grade) + 4 if grade in GRADES else None


def grade_after(grade: str | None, years: int) -> str | None:
    """The grade of a pupil that many years on. Empty past the ends of school; None if unknown."""
    if grade not in GRADES:
        return None
    index = GRADES.index(grade) + years
    return GRADES[index] if 0 <= index < len(GRADES) else ""


def grades_in(span: str | None) -> tuple[str, ...]:
    """The grades meant by "K-2", "5" or "PK,1-3"."""
    found: set[str] = set()
    for part in re.sub(r"PRE-?K", "PK", span.upper()).split(",") if span else ():
        ends = [end.strip() for end in re.split(r"[-–]|\bTO\b", part)]
        places = [GRADES.index(end) for end in ends if end in GRADES]
        if len(places) != len(ends) or len(ends) > 2 or places[0] > places[-1]:
            raise DreidelError(
                f"“{span}” is not a range of grades. Write it youngest first, like K-2 or 3-5; "
                "grades run PK, K, 1 to 13.",
                field="grades",
            )
        found.update(GRADES[places[0] : places[-1] + 1])
    return tuple(grade for grade in GRADES if grade in found)
