"""Telling the columns of a table that has no header by what they hold."""

from itertools import pairwise

from tournament.roster.cells.name_checks import is_plainly_name
from tournament.roster.cells.statuses import exclusion_in
from tournament.roster.columns.table import Table, share
from tournament.spelling.grades import is_class_name, known_grade
from tournament.spelling.vocabulary import words

_MOST = 0.7


def guess_roles(table: Table) -> dict[int, str]:
    """No name among the roles means that there is none, or that two columns could be it."""
    if table.width == 1:
        return {0: "name"}
    roles: dict[int, str] = {}
    full: list[int] = []
    single: list[int] = []
    for column in range(table.width):
        values = table.sample(column)
        if share(values, known_grade) > _MOST:
            if (full or single) and not _counts_rows(values):
                roles[column] = "grade"
        elif share(values, is_class_name) > 0.5:
            roles[column] = "class"
        elif share(values, _is_status) > _MOST:
            roles[column] = "status"
        elif share(values, is_plainly_name) > 0.5 and len(values) * 2 >= min(len(table.rows), 200):
            (full if share(values, lambda value: " " in value) > 0.5 else single).append(column)
    kinds = list(roles.values())
    roles = {column: role for column, role in roles.items() if kinds.count(role) == 1}
    if len(full) == 1 or (not full and len(single) == 1):
        roles[(full or single)[0]] = "name"
    elif not full and len(single) == 2 and single[1] == single[0] + 1:
        roles |= {single[0]: "given", single[1]: "surname"}
    return roles


def _counts_rows(values: list[str]) -> bool:
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 6]
    return numbers[:4] == [1, 2, 3, 4] and all(a < b for a, b in pairwise(numbers))


def _is_status(value: str) -> bool:
    return words("cells", "player").cover(value) or bool(exclusion_in(value, whole=True))
