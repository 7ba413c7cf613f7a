"""Choosing the columns that say more about a player: grade, class, household and status."""

import re

from tournament.roster.cells.headings import NAME_FIELDS, PLAYER_OWNERS, Heading
from tournament.roster.cells.statuses import exclusion_in, exclusion_under
from tournament.roster.columns.table import Table, share
from tournament.roster.doubts import Doubts, ListDoubt
from tournament.spelling.grades import grade_of_class, grade_within, is_mark, known_grade, read_age
from tournament.spelling.vocabulary import words

CONTACTS = ("email", "phone", "address")
_STATUSES = ("status", "gone", "attending", "role", "relation")
_FALLBACKS = {"group": "class", "year": "grade", "parallel": "class"}


def choose_details(table: Table, names: dict[int, str], doubts: Doubts) -> dict[int, str]:
    roles = {
        column: role
        for column, heading in enumerate(table.headings)
        if column not in names and (role := _role(table, column, heading, names, doubts))
    }
    fields = {column: table.headings[column].field for column in roles}
    if any(field == "grade" for field in fields.values()):
        roles |= {column: "class" for column in roles if fields[column] == "grade_or_class"}
    several = sum(role != "surname" for role in names.values()) > 1
    for role in ("grade", "class", "age", "division", "family"):
        rivals = [column for column in roles if roles[column] == role]
        rivals.sort(key=lambda column: _unlikeliness(table.headings[column]))
        for column in rivals[1:]:
            if not several or fields[column] in _FALLBACKS:
                del roles[column]
    return roles | _paid_columns(table, names | roles, several)


def _paid_columns(table: Table, taken: dict[int, str], several: bool) -> dict[int, str]:
    """Of "Paid?" and "Amount paid", the one with the amounts."""
    found = [
        column
        for column, heading in enumerate(table.headings)
        if column not in taken and _says_paid(heading) and table.sample(column)
    ]
    found.sort(key=lambda column: -share(table.sample(column), re.compile("[2-9]|1.").search))
    each_their_own = several and all(table.headings[column].slot for column in found)
    return dict.fromkeys(found if each_their_own else found[:1], "paid")


def _says_paid(heading: Heading) -> bool:
    """Not "Paid by" or "Date paid"."""
    wording = re.sub(r"\(.*?\)|\d", "", heading.text)
    return words("headers", "paid").cover(words("headers", "beside_paid").removed_from(wording))


def _unlikeliness(heading: Heading) -> tuple[bool, ...]:
    return heading.field in _FALLBACKS, not heading.certain, "another" in heading.tags


def _role(
    table: Table, column: int, heading: Heading, names: dict[int, str], doubts: Doubts
) -> str | None:
    field = heading.field
    if heading.owner == "outsider" or not (field or heading.owner):
        return None
    values = table.sample(column)
    if not values:
        return None
    if _is_household(table, heading, names):
        return "household"
    if heading.owner == "adult":
        return None
    if field == "class" and any(other.field == "parallel" for other in table.headings):
        return "grade" if all(map(known_grade, values)) else "class"
    if field in ("grade", "grade_or_class", "year"):
        return _grade_role(table, heading, values, doubts)
    if field == "age":
        return "age" if share(values, read_age) >= 0.5 else None
    if field in ("class", "group", "parallel"):
        return "class" if heading.certain or share(values, grade_of_class) > 0.5 else None
    if field in _STATUSES and heading.certain:
        return None if _describes_contacts(table, heading, values) else "status"
    if field == "notes":  # Where a list has no column for it, "cancelled" is written here.
        return "status" if any(exclusion_under("", field, value) for value in values) else None
    answers = share(values, lambda v: v.isalpha() and words("cells", "yes").cover(v))
    return field if field in ("family", "division") and heading.certain and answers < 0.2 else None


def _is_household(table: Table, heading: Heading, names: dict[int, str]) -> bool:
    if heading.field in CONTACTS:
        return heading.owner not in PLAYER_OWNERS and (heading.certain or bool(heading.owner))
    if not heading.certain:
        return False
    if heading.field in (*NAME_FIELDS, None):
        for_children = any(table.headings[column].owner in PLAYER_OWNERS for column in names)
        return heading.owner == "adult" or (for_children and heading.owner not in PLAYER_OWNERS)
    return heading.field == "account" or (heading.field == "id" and heading.owner == "adult")


def _grade_role(table: Table, heading: Heading, values: list[str], doubts: Doubts) -> str | None:
    grades = share(values, grade_within)
    if heading.field == "grade_or_class":
        if not heading.certain and grades + share(values, grade_of_class) < 0.5:
            return None
        return "grade" if all(map(known_grade, values)) else "class"
    if heading.field == "year" or not heading.certain:
        return "grade" if grades > 0.6 and (heading.certain or heading.field == "grade") else None
    gradebook = any(words("headers", "gradebook").cover(other.text) for other in table.headings)
    if share(values, is_mark) > 1 / 3 or (gradebook and " " not in heading.text):
        doubts.add(ListDoubt.MARKS, heading.text)
        return None
    return "grade"


def _describes_contacts(table: Table, heading: Heading, values: list[str]) -> bool:
    """Whether "Mother" in this column is about the adult in the row, not about the player."""
    adults = any(other.about_an_adult for other in table.headings)
    players = any(map(words("cells", "player").cover, values))
    if heading.field == "relation":
        return adults or not players
    if heading.field == "role" and heading.tags & {"account", "family"}:  # "Account type: Staff"
        return not players
    return heading.field == "role" and adults and not players and share(values, exclusion_in) > 0.5
