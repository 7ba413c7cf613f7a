"""One number and one label for each player, whatever they have entered."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from tournament.core.model.entrants import Entrant
from tournament.core.names import FORGOTTEN, name_key
from tournament.core.phrases import Phrase, joined, phrase


def labelled(entrants: Sequence[Entrant]) -> list[Entrant]:
    """A whole tournament's entrants, given and returned in the order of their numbers."""
    first: dict[int, int] = {}
    numbered = []
    for one in entrants:
        own = one.number
        number = own if one.team_name else first.setdefault(one.members[0].person_id, own)
        numbered.append(one if number == own else one._replace(first_number=number))
    labels = {one.id: shown_name(one.name) for one in numbered if one.name == FORGOTTEN}
    labels |= told_apart(numbered)
    return [one._replace(label=labels[one.id]) if one.id in labels else one for one in numbered]


def shown_name(name: str) -> str:
    """What stands in the file for a forgotten name is English, which the room may not read."""
    # Translators: in place of the name of someone who asked to be erased.
    return phrase("(forgotten)") if name == FORGOTTEN else name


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
            name = shown_name(name_of(entrant))
            ours = isinstance(name, Phrase)
            labels[entrant.id] = joined(" ", [name, f"({mark})"]) if ours else f"{name} ({mark})"
    return labels
