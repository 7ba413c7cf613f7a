"""Telling one person listed twice from two people of one name."""

from collections import defaultdict

from tournament.core.names import name_key
from tournament.roster.doubts import Doubts, RowDoubt
from tournament.roster.people.entry import Entry

_DETAILS = ("family", "grade", "class_name", "age", "division")
_MOST_NAMESAKES = 6

_Homes = dict[tuple[frozenset[str], frozenset[str]], set[str]]
"""The names listed under each set of contacts."""


def mark_duplicates(entries: list[Entry], doubts: Doubts) -> None:
    """Gives a reason to each entry that repeats an earlier one, which takes over its details."""
    namesakes = defaultdict(list)
    homes: _Homes = defaultdict(set)
    for entry in entries:
        namesakes[name_key(entry.name)].append(entry)
        homes[entry.ids.contacts, entry.ids.own_contacts].add(name_key(entry.name))
    repeated = [group for group in namesakes.values() if len(group) > 1]
    # Where many names come twice, the list is made that way: they are not all namesakes.
    usual = len(repeated) > max(1, len(namesakes) / 4)
    for group in repeated:
        kept: list[Entry] = []
        for entry in group:
            earlier = kept[-_MOST_NAMESAKES:]
            verdicts = [_are_one(other, entry, homes, usual, doubts) for other in earlier]
            first = earlier[verdicts.index(True)] if True in verdicts else None
            if first and first.reason is None and (entry.ids.submitted or not entry.reason):
                _merge(first, entry)
                continue
            if None in verdicts and not entry.reason:
                doubts.add_row(RowDoubt.TAKEN_AS_TWO, entry.place)
            if not entry.reason:
                kept.append(entry)


def _are_one(first: Entry, later: Entry, homes: _Homes, usual: bool, doubts: Doubts) -> bool | None:
    """None where the rows neither join the two nor part them."""
    one, other = first.ids, later.ids
    if first.reason:
        return False
    if len(one.identity) == len(other.identity):
        pairs = zip(one.identity, other.identity, strict=True)
        if compared := [mine == theirs for mine, theirs in pairs if mine and theirs]:
            # Ticket sites put the buyer's name on each ticket that was given no other.
            one_order = one.by_order and one.accounts & other.accounts
            return all(compared) or (None if one_order else False)
    one_home = bool(
        one.accounts & other.accounts
        or (one.contacts | one.own_contacts) & (other.contacts | other.own_contacts)
        or _listed_by_both_parents(first, later, homes)
    )
    same_row = first.place == later.place
    if one_home and one.submitted and not same_row:
        return True
    if any(len({getattr(e, name) for e in (first, later)} - {None}) > 1 for name in _DETAILS):
        return False
    if same_row:
        return None
    if one_home or (one.marker.isdigit() and one.marker == other.marker):
        return True
    if one.accounts and other.accounts:
        return False
    homeless = not (one.contacts and other.contacts)
    by_contact = not one.submitted and (one.per_contact or (usual and not homeless))
    if by_contact or (homeless and (one.submitted or first.place.sheet != later.place.sheet)):
        doubts.add_row(RowDoubt.TAKEN_AS_ONE, later.place)
        return True
    return None


def _listed_by_both_parents(first: Entry, later: Entry, homes: _Homes) -> bool:
    """Two homes may each have an Eli Stern, but hardly a Maya Stern as well."""
    keys = [(entry.ids.contacts, entry.ids.own_contacts) for entry in (first, later)]
    return all(map(any, keys)) and len(homes[keys[0]] & homes[keys[1]]) > 1


def _merge(first: Entry, later: Entry) -> None:
    """A form sent again corrects the first answer; any other repeat only fills its gaps."""
    for name in (*_DETAILS, "paid"):
        old, new = getattr(first, name), getattr(later, name)
        setattr(first, name, (new or old) if later.ids.submitted else (old or new))
    first.reason = later.reason
    later.reason = later.reason or first.place
    # Whoever shares a home with either row shares it with this person.
    first.ids = later.ids = first.ids._replace(
        accounts=first.ids.accounts | later.ids.accounts,
        contacts=first.ids.contacts | later.ids.contacts,
        own_contacts=first.ids.own_contacts | later.ids.own_contacts,
    )
