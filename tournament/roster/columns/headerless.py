"""Telling the columns of a table that have no header by what they hold."""

from itertools import pairwise

from tournament.roster.cells.name_checks import is_plainly_name
from tournament.roster.cells.statuses import exclusion_in
from tournament.roster.columns.table import Table, share
from tournament.spelling.grades import is_class_name, known_grade
from tournament.spelling.vocabulary import words

_MOST = 0.6


def guess_roles(table: Table) -> dict[int, str]:
    """No name among the roles means that there is none, or that two columns could be it."""
    if table.width == 1 and not table.headings:
        return {0: "name"}
    roles: dict[int, str] = {}
    named: dict[int, list[str]] = {}
    for column in range(table.width):
        if column < len(table.headings) and any(map(str.isalpha, table.headings[column].text)):
            continue
        values = table.sample(column)
        if share(values, known_grade) > _MOST:
            if named and not _counts_rows(values):
                roles[column] = "grade"
        elif share(values, is_class_name) > 0.5:
            roles[column] = "class"
        elif share(values, _is_status) > _MOST:
            roles[column] = "status"
        elif share(values, _is_name) > 0.5 and len(values) * 2 >= min(len(table.rows), 200):
            named[column] = values
    kinds = list(roles.values())
    roles = {column: role for column, role in roles.items() if kinds.count(role) == 1}
    return _name_roles(named) | ({} if table.headings else roles)


def _name_roles(named: dict[int, list[str]]) -> dict[int, str]:
    full = [c for c, values in named.items() if share(values, lambda value: " " in value) > 0.5]
    # A school, a teacher or a gender comes again and again. So may the surname of a pair.
    varied = [c for c, values in named.items() if len(set(values)) * 2 > len(values)]
    columns = varied if varied and (full or len(named) > 2) else list(named)
    match [column for column in columns if column in full] or columns:
        case [column]:
            return {column: "name"}
        case [first, second] if second == first + 1 and first not in full:
            capitals = [share(named[column], str.isupper) > _MOST for column in (first, second)]
            parts = ("surname", "given") if capitals == [True, False] else ("given", "surname")
            return dict(zip((first, second), parts, strict=True))
    return {}


def _is_name(value: str) -> bool:
    return len(value) > 1 and is_plainly_name(value)


def _counts_rows(values: list[str]) -> bool:
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 6]
    return numbers[:4] == [1, 2, 3, 4] and all(a < b for a, b in pairwise(numbers))


def _is_status(value: str) -> bool:
    return words("cells", "player").cover(value) or bool(exclusion_in(value, whole=True))
