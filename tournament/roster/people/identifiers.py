"""What in a row shows who is the same person, and who shares a home."""

import re

from tournament.core.names import name_key, plain
from tournament.roster.cells.headings import PLAYER_OWNERS
from tournament.roster.cells.markers import EMAIL, is_account_code
from tournament.roster.columns.detail_columns import CONTACTS
from tournament.roster.columns.layout import Layout
from tournament.roster.people.entry import Identifiers
from tournament.roster.sources.sheet import Row
from tournament.spelling.vocabulary import words

_WHOLE_DATE = re.compile(r"\d+\W+\w+\W+\d+|[^\W\d]\W+\d+\W+\d|\d{5}")


class IdentifierReader:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._households = layout.having("household")
        self._families = [] if layout.is_own_export else layout.having("family")
        self._identity = [
            column
            for column in layout.of_field("id", "birth", "email", "serial")
            if self._identifies(column)
        ]
        self._births = [c for c in layout.of_field("birth") if c in self._identity]
        self._accounts = [c for c in self._households if layout.heading(c).field == "account"]
        self._relations = [c for c in layout.of_field("relation") if c not in layout.roles][:1]
        self._by_order = any("order" in layout.heading(c).tags for c in self._households)
        self._per_contact = bool(layout.of_field("relation")) or any(
            words("headers", "per_contact").within(heading.text)
            for heading in layout.table.headings
            if heading.about_an_adult and heading.slot is None
        )

    def _identifies(self, column: int) -> bool:
        layout, heading = self._layout, self._layout.heading(column)
        if heading.field == "serial":  # Elsewhere it only counts rows.
            return layout.is_own_export
        if heading.about_an_adult or not heading.certain or len(layout.slots) > 1:
            return False
        # A form numbers each answer afresh, and people answer from two addresses.
        return heading.field == "birth" or (
            heading.owner in PLAYER_OWNERS if heading.field == "email" or layout.is_form else True
        )

    def _is_kin(self, row: Row) -> bool:
        """Whether the row's contact is a parent: a neighbour is listed by many homes."""
        relations = filter(None, map(row.cell, self._relations))
        return all(map(words("headers", "owners", "adult").within, relations))

    def read(self, row: Row, marker: str) -> Identifiers:
        layout = self._layout
        accounts: set[str] = set()
        contacts: set[str] = set()
        own: set[str] = set()
        parents: list[str] = []
        for column in self._households if self._is_kin(row) else self._accounts:
            heading, value = layout.heading(column), row.cell(column)
            if not value or words("cells", "nothing").cover(value):
                continue
            if heading.field in CONTACTS:
                parental = heading.owner or layout.is_form
                (contacts if parental else own).update(_contact(heading.field, value))
            elif (
                heading.field in ("account", "id") or not heading.recognised or layout.is_own_export
            ):
                accounts.add(f"{column} {name_key(value)}")
            else:
                parents += plain(value).split()
        for column in self._families:
            value = row.cell(column)
            if any(map(str.isalnum, value)) and (
                is_account_code(value) or layout.family_is_private(column)
            ):
                accounts.add(f"{column} {name_key(value)}")
        # Parents can be namesakes too, and a lone "Ruth" or "Stern" would join strangers.
        if len(parents) > 1 and not contacts:
            contacts.add(" ".join([*parents, *sorted(own)]))
        # Two households may share an account's name, but not its number.
        numbered = {account for account in accounts if re.search(r" .*\d", account)}
        return Identifiers(
            identity=tuple(row.cell(column).casefold() for column in self._identity),
            born=next(filter(_WHOLE_DATE.search, map(row.cell, self._births)), ""),
            accounts=frozenset(numbered or accounts),
            by_order=self._by_order,
            contacts=frozenset(contacts),
            own_contacts=frozenset(own),
            submitted=layout.is_form,
            per_contact=self._per_contact,
            marker=marker,
        )


def _contact(field: str | None, value: str) -> list[str]:
    if field == "email":
        return [part for part in re.split(r"[\s,;]+", value.casefold()) if EMAIL.search(part)]
    digits = re.sub(r"\D", "", value)
    if field == "phone":  # Without the country's or the area's prefix.
        return [digits[-9:]] if len(digits) >= 7 and len(set(digits)) > 1 else []
    return [name_key(value)] if digits and any(map(str.isalpha, value)) else []
