"""One number and one label for each player, whatever they have entered."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from tournament.core.model.entrants import Entrant
from tournament.core.names import name_key


def labelled(entrants: Sequence[Entrant]) -> list[Entrant]:
    """A whole tournament's entrants, given and returned in the order of their numbers."""
    first: dict[int, int] = {}
    numbered = []
    for one in entrants:
        own = one.number
        number = own if one.team_name else first.setdefault(one.members[0].person_id, own)
        numbered.append(one if number == own else one._replace(first_number=number))
    labels = told_apart(numbered)
    return [one._replace(label=labels[one.id]) if one.id in labels else one for one in numbered]


def told_apart(
    entrants: Iterable[Entrant], name_of: Callable[[Entrant], str] = lambda entrant: entrant.name
) -> dict[int, str]:
    """Labels for those who share a name: by class, else number. A family is not for the public."""
    by_name: defaultdict[str, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        by_name[name_key(name_of(entrant))].append(entrant)
    labels = {}
    for namesakes in by_name.values():
        classes = {entrant.shown_number: entrant.class_name for entrant in namesakes}
        if len(classes) == 1:
            continue
        in_class = Counter(classes.values())
        for entrant in namesakes:
            class_name = classes[entrant.shown_number]
            by_class = class_name and in_class[class_name] == 1
            mark = class_name if by_class else f"#{entrant.shown_number}"
            labels[entrant.id] = f"{name_of(entrant)} ({mark})"
    return labels
