"""Past champions, pasted as lines of a year and a name."""

import re

from tournament.core.errors import DreidelError
from tournament.core.names import MAX_LENGTH, tidy
from tournament.roster.cells.markers import split_marker, without_symbols
from tournament.roster.cells.name_checks import looks_like_name
from tournament.roster.cells.names import split_names
from tournament.spelling.vocabulary import words

_YEAR = re.compile(r"(?<!\d)(\d{4})(?: ?[-–/] ?(?:\d{4}|\d{1,2})|[.,]0+)?(?!\d)")
_YEAR_IN_LETTERS = re.compile(r"(?<!\w)(?:ה['׳]?)?(ת[שת][א-ת]?[\"״][א-ת])(?!\w)")
_LETTER_VALUES = dict(
    zip(
        "אבגדהוזחטיכלמנסעפצקרשתךםןףץ",
        [*range(1, 10), *range(10, 100, 10), *range(100, 500, 100), 20, 40, 50, 80, 90],
        strict=True,
    )
)
_SAME_WINTER = (0, 3760, 3761)


def read_champions(text: str) -> list[tuple[str, str]]:
    """A year and a name for each champion. Of a season such as 2019-20, the first year."""
    champions: list[tuple[str, str]] = []
    for number, typed in enumerate(text.splitlines(), 1):
        line = _YEAR_IN_LETTERS.sub(_in_digits, "\t".join(map(tidy, typed.split("\t"))))
        years = _YEAR.findall(line)
        heading = not champions and words("cells", "champions_header").within(line)
        if not any(map(str.isalnum, line)) or (heading and len(years) != 1):
            continue
        if not years:
            raise _unreadable(number, line, "has no year")
        if any(abs(int(year) - int(years[0])) not in _SAME_WINTER for year in years):
            raise _unreadable(number, line, "has more than one year")
        rest = _YEAR.sub("\t", line)
        if words("cells", "no_contest").begin(rest) or re.fullmatch(r"[\s:]*[-–—?]+\s*", rest):
            continue
        names = _names(rest)
        if not names or any(len(name) > MAX_LENGTH or not looks_like_name(name) for name in names):
            raise _unreadable(number, line, "has no name that can be read")
        champions += [(years[0], name) for name in names]
    if not champions:
        raise DreidelError("There is no champion here. Write a line such as “2019 Miriam Adler”.")
    return champions


def _in_digits(year: re.Match[str]) -> str:
    return str(5000 + sum(_LETTER_VALUES.get(letter, 0) for letter in year[1]))


def _names(text: str) -> list[str]:
    text = re.sub(r"\([^()]*\)|\[\s*\]", "", text)
    cells = [without_symbols(split_marker(cell.strip())[1]) for cell in re.split("\t| / ", text)]
    cells = [cell.strip(' :,;|"-–—').lstrip(".) ") for cell in cells]
    cells = [cell for cell in cells if any(map(str.isalpha, cell))]
    if len(cells) == 2 and not all(" " in cell for cell in cells):
        cells = [" ".join(cells)]  # A given name and a surname.
    return [name for cell in cells for name in split_names(cell)]


def _unreadable(number: int, line: str, cause: str) -> DreidelError:
    return DreidelError(
        f"Line {number}, “{tidy(line)[:60]}”, {cause}. Write it like “2019 Miriam Adler”."
    )
