"""Telling namesakes apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tournament.core.model.entrants import Entrant
from tournament.core.names import name_key


def told_apart(entrants: Iterable[Entrant]) -> dict[int, str]:
    """Labels for those who share a name: by class, else family, else number."""
    by_name: defaultdict[str, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        by_name[name_key(entrant.name)].append(entrant)
    labels = {}
    for namesakes in by_name.values():
        if len({entrant.members[0].person_id for entrant in namesakes}) == 1:
            continue
        marks = Counter(mark for e in namesakes for mark in {e.class_name, e.family})
        for entrant in namesakes:
            own = (mark for mark in (entrant.class_name, entrant.family) if marks[mark] == 1)
            mark = next(filter(None, own), f"#{entrant.number}")
            labels[entrant.id] = f"{entrant.name} ({mark})"
    return labels
