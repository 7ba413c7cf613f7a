"""Telling which part of a name each of the chosen columns holds."""

from tournament.core.names import plain
from tournament.roster.cells.names import CellStyle, read_people
from tournament.roster.columns.table import Table, share
from tournament.spelling.vocabulary import words

NAME_PARTS = ("given", "surname")


def name_roles(table: Table, columns: list[int]) -> dict[int, str]:
    fields = {column: table.headings[column].field for column in columns}
    parts = {column: field for column, field in fields.items() if field in NAME_PARTS and field}
    givens = [column for column in parts if parts[column] == "given"]
    surnames = [column for column in parts if parts[column] == "surname"]
    wholes = [column for column in columns if column not in parts]
    families = [c for c, heading in enumerate(table.headings) if heading.field == "family"]
    if givens and surnames:
        slots = {table.headings[column].slot for column in givens}
        wholes = [column for column in wholes if table.headings[column].slot not in slots]
        # What stands between a given name and its surname is a middle name.
        wholes = [
            column for column in wholes if (column - 1, column + 1) != (givens[0], surnames[0])
        ]
    elif (
        givens and len(wholes) in (1, len(givens)) and not repeats_columns(table, givens[0], wholes)
    ):
        if all(fields[column] in ("name", "names") for column in wholes):  # Nom and Prénom.
            return parts | dict.fromkeys(wholes, "surname")
    elif surnames and wholes and not repeats_columns(table, surnames[0], wholes):
        short = all(is_single_words(table, column) for column in wholes)
        if short or len({table.headings[column].owner for column in columns}) == 1:
            return parts | dict.fromkeys(wholes, "given")  # Nombre and Apellido.
    if families and not surnames:
        if givens and not wholes:
            return parts | {families[0]: "surname"}
        if all(_is_given_name(table, column) for column in wholes):
            return dict.fromkeys(wholes, "given") | {families[0]: "surname"}
    if not wholes:
        return parts
    kept = [c for c in wholes if not _is_alias(table, c, wholes)]
    return (parts if givens and surnames else {}) | {c: _whole_role(table, c) for c in kept}


def is_single_words(table: Table, column: int) -> bool:
    listed = (
        read_people(value, CellStyle(several=True, given=True)) for value in table.sample(column)
    )
    firsts = [people[0].name for people in listed if people]
    return not firsts or share(firsts, lambda name: " " not in name) >= 0.5


def _is_given_name(table: Table, column: int) -> bool:
    heading = table.headings[column]
    siblings = heading.owner == "children" or heading.slot is not None
    may_be = siblings or words("headers", "name_or_given").cover(heading.text)
    return may_be and is_single_words(table, column)


def _is_alias(table: Table, column: int, wholes: list[int]) -> bool:
    """Such as "Sortable name" after "Name"."""
    slot = table.headings[column].slot
    earlier = [other for other in wholes if other < column and table.headings[other].slot == slot]
    return slot is None and repeats_columns(table, column, earlier, least=0.8)


def repeats_columns(table: Table, column: int, others: list[int], least: float = 0.5) -> bool:
    """Whether the column's words are mostly there already in the other columns."""
    rows = [row for row in table.rows[:100] if row.cell(column)]
    repeated = sum(
        set(plain(row.cell(column)).split()) <= set(plain(" ".join(map(row.cell, others))).split())
        for row in rows
    )
    return repeated > len(rows) * least


def _whole_role(table: Table, column: int) -> str:
    heading = table.headings[column]
    values = table.sample(column)
    plural = heading.field in ("names", "members") or (
        heading.owner == "children" and heading.field in (None, "attending")
    )
    if heading.field == "surname_first" or is_surname_first(values, unless_lists=plural):
        return "surname_first"
    return "names" if plural else "name"


def is_surname_first(values: list[str], *, unless_lists: bool = False) -> bool:
    pairs = [value.split(",") for value in values if value.count(",") == 1]
    turned = sum(min(len(left.split()), len(right.split())) == 1 for left, right in pairs)
    if unless_lists:
        return len(pairs) == len(values) > 2 and turned > len(values) / 2
    # "Ben Ami, Tova Leah" could be two people, but not in a column that is all written so.
    return turned > len(values) / 2 or (turned > 0 and len(pairs) >= len(values) * 0.8)
