"""Choosing, among a header's columns of names, those that name the players."""

import re
from collections import defaultdict

from tournament.core.names import plain
from tournament.core.words import listed
from tournament.roster.finding import (
    Table,
    could_be_name,
    is_plainly_name,
    may_hold_names,
    share,
)
from tournament.roster.vocabulary import simplified, words

_RANKS = {"children": 0, "child": 0, "attendee": 1, None: 2, "respondent": 3}
_PARTS = ("given", "surname")


def choose_names(table: Table, warnings: list[str]) -> dict[int, str]:
    """The role of each column that names players. Empty if there is none, or no telling which."""
    headings = table.headings
    ranked = defaultdict(list)
    for column, heading in enumerate(headings):
        if may_hold_names(heading) and not heading.about_an_adult and _holds_names(table, column):
            vague = heading.field == "members" or not (heading.certain or heading.owner)
            ranked[4 if vague else _RANKS[heading.owner]].append(column)
    ranks = sorted(ranked, key=lambda rank: (_only_surnames(table, ranked[rank]), rank))
    if not ranks:
        return {}
    columns = _surest(table, ranked[ranks[0]])
    if ranks[0] < 2 and (shared := _shared_surname(table, columns, ranked[2])):
        columns += shared
    roles = _roles(table, columns)
    if _is_ambiguous(table, roles):
        return {}
    rivals = [
        f"“{headings[column].text}”"
        for rank in ranks[1:]
        for column in ranked[rank]
        if rank < 3 and column not in columns and not _repeats(table, column, columns)
    ]
    if rivals or ranks[0] == 4:
        chosen = listed(f"“{headings[column].text}”" for column in roles)
        instead = f", not from {listed(rivals, joiner='or')}" if rivals else ""
        warnings.append(f"The players' names were taken from {chosen}{instead}. Check them.")
    if _only_surnames(table, list(roles)):
        warnings.append("Only surnames were found. Check that they are enough.")
    return roles


def _holds_names(table: Table, column: int) -> bool:
    heading = table.headings[column]
    values = [v for v in table.sample(column) if not words("cells", "nothing").cover(v)]
    if not values:  # A form's place for a third child, or a sheet with nobody on it yet.
        return heading.certain and (bool(heading.slot) or not table.rows)
    if heading.certain and heading.field in (None, "attending"):  # "Student" may head IDs.
        return share(values, lambda v: could_be_name(v) and not re.fullmatch(r"\S*\d\S*", v)) > 0.5
    if heading.certain:
        return share(values, could_be_name) >= 0.4
    varied = bool(heading.owner) or len(set(values)) > len(values) / 2
    return varied and share(values, is_plainly_name) > 0.6


def _only_surnames(table: Table, columns: list[int]) -> bool:
    return all(table.headings[column].field == "surname" for column in columns)


def _surest(table: Table, columns: list[int]) -> list[int]:
    """Drops "Preferred name" where there is also a plain "Name" for the same child."""
    headings = table.headings

    def is_outdone(column: int) -> bool:
        heading = headings[column]
        return not heading.certain and any(
            other.certain
            and other.slot == heading.slot
            and (other.field == heading.field or other.field not in _PARTS)
            for other in map(headings.__getitem__, columns)
        )

    return [column for column in columns if not is_outdone(column)]


def _shared_surname(table: Table, columns: list[int], unowned: list[int]) -> list[int]:
    """A form's one "Family name", where it asks only for each child's given name."""
    if any(table.headings[column].field == "surname" for column in columns):
        return []
    return unowned if len(unowned) == 1 and _only_surnames(table, unowned) else []


def _roles(table: Table, columns: list[int]) -> dict[int, str]:
    fields = {column: table.headings[column].field for column in columns}
    parts = {column: field for column, field in fields.items() if field in _PARTS and field}
    givens = [column for column in parts if parts[column] == "given"]
    surnames = [column for column in parts if parts[column] == "surname"]
    wholes = [column for column in columns if column not in parts]
    families = [c for c, heading in enumerate(table.headings) if heading.field == "family"]
    if givens and surnames:
        slots = {table.headings[column].slot for column in givens}
        wholes = [column for column in wholes if table.headings[column].slot not in slots]
    elif givens and len(wholes) == len(givens) and not _repeats(table, givens[0], wholes):
        if all(fields[column] in ("name", "names") for column in wholes):  # Nom and Prénom.
            return parts | dict.fromkeys(wholes, "surname")
    elif surnames and wholes and not _repeats(table, surnames[0], wholes):
        short = all(_is_single_words(table, column) for column in wholes)
        if short or not any(table.headings[column].owner for column in wholes):
            return parts | dict.fromkeys(wholes, "given")  # Nombre and Apellido.
    if families and not surnames:
        if givens and not wholes:
            return parts | {families[0]: "surname"}
        if len(wholes) == 1 and _is_given_name(table, wholes[0]):
            return {wholes[0]: "given", families[0]: "surname"}
    if not wholes:
        return parts
    kept = [c for c in wholes if not _is_alias(table, c, wholes)]
    return (parts if givens and surnames else {}) | {c: _whole_role(table, c) for c in kept}


def _is_single_words(table: Table, column: int) -> bool:
    values = table.sample(column)
    return not values or share(values, lambda v: " " not in v or "," in v) >= 0.5


def _is_given_name(table: Table, column: int) -> bool:
    header = table.headings[column].text
    return words("headers", "name_or_given").cover(header) and _is_single_words(table, column)


def _is_alias(table: Table, column: int, wholes: list[int]) -> bool:
    """Such as "Sortable name" after "Name"."""
    slot = table.headings[column].slot
    earlier = [other for other in wholes if other < column and table.headings[other].slot == slot]
    return slot is None and _repeats(table, column, earlier, least=0.8)


def _repeats(table: Table, column: int, others: list[int], least: float = 0.5) -> bool:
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
    return turned > len(values) / 2


def _is_ambiguous(table: Table, roles: dict[int, str]) -> bool:
    """Two columns claim the name, and neither a number nor a repeated question parts them."""
    claims = [
        table.headings[column]
        for column, role in roles.items()
        if role != "surname" and table.headings[column].slot is None
    ]
    one_question = len({simplified(heading.text) for heading in claims}) == 1
    return len(claims) > 1 and not (one_question and claims[0].owner)
