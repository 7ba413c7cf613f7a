"""A table's columns with their roles settled, and sorted by the child they belong to."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tournament.core.words import listed
from tournament.roster.cells.headings import Heading
from tournament.roster.cells.markers import is_account_code
from tournament.roster.cells.name_checks import is_plainly_name
from tournament.roster.cells.statuses import is_nobody
from tournament.roster.columns.detail_columns import choose_details
from tournament.roster.columns.groups import filled_down
from tournament.roster.columns.headerless import guess_roles
from tournament.roster.columns.name_columns import choose_names
from tournament.roster.columns.name_parts import is_surname_first
from tournament.roster.columns.table import Table
from tournament.roster.doubts import Doubts, ListDoubt
from tournament.roster.model import ROLES, Column
from tournament.roster.sources.own_export import is_own_header
from tournament.spelling.vocabulary import simplified

NAME_ROLES = ("name", "names", "surname_first", "given")
_UNSHOWN = ("ignore", "household", "status")

Slot = dict[str, list[int]]
"""The columns about one of a row's players, by role."""


@dataclass(frozen=True)
class Layout:
    table: Table
    roles: dict[int, str]

    def heading(self, column: int) -> Heading:
        headings = self.table.headings
        return headings[column] if column < len(headings) else Heading("")

    def having(self, *roles: str) -> list[int]:
        return sorted(column for column, role in self.roles.items() if role in roles)

    def of_field(self, *fields: str) -> list[int]:
        headings = enumerate(self.table.headings)
        return [column for column, heading in headings if heading.field in fields]

    @cached_property
    def is_own_export(self) -> bool:
        return _is_own_export(self.table)

    @cached_property
    def is_form(self) -> bool:
        return bool(self.of_field("submitted"))

    @cached_property
    def slots(self) -> list[Slot]:
        naming = self.having(*NAME_ROLES) or self.having("surname")
        if len(naming) < 2 or self.is_own_export:
            return [{role: self.having(role) for role in self.roles.values()}] if naming else []
        slots: dict[int, Slot] = {column: {self.roles[column]: [column]} for column in naming}
        for column, role in sorted(self.roles.items()):
            if column not in naming:
                for owner in self._owners(column, naming):
                    slots[owner].setdefault(role, []).append(column)
        return list(slots.values())

    def _owners(self, column: int, naming: list[int]) -> list[int]:
        """The columns of names that this column speaks about."""
        role, slot = self.roles[column], self.heading(column).slot
        if slot and role != "household":
            numbered = [name for name in naming if (self.heading(name).slot or 1) == slot]
            return numbered[:1]
        alike = self.having(role)
        if len(alike) == len(naming) and role != "household":
            return [naming[alike.index(column)]]
        if naming[0] < column < naming[-1] or (len(alike) > 1 and column > naming[-1]):
            return [max(name for name in naming if name < column)]
        # One grade after several children cannot be told to be any one's.
        return [] if role in ("grade", "age") and column > naming[0] else naming

    def columns(self) -> list[Column]:
        return [
            Column(key, self.title(column), self.roles.get(column, "ignore"), self._example(column))
            for column, key in enumerate(_keys(self.table))
        ]

    def _example(self, column: int) -> str:
        role = self.roles.get(column, "ignore")
        values = [] if role in _UNSHOWN else self.table.sample(column)
        if role == "family":
            values = (
                []
                if self.family_is_private(column)
                else [v for v in values if not is_account_code(v)]
            )
        elif role in NAME_ROLES:
            values.sort(key=lambda value: is_nobody(value) or not is_plainly_name(value))
        return values[0][:40] if values else ""

    def title(self, column: int) -> str:
        return self.heading(column).text[:100] or f"Column {column + 1}"

    def family_is_private(self, column: int) -> bool:
        """Whether the column, though chosen as the family, holds something not to be stored."""
        heading = self.heading(column)
        return heading.about_an_adult or heading.field in ("email", "phone", "address", "id")


def lay_out(table: Table, chosen: Mapping[str, str], doubts: Doubts) -> Layout:
    """`chosen` overrides what is recognised, by the keys of `Layout.columns`."""
    guessed = Doubts()
    if _is_own_export(table):
        roles = _own_roles(table)
    elif table.headings:
        roles = choose_names(table, guessed) or _guessed_roles(table, guessed)
        roles |= choose_details(table, roles, guessed)
    else:
        roles = _guessed_roles(table, guessed)
    changes = {
        column: chosen[key]
        for column, key in enumerate(_keys(table))
        if key in chosen and chosen[key] != roles.get(column, "ignore")
    }
    # A chosen column takes the place of the one that was recognised.
    single = set(changes.values()) & {"grade", "class", "age", "division", "paid"}
    if sum(role in NAME_ROLES for role in roles.values()) < 2:
        roles = {column: role for column, role in roles.items() if role not in single}
    if not changes:
        doubts.extend(guessed)
    roles = {column: role for column, role in (roles | changes).items() if role != "ignore"}
    return _with_groups_filled(Layout(table, roles), doubts)


def _with_groups_filled(layout: Layout, doubts: Doubts) -> Layout:
    names = layout.having(*NAME_ROLES)
    if len(names) != 1 or layout.is_own_export or layout.is_form:
        return layout
    for column in layout.having("grade", "class", "division", "family", "surname"):
        if table := filled_down(layout.table, column, names[0]):
            doubts.add(ListDoubt.WRITTEN_ONCE, layout.title(column))
            layout = Layout(table, layout.roles)
    return layout


def _guessed_roles(table: Table, doubts: Doubts) -> dict[int, str]:
    roles = guess_roles(table)
    if roles and table.width > 1:
        guesses = listed(f"column {c + 1} as {ROLES[roles[c]].lower()}" for c in sorted(roles))
        doubt = ListDoubt.NAMES_UNHEADED if table.headings else ListDoubt.GUESSED_COLUMNS
        doubts.add(doubt, guesses)
    for column, role in roles.items():
        if role == "name" and is_surname_first(table.sample(column)):
            roles[column] = "surname_first"
    return roles


def _is_own_export(table: Table) -> bool:
    return is_own_header(heading.text for heading in table.headings)


def _own_roles(table: Table) -> dict[int, str]:
    headers = (heading.text.casefold().replace("members", "names") for heading in table.headings)
    return {column: header for column, header in enumerate(headers) if header in ROLES}


def _keys(table: Table) -> list[str]:
    """By header, so that one choice holds for every sheet that has the column."""
    seen: Counter[str] = Counter()
    keys = []
    for column in range(table.width):
        header = simplified(table.headings[column].text) if column < len(table.headings) else ""
        key = header or f"column {column + 1}"
        seen[key] += 1
        keys.append(key if seen[key] == 1 else f"{key} ({seen[key]})")
    return keys
