"""Grouping people into households, and giving each a label that is safe to store."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable

from tournament.core.names import MAX_LENGTH, name_key
from tournament.roster.doubts import Doubts, RowDoubt
from tournament.roster.people.entry import Entry
from tournament.spelling.vocabulary import vocabulary

_LARGEST = 12


def label_families(entries: list[Entry], doubts: Doubts) -> None:
    """Labels go by the order of the list, skipped people included, so that they stay put."""
    taken = set()
    counts: Counter[str] = Counter()
    for household in _households(entries):
        names = {name_key(entry.name) for entry in household}
        typed = next((entry.family for entry in household if entry.family), None)
        if not typed and len(names) > _LARGEST:
            doubts.add_row(RowDoubt.FAMILY_TOO_LARGE, household[0].place)
        elif typed or len(names) > 1 or any(map(_has_a_home, household)):
            label = base = typed or _surname(household)
            while name_key(label) in taken:
                counts[base] += 1
                label = f"{base[: MAX_LENGTH - 8]} ({counts[base] + 1})"
            taken.add(name_key(label))
            for entry in household:
                entry.family = label


def _has_a_home(entry: Entry) -> bool:
    return bool(entry.ids.accounts or entry.ids.contacts)


def _ties(entry: Entry) -> list[Hashable]:
    ids = entry.ids
    # An account outranks a contact, which cousins or a car pool may share, but an order is
    # only one purchase of many. Both outrank a label, which strangers may have typed alike.
    family = name_key(entry.family or "")
    ties: list[Hashable] = [("account", account) for account in ids.accounts]
    if not ids.accounts or ids.by_order:
        ties += [("contact", family, contact) for contact in ids.contacts | ids.own_contacts]
        if ids.born and " " in entry.name:  # Each parent may have signed up one twin.
            ties.append(("twins", name_key(_surname([entry])), ids.born))
    if entry.with_siblings:
        ties.append(("row", entry.place))
    if family and not _has_a_home(entry):
        ties.append(("label", family))
    return ties


def _households(entries: list[Entry]) -> list[list[Entry]]:
    """The groups that any chain of ties joins, in the order of their first members."""
    ties = {entry: _ties(entry) for entry in entries}
    tied = defaultdict(list)
    for entry in entries:
        for tie in ties[entry]:
            tied[tie].append(entry)
    households = []
    for entry in entries:
        if entry in ties:
            household, waiting = [], [entry]
            while waiting:
                if (member := waiting.pop()) in ties:
                    household.append(member)
                    waiting += [other for tie in ties.pop(member) for other in tied.pop(tie, ())]
            households.append(household)
    return households


def _surname(household: list[Entry]) -> str:
    first = household[0]
    if first.surname:
        return first.surname[:MAX_LENGTH]
    parts = first.name.split()
    capitals = [part for part in parts if part.isupper() and len(part) > 2]
    if len(parts) == 1:
        return f"{first.name[: MAX_LENGTH - 10]}’s family"
    if 0 < len(capitals) < len(parts):  # As French lists mark the surname.
        return " ".join(capitals)
    if len(parts) == 3 and re.search(vocabulary(str, "names", "patronymic"), parts[-1]):
        return parts[0]
    shared = [part for part in parts if all(part in entry.name.split() for entry in household)]
    return " ".join(shared) if 0 < len(shared) < len(parts) else parts[-1]
