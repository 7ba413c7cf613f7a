"""The title: who holds it, where they are, and how it fared."""

from tournament.core.history.titles import Defence, Fate, fate, has_moved
from tournament.core.model import CROWN, Division
from tournament.core.phrases import Phrase, phrase
from tournament.core.words import listed, one_stop

_FATES: dict[Fate, Phrase] = {
    "friendly": phrase("A friendly: the title was not at stake."),
    "first": phrase("Nobody has held this title before."),
    "defended": phrase("The title was defended!"),
    # Translators: {holders} is the name of the last champion, or several names.
    "changed-hands": phrase("The title changed hands from {holders}."),
    # Translators: {holders} is the name of the last champion, or several names.
    "vacated": phrase("The title was vacated: {holders} did not play."),
}
_WHEREABOUTS: dict[Defence, str] = {
    "bye": "{who} {be} here, with a bye to the final.",
    "late": "{who} {be} here, but has missed a heat.",
    "partly-here": "{who} share the title. Here: {here}.",
    "here": "{who} {be} here to defend the title.",
    "checked-out": "{who} {be} checked out.",
    "not-coming": "{who} {be} not coming. The title is open.",
    "awaited": "{who} {be} not here yet.",
    "unregistered": "{who} {be} not registered.",
    "moved": "{who} {be} now in {where}.",
    "partly-moved": "{who} {be} not in this division. Now in {where}: {moved}.",
}
# Translators: {holders} is the name of the last champion, or several names.
_MOVED_ON = phrase("The title was vacated: {holders} moved to another division.")


def holder_names(division: Division) -> str:
    return listed(dict.fromkeys(h.team_name or h.name for h in division.defenders))


def title_story(division: Division, holders: str | None = None) -> str:
    """How a finished division's title fared. `holders` stands in for their full names."""
    moved_on = fate(division) == "vacated" and has_moved(division)
    template = _MOVED_ON if moved_on else _FATES[fate(division)]
    return one_stop(template.format(holders=holders or holder_names(division)))


def defence_text(division: Division, state: Defence) -> str:
    champion, be = ("champions", "are") if division.titles_to_defend > 1 else ("champion", "is")
    who = f"{CROWN} {holder_names(division)}, {champion} of {division.defenders[0].hebrew_year},"
    here = listed(entrant.label for entrant in division.holders if entrant.present)
    elsewhere = division.defenders_elsewhere
    where = listed(dict.fromkeys(found.division or "no division" for found in elsewhere))
    moved = listed(found.entrant.label for found in elsewhere)
    return _WHEREABOUTS[state].format(who=who, be=be, here=here, where=where, moved=moved)
