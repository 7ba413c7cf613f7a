"""Choosing, among a header's columns of names, those that name the players."""

import re
from collections import defaultdict
from collections.abc import Iterable

from tournament.core.names import plain
from tournament.core.words import listed
from tournament.roster.cells.headings import may_hold_names
from tournament.roster.cells.name_checks import could_be_name, is_plainly_name
from tournament.roster.cells.statuses import exclusion_in
from tournament.roster.columns import name_parts
from tournament.roster.columns.table import Table, share
from tournament.roster.doubts import Doubts, ListDoubt
from tournament.roster.sources.sheet import Row
from tournament.spelling.vocabulary import simplified, words

_CHILD, _ATTENDEE, _ANYONE, _RESPONDENT, _VAGUE = range(5)
_RANKS = {
    "children": _CHILD,
    "child": _CHILD,
    "attendee": _ATTENDEE,
    None: _ANYONE,
    "respondent": _RESPONDENT,
}


def choose_names(table: Table, doubts: Doubts) -> dict[int, str]:
    """The role of each column that names players. Empty if there is none, or no telling which."""
    ranked = _ranked(table)
    if not ranked:
        return {}
    best = min(ranked, key=lambda rank: (_only_surnames(table, ranked[rank]), rank))
    columns = _surest(table, ranked[best])
    if len(columns) == 1 and best > _CHILD:  # "Name" is completed by "Pupil's surname".
        columns = sorted(columns + ranked.get(_CHILD, []))
    spare = ranked.get(_ANYONE if best < _ANYONE else _VAGUE, []) if best < _VAGUE else []
    if best < _ANYONE and all(table.headings[column].slot == 0 for column in columns):
        columns = sorted(spare + columns)  # "Other players" are besides the one under "Name".
    else:
        columns += _other_part(table, columns, spare)
    roles = name_parts.name_roles(table, columns)
    rivals = [column for rank in ranked if rank < _RESPONDENT for column in ranked[rank]]
    strangers = _strangers(table, columns) if best >= _ANYONE else _siblings(table)
    if _is_ambiguous(table, roles) or (best == _RESPONDENT and strangers):
        return {}
    rivals = [
        c
        for c in rivals + strangers
        if c not in columns and not name_parts.repeats_columns(table, c, columns)
    ]
    # "Prénom 2" may be a second child, or a middle name.
    numbered = best == _ANYONE and any(
        table.headings[c].slot for c in roles if roles[c] != "surname"
    )
    if rivals:
        doubts.add(ListDoubt.RIVAL_NAME_COLUMN, _headers(table, roles), _headers(table, rivals))
    elif numbered or best == _VAGUE:
        doubts.add(ListDoubt.NAME_COLUMN, _headers(table, roles))
    if _only_surnames(table, list(roles)):
        doubts.add(ListDoubt.ONLY_SURNAMES)
    return roles


def _headers(table: Table, columns: Iterable[int]) -> str:
    return listed(f"“{table.headings[column].text}”" for column in columns)


def _ranked(table: Table) -> dict[int, list[int]]:
    """The columns of names, by how surely they are the players'. The lowest is the surest."""
    ranked = defaultdict(list)
    for column, heading in enumerate(table.headings):
        if may_hold_names(heading) and not heading.about_an_adult and _holds_names(table, column):
            unsure = not (heading.certain or heading.owner) or "alias" in heading.tags
            vague = unsure or heading.field == "members"
            ranked[_VAGUE if vague else _RANKS[heading.owner]].append(column)
    return dict(ranked)


def _strangers(table: Table, chosen: list[int]) -> list[int]:
    """Columns under an unknown header that name relatives of those chosen: perhaps the children."""

    def is_relative(row: Row, column: int) -> bool:
        theirs = plain(row.cell(column)).split()
        ours = plain(" ".join(map(row.cell, chosen))).split()
        return len(theirs) > 1 and theirs[-1] in ours and theirs[0] not in ours

    rows = table.rows[:100]
    return [
        column
        for column, heading in enumerate(table.headings)
        if not heading.about_an_adult
        and (heading.field is None or (may_hold_names(heading) and not heading.certain))
        and sum(is_relative(row, column) for row in rows) > len(rows) / 3
    ]


def _siblings(table: Table) -> list[int]:
    """A form's siblings come to play, and an office's are listed already: only the user knows."""
    return [
        column
        for column, heading in enumerate(table.headings)
        if words("headers", "sibling").within(heading.text)
        and share(table.sample(column), is_plainly_name) > 0
        and (heading.field is None or may_hold_names(heading))
    ]


def _holds_names(table: Table, column: int) -> bool:
    heading = table.headings[column]
    values = [value for value in table.sample(column) if not _says_nothing(value)]
    if not values:  # A form's place for a third child, or a sheet with nobody on it yet.
        return heading.certain and (bool(heading.slot) or not table.rows)
    if heading.field == "attending":  # "Children attending" may be answered with yes and no.
        return share(values, lambda v: is_plainly_name(v) and " " in v and not _is_answer(v)) > 0.5
    if heading.certain and heading.field is None:  # "Student" may head IDs.
        return share(values, lambda v: could_be_name(v) and not re.fullmatch(r"\S*\d\S*", v)) > 0.5
    if heading.certain:
        return share(values, could_be_name) >= 0.4
    varied = bool(heading.owner) or len(set(values)) > len(values) / 2
    return varied and share(values, is_plainly_name) > 0.6


def _says_nothing(value: str) -> bool:
    """Such as "none", a dash or a 0."""
    return words("cells", "nothing").cover(value) or not re.search(r"[^\W_0]", value)


def _is_answer(value: str) -> bool:
    answered = any(words("cells", answer).begin(value) for answer in ("yes", "no"))
    return answered or bool(exclusion_in(value))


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
            and (other.field == heading.field or other.field not in name_parts.NAME_PARTS)
            for other in map(headings.__getitem__, columns)
        )

    return [column for column in columns if not is_outdone(column)]


def _other_part(table: Table, columns: list[int], unowned: list[int]) -> list[int]:
    """The one column that completes the children's names, though it does not say whose it is."""
    if len(unowned) != 1:
        return []
    fields = {table.headings[column].field for column in columns}
    other = table.headings[unowned[0]]
    if other.field == "surname":
        return [] if "surname" in fields else unowned
    nom = words("headers", "name_or_surname").within
    if other.field == "given":
        halved = all(nom(table.headings[column].text) for column in columns)
        return unowned if halved and name_parts.is_single_words(table, columns[0]) else []
    halved = fields == {"given"} and nom(other.text)
    return unowned if halved and name_parts.is_single_words(table, unowned[0]) else []


def _is_ambiguous(table: Table, roles: dict[int, str]) -> bool:
    """Two columns claim the name, and neither a number nor a repeated question parts them."""
    claims = [
        table.headings[column]
        for column, role in roles.items()
        if role != "surname" and table.headings[column].slot is None
    ]
    one_question = len({simplified(heading.text) for heading in claims}) == 1
    fields = [heading.field for heading in table.headings]
    each_a_pupil = len(claims) in map(fields.count, ("grade", "grade_or_class", "class", "age"))
    return len(claims) > 1 and not (one_question and (claims[0].owner or each_a_pupil))
