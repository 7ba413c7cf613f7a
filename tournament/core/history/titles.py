"""Where the defending champion is, and how the title fared."""

from typing import Literal

from tournament.core.formats import format_of
from tournament.core.model import Division

Defence = Literal[
    "bye", "late", "partly-here", "here", "checked-out", "not-coming", "awaited", "unregistered",
    "moved", "partly-moved",
]  # fmt: skip
Remedy = Literal["check-in", "register", "identify", "give-bye", "note-away", "leave", "move-back"]
Fate = Literal["friendly", "first", "defended", "changed-hands", "vacated"]


def defence(division: Division) -> Defence | None:
    if not division.defenders or division.finished:
        return None
    format_, holders = format_of(division), division.holders
    here = [entrant for entrant in holders if entrant.present]
    if format_.bye_holder():
        return "bye"
    if len(here) == division.titles_to_defend == 1 and format_.bye_would_help(here[0]):
        return "late"
    if here:
        return "partly-here" if len(here) < division.titles_to_defend else "here"
    if any(holder.id in round_.contenders for holder in holders for round_ in division.rounds):
        return "checked-out"
    if has_moved(division):
        return "moved"
    if division.champion_away:
        return "not-coming"
    if holders:
        return "awaited"
    return "partly-moved" if division.defenders_elsewhere else "unregistered"


def has_moved(division: Division) -> bool:
    """Whether all who hold the title are now in other divisions."""
    moved = {m.person_id for found in division.defenders_elsewhere for m in found.entrant.members}
    return bool(moved) and all(honour.person_id in moved for honour in division.defenders)


def remedies(division: Division) -> tuple[Remedy, ...]:
    """What can be done about the defending champion just now."""
    shared = division.titles_to_defend > 1
    too_late = division.settings.champion_bye or division.past_heats
    bye: tuple[Remedy, ...] = () if shared or too_late else ("give-bye",)
    match defence(division):
        case "moved" if not division.champion_away:
            return "leave", "move-back"
        case "unregistered" | "partly-moved":
            return "check-in", "register", "identify", "note-away"
        case "awaited":
            return "check-in", *bye, "note-away"
        case "checked-out" | "not-coming":
            return ("check-in",)
        case "late":
            return bye
    return ()


def fate(division: Division) -> Fate:
    """Of a finished division's title."""
    if not division.settings.for_title:
        return "friendly"
    if not division.defenders:
        return "first"
    if division.champion and division.champion.defending:
        return "defended"
    played = any(
        division.by_id[seat.entrant_id].defending and seat.score is not None and not seat.absent
        for round_ in division.rounds
        for seat in round_.seats.values()
    )
    played |= any(division.by_id[i].defending for r in division.rounds for i in r.out)
    return "changed-hands" if played else "vacated"
