"""Who plays."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tournament.core.names import FORGOTTEN, alphabetical, family_name

Link = Literal["automatic", "unsure", "confirmed"]
CROWN = "♛"


class Details(NamedTuple):
    """All that is ever stored about a person."""

    name: str
    family: str | None = None
    grade: str | None = None
    class_name: str | None = None
    age: int | str | None = None


class Member(NamedTuple):
    """A person as registered this year."""

    id: int
    person_id: int
    name: str
    family: str | None = None
    grade: str | None = None
    class_name: str | None = None
    age: int | None = None
    link: Link = "automatic"
    returning: bool = False


class Entrant(NamedTuple):
    """Whoever takes one seat: a lone player or a team."""

    id: int
    number: int
    division_id: int
    members: tuple[Member, ...]
    label: str
    """The name, with whatever tells it from a namesake's: "David Cohen (4B)"."""
    team_name: str | None = None
    present: bool = True
    pin: int | None = None
    place: int | None = None
    """Stored at the finish, so that history is never ranked anew."""
    turn: int = 0
    """Their ticket in the queue, taken at check-in and after a game. Lower has waited longer."""
    was_here: bool = False
    """Noted when they are checked out."""
    seed: int | None = None
    defending: bool = False
    first_number: int | None = None
    """Of the same player's earlier entry, where this one is for a second contest."""

    @property
    def shown_number(self) -> int:
        """The one number that people know them by. `number` addresses this entry."""
        return self.first_number or self.number

    @property
    def came(self) -> bool:
        """Whether they were ever checked in."""
        return self.present or self.was_here

    @property
    def name(self) -> str:
        return self.team_name or self.members[0].name

    @property
    def family(self) -> str | None:
        """The household, as stored. Show `family_name`."""
        return _shared({member.family for member in self.members})

    @property
    def family_name(self) -> str | None:
        return family_name(self.family)

    @property
    def grade(self) -> str | None:
        return _shared({member.grade for member in self.members if member.name != FORGOTTEN})

    @property
    def class_name(self) -> str | None:
        return _shared({member.class_name for member in self.members})

    @property
    def member_names(self) -> tuple[str, ...]:
        """A team's members; empty for a lone player."""
        return tuple(member.name for member in self.members) if self.team_name else ()


def _shared(values: set[str | None]) -> str | None:
    return values.pop() if len(values) == 1 else None


def by_class(entrants: Iterable[Entrant]) -> dict[str | None, list[Entrant]]:
    """In the one order of classes, for the draw, paper and menus. Those with none come last."""
    classes: dict[str | None, list[Entrant]] = {}
    for entrant in entrants:
        classes.setdefault(entrant.class_name, []).append(entrant)
    return {name: classes[name] for name in sorted(classes, key=alphabetical)}
