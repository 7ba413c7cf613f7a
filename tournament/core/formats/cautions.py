"""What the organiser should know before a draw, or while a round is played."""

from tournament.core.formats import format_of
from tournament.core.formats.answers import Caution, Topic
from tournament.core.model import Division, Entrant, Round, Table, Tournament
from tournament.core.model.progress import active_round


def cautions(event: Tournament, division: Division) -> list[Caution]:
    if division.finished:
        return []
    entrants, gone = division.entrants, deserters(division)
    found: dict[Topic, list[Entrant]] = {
        "unplaced": list(event.unplaced),
        "alone": list(entrants) if division.name and len(entrants) == 1 else [],
        "teams": [e for e in entrants if e.present and not division.can_seat(e)],
        "unsure": [e for e in entrants if any(m.link == "unsure" for m in e.members)],
        "strays": [division.by_id[i] for _, i in division.strays],
        "left": gone,
        "unseated": [] if gone else latecomers(division),
    }
    general = [Caution(topic, tuple(who)) for topic, who in found.items() if who]
    return [*general, *format_of(division).cautions()]


def cautions_before_a_draw(event: Tournament, division: Division) -> list[Caution]:
    """Those worth stopping for: they change who gets a seat."""
    can_wait = ("unsure", "unseated", "left", "strays")
    return [caution for caution in cautions(event, division) if caution.topic not in can_wait]


def deserters(division: Division) -> list[Entrant]:
    """Qualifiers who have left while their round can still be drawn again."""
    last = division.latest
    if last is None or not last.stage.eliminates or not all(t.open for t in last.tables):
        return []
    return [division.by_id[i] for i in last.seats if not division.by_id[i].present]


def late_seat(division: Division, entrant: Entrant) -> tuple[Round, Table] | None:
    """The smallest open table that a latecomer could join."""
    format_, round_ = format_of(division), active_round(division)
    if round_ is None or entrant.id not in format_.entitled(round_):
        return None
    table = min(format_.tables_open_to(round_, entrant), key=lambda t: len(t.seats), default=None)
    return (round_, table) if table else None


def latecomers(division: Division) -> list[Entrant]:
    format_, round_ = format_of(division), active_round(division)
    if round_ is None or not round_.missing:
        return []
    waiting = (division.by_id[i] for i in sorted(format_.entitled(round_) - round_.drawn))
    return [entrant for entrant in waiting if format_.tables_open_to(round_, entrant)]
