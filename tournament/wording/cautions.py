"""Cautions, as the organiser reads them."""

from tournament.core.formats.answers import Caution, Topic
from tournament.core.model import Division
from tournament.core.words import counted, listed
from tournament.wording.steps import strays_text

_TEXTS: dict[Topic, str] = {
    "unplaced": "In no division, so without a seat: {names}.",
    "alone": "Alone in this division: {names}.",
    "teams": "{unfit}: {names}.",
    "unsure": "May have played before: {names}.",
    "strays": "{strays}",
    "left": "Seated, but has left: {names}.",
    "unseated": "Here, but without a seat: {names}.",
    "absent": "Absent in {round}, but still checked in: {names}.",
    "classless": "In no class, so playing as one class: {names}.",
    "class-of-one": "Alone in a class, so joins another's table but counts for their own: {names}.",
    "guests-away": (
        "Alone in a class, and not checked in: {names}. These are the last tables they can join."
    ),
    "idle-classes": "{so_many_have} not played: {classes}.",
}


def caution_text(division: Division, caution: Caution) -> str:
    return _TEXTS[caution.topic].format(
        names=listed((entrant.label for entrant in caution.entrants), most=4),
        strays=strays_text(division),
        unfit="Not in a team" if division.settings.team_size > 1 else "Still in a team",
        round=division.latest and division.latest.name,
        so_many_have=counted(len(caution.classes), "class has", "classes have"),
        classes=listed(name or "those with no class" for name in caution.classes),
    )
