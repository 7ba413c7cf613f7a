"""How entrants are named: namesakes told apart, and names as the public may see them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tournament.core.model import Division, Entrant
from tournament.core.names import name_key, shortened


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


def public_labels(division: Division) -> dict[int, str]:
    """Labels under the `public_names` setting. They never give away a family."""
    style = division.settings.public_names
    if style == "number":
        return {
            e.id: f"{'Team' if e.team_name else 'Player'} {e.number}" for e in division.entrants
        }
    names = {e.id: e.team_name or public_name(e.name, style) for e in division.entrants}
    uses = Counter(names.values())
    in_class = Counter((names[e.id], e.class_name) for e in division.entrants)
    labels = {}
    for entrant in division.entrants:
        name = names[entrant.id]
        by_class = entrant.class_name and in_class[name, entrant.class_name] == 1
        mark = entrant.class_name if by_class else f"#{entrant.number}"
        labels[entrant.id] = name if uses[name] == 1 else f"{name} ({mark})"
    return labels


def public_members(entrant: Entrant, style: str) -> tuple[str, ...]:
    return () if style == "number" else tuple(public_name(n, style) for n in entrant.member_names)


def public_name(name: str, style: str) -> str:
    """A person's name. One who has no number, such as a past champion, is shortened."""
    return name if style == "full" else shortened(name)
