"""What the organiser should know before a draw, or while a round is played."""

from typing import Literal, NamedTuple

from tournament.core.formats.rounds.cuts import bye_holder, cut_after
from tournament.core.formats.rounds.heats import by_class, heats_due
from tournament.core.formats.rounds.steps import active_round
from tournament.core.history.seeding import holder_names
from tournament.core.model import CROWN, Division, Entrant, Round, Table, Tournament
from tournament.core.words import counted, listed

Topic = Literal["unplaced", "alone", "teams", "classes", "unsure", "unseated", "absent", "left"]


class Caution(NamedTuple):
    topic: Topic
    text: str
    entrants: tuple[Entrant, ...] = ()


class Defence(NamedTuple):
    """Where the defending champion is."""

    state: Literal["unregistered", "awaited", "away", "late", "here"]
    text: str


def cautions(event: Tournament, division: Division) -> list[Caution]:
    if division.finished:
        return []
    found: list[Caution] = []

    def note(topic: Topic, entrants: list[Entrant], text: str) -> None:
        if entrants:
            names = listed((entrant.label for entrant in entrants), most=4)
            found.append(Caution(topic, f"{text}: {names}.", tuple(entrants)))

    here = [entrant for entrant in division.entrants if entrant.present]
    size = division.settings.team_size
    note("unplaced", list(event.unplaced), "In no division, so without a seat")
    if division.name and len(division.entrants) == 1:
        note("alone", list(division.entrants), "Alone in this division")
    note("teams", [e for e in here if len(e.members) != size], f"Not in a team of {size}")
    unsure = [e for e in division.entrants if any(m.link == "unsure" for m in e.members)]
    note("unsure", unsure, "May have played before")
    gone, last = deserters(division), division.latest
    note("left", gone, "Seated, but has left")
    note("unseated", [] if gone else latecomers(division), "Here, but without a seat")
    if last and not last.missing and heats_due(division):
        absent = [e for e in here if e.id in last.seats and last.seats[e.id].absent]
        note("absent", absent, f"Absent in {last.name}, but still checked in")
    if division.settings.heats_by == "class" and heats_due(division):
        classes = by_class(here)
        alone = [pupils[0] for pupils in classes.values() if len(pupils) == 1]
        classless = [entrant for entrant in classes.get(None, ()) if entrant not in alone]
        note("classes", classless, "In no class, so playing as one class")
        note(
            "classes", alone, "Alone in a class, so joins another's table but counts for their own"
        )
    elif not division.past_heats:
        found += (Caution("classes", text) for text in idle_classes(division))
    return found


def deserters(division: Division) -> list[Entrant]:
    """Qualifiers who have left while their round can still be drawn again."""
    last = division.latest
    if last is None or last.kind == "heat" or not all(table.open for table in last.tables):
        return []
    return [division.by_id[i] for i in last.seats if not division.by_id[i].present]


def idle_classes(division: Division) -> tuple[str, ...]:
    """A note naming the classes that classroom heats have passed by, if there are any."""
    if division.settings.heats_by != "class" or not division.heats:
        return ()
    seated = {division.by_id[i].class_name for heat in division.heats for i in heat.seats}
    idle = (name for name in by_class(division.entrants) if name not in seated)
    names = [name or "those with no class" for name in idle]
    how_many = counted(len(names), "class has", "classes have")
    return (f"{how_many} not played: {listed(names)}.",) if names else ()


def entitled(division: Division, round_: Round) -> set[int]:
    """Who may be given a seat in a round that is already drawn."""
    here = {entrant.id for entrant in division.ready_to_play}
    bye = {i for i in (round_.bye, bye_holder(division)) if i and round_.kind != "heat"}
    if round_.kind == "heat" or round_.number == 1:
        allowed = here
    else:
        previous = division.rounds[round_.number - 2]
        allowed = set(cut_after(division, previous, here).going_on)
    allowed = allowed | bye if round_.kind == "final" else allowed - bye
    return (here & allowed) - round_.seats.keys()


def late_seat(division: Division, entrant: Entrant) -> tuple[Round, Table] | None:
    """The smallest open table that a latecomer could join."""
    round_ = active_round(division)
    if round_ is None or entrant.id not in entitled(division, round_):
        return None
    table = min(_open_to(division, round_, entrant), key=lambda t: len(t.seats), default=None)
    return (round_, table) if table else None


def latecomers(division: Division) -> list[Entrant]:
    round_ = active_round(division)
    if round_ is None or not round_.missing:
        return []
    waiting = (division.by_id[i] for i in sorted(entitled(division, round_)))
    return [entrant for entrant in waiting if any(_open_to(division, round_, entrant))]


def _open_to(division: Division, round_: Round, entrant: Entrant) -> list[Table]:
    classroom = round_.kind == "heat" and division.settings.heats_by == "class"
    return [
        t
        for t in round_.missing
        if t.open and (not classroom or t.class_name == entrant.class_name)
    ]


def defence(division: Division) -> Defence | None:
    if not division.defenders or division.finished:
        return None
    who = f"{CROWN} {holder_names(division)}, champion of {division.defenders[0].hebrew_year},"
    plural = division.titles_to_defend > 1
    who, is_ = (who.replace(", champion of", ", champions of"), "are") if plural else (who, "is")
    holders = division.holders
    here = [entrant for entrant in holders if entrant.present]
    if bye_holder(division):
        return Defence("here", f"{who} is here, with a bye to the final.")
    if len(here) == 1 and not plural and _missed_a_heat(division, here[0]):
        return Defence("late", f"{who} is here, but has missed a heat.")
    if here:
        if plural and len(here) < division.titles_to_defend:
            return Defence("here", f"{who} share the title. Here: {listed(e.label for e in here)}.")
        return Defence("here", f"{who} {is_} here to defend the title.")
    if any(holder.id in round_.seats for holder in holders for round_ in division.rounds):
        return Defence("away", f"{who} {is_} checked out.")
    if division.champion_away:
        return Defence("away", f"{who} {is_} not coming. The title is open.")
    if holders:
        return Defence("awaited", f"{who} {is_} not here yet.")
    return Defence("unregistered", f"{who} {is_} not registered.")


def _missed_a_heat(division: Division, champion: Entrant) -> bool:
    """Whether the bye would help, and can still be given."""
    if division.past_heats or division.settings.qualifiers < 2:
        return False
    classroom = division.settings.heats_by == "class"
    return any(
        champion.id not in heat.seats or heat.seats[champion.id].absent
        for heat in division.heats
        if not classroom or any(table.class_name == champion.class_name for table in heat.tables)
    )
