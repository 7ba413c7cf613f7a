"""Who is waiting, and which of them the next seating takes."""

from tournament.core.model import Division, Entrant
from tournament.core.model.progress import awaited, in_play


def waiting(division: Division) -> list[Entrant]:
    """Those checked in and at no table, longest wait first."""
    if division.finished or division.past_heats:
        return []
    playing = {i for _, table in in_play(division) for i in table.line_up}
    free = (entrant for entrant in division.ready_to_play if entrant.id not in playing)
    return sorted(free, key=lambda entrant: (entrant.turn, entrant.number))


def next_up(division: Division) -> list[Entrant]:
    """Everyone, where players stay, so that nobody loses a game. Otherwise whole tables."""
    queue, settings = waiting(division), division.settings
    if settings.after_game == "leave" and len(queue) > settings.table_size:
        return queue[: len(queue) - len(queue) % settings.table_size]
    return queue if len(queue) > 1 else []


def worth_seating_now(division: Division) -> bool:
    """While games go on, only a whole table is, and not of those whose own round is unfinished."""
    unfinished = awaited(division)
    if not unfinished:
        return True
    queue = {entrant.id for entrant in waiting(division)}
    if division.settings.after_game == "stay":
        queue = queue.difference(*(round_.seats for round_ in unfinished))
    return len(queue) >= division.settings.table_size
