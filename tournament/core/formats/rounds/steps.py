"""Where a division has got to, and what comes next."""

from dataclasses import replace
from datetime import datetime
from typing import Literal, NamedTuple

from tournament.core.formats import ranking
from tournament.core.formats.rounds import shape
from tournament.core.formats.rounds.cuts import Cut, Tie, cut_after
from tournament.core.formats.rounds.heats import heats_due, heats_to_seat
from tournament.core.model import Division, Kind, Round
from tournament.core.words import counted, listed

_FOR_THE_TITLE = "for the title"


class Step(NamedTuple):
    action: Literal["check-in", "seat", "results", "tie", "finish", "done"]
    text: str
    """What to do or, where the way is blocked, why and how to clear it."""
    kind: Kind | None = None
    """Of the round to seat."""
    cut: Cut = Cut()
    champion: int | None = None
    """Whom finishing now would crown."""


def next_step(division: Division) -> Step:
    if division.finished:
        return Step("done", "The champion has been crowned. Reopen to change anything.")
    if step := _title_step(division):
        return step
    step = _playing_step(division)
    if len(division.ready_to_play) == 1:
        return step._replace(champion=division.ready_to_play[0].id)
    return step


def _title_step(division: Division) -> Step | None:
    """The step once the final, or heats that decide the title, have all their results."""
    last = division.latest
    if last is None or awaited(division):
        return None
    if last.kind == "final":
        table = last.tables[0]
        order, played = ranking.table_ranking(division, last, table), ranking.who_played(table)
    elif last.kind == "heat" and not division.settings.qualifiers and not heats_due(division):
        tallies = ranking.heat_tallies(division)
        order = ranking.heat_ranking(division, tallies)
        played = {entrant_id for entrant_id, tally in tallies.items() if tally.played}
    else:
        return None
    if not played:
        return None
    top = order[0]
    if len(top) == 1:
        return _crown(division, top[0])
    here = [entrant.id for entrant in division.ready_to_play]
    last_one = here[0] if len(here) == 1 and here[0] in top else None
    tie = Tie(last.id, top, _FOR_THE_TITLE)
    return Step("tie", tie_text(division, tie), cut=Cut(ties=(tie,)), champion=last_one)


def _playing_step(division: Division) -> Step:
    if heats := heats_to_seat(division, ahead=False):
        return Step("seat", f"Seat heat {min(heat.number for heat in heats)}", "heat")
    if waiting := awaited(division):
        tables = [table.number for table in waiting[0].missing]
        noun = "table" if len(tables) == 1 else "tables"
        return Step(
            "results", f"{waiting[0].name} still needs the result of {noun} {listed(tables)}."
        )
    if heats_due(division) or (not division.rounds and len(division.ready_to_play) < 2):
        return Step("check-in", _too_few(division))
    if (last := division.latest) and last.deserted:
        advice = "Unseat it, and check out those who are not coming: reserves take their seats."
        return Step("check-in", f"Nobody played in {last.name}. {advice}")
    return _cut_step(division)


def _too_few(division: Division) -> str:
    size, ready = division.settings.team_size, len(division.ready_to_play)
    if sum(entrant.present for entrant in division.entrants) > ready:
        mend = f"Make teams of {size}" if size > 1 else "Split the teams"
        return f"Not everyone here can be seated as they are. {mend} in Players."
    noun = "teams" if size > 1 else "players"
    return f"A table needs two {noun}, and {ready} checked in. Check in more."


def _cut_step(division: Division) -> Step:
    cut = Cut() if division.latest and division.latest.kind == "final" else current_cut(division)
    if cut.ties:
        return Step("tie", tie_text(division, cut.ties[0]), cut=cut)
    field = cut.through
    if not field:
        return Step(
            "check-in",
            "Nobody who can go on is here. Check in those who played, or correct a result.",
        )
    if len(field) == 1:
        return _crown(division, field[0])
    if shape.fits_final(len(cut.going_on), division.settings.table_size, cut.bye is not None):
        return Step("seat", "Seat the final", "final", cut)
    return Step("seat", f"Seat knock-out {len(division.past_heats) + 1}", "knockout", cut)


def _crown(division: Division, entrant_id: int) -> Step:
    return Step("finish", f"Crown {division.by_id[entrant_id].label}", champion=entrant_id)


def current_cut(division: Division) -> Cut:
    return cut_after(division, division.latest, {entrant.id for entrant in division.ready_to_play})


def everyone_back(division: Division) -> Division:
    """As if all who have played were checked in, to learn what the results alone say.

    Until the next draw, nobody can tell who has left from who has not come back yet.
    """
    out = {entrant.id for entrant in division.entrants if not entrant.present}
    back = {i for r in division.rounds for i in out & r.seats.keys() if not r.seats[i].absent}
    back |= out & {round_.bye for round_ in division.rounds}
    if not back:
        return division
    entrants = (e._replace(present=True) if e.id in back else e for e in division.entrants)
    return replace(division, entrants=tuple(entrants))


def title_played(division: Division) -> bool:
    """Whether the results tell who has won, or who is left to spin off for the title."""
    last = division.latest
    if division.finished or (last and last.kind == "final" and last.has_results):
        return True
    if _class_yet_to_play(division):
        return False
    return next_step(everyone_back(division)).action == "finish" or bool(title_tie(division))


def title_tie(division: Division) -> Tie | None:
    ties = () if _class_yet_to_play(division) else next_step(everyone_back(division)).cut.ties
    return next(
        (t for t in ties if t.stake == _FOR_THE_TITLE or _heats_send_on_one(division)), None
    )


def _heats_send_on_one(division: Division) -> bool:
    settings = division.settings
    return settings.qualifiers == 1 and settings.heats_by == "mixed" and not division.past_heats


def _class_yet_to_play(division: Division) -> bool:
    if division.settings.heats_by != "class" or division.past_heats:
        return False
    seated = {division.by_id[i].class_name for heat in division.heats for i in heat.seats}
    return any(e.class_name and e.class_name not in seated for e in division.entrants)


def tie_text(division: Division, tie: Tie) -> str:
    names = listed((f"{e.label} (#{e.number})" for e in tie.contenders(division)), most=20)
    return f"{names} are tied {tie.stake}. Hold a spin-off and record the order."


def awaited(division: Division) -> list[Round]:
    """The rounds that still owe results, oldest first."""
    return [] if division.finished else [round_ for round_ in division.rounds if round_.missing]


def active_round(division: Division) -> Round | None:
    """The round whose tables to go to. One seated early waits until the one before has begun."""
    waiting = awaited(division)
    if not waiting:
        return division.latest
    following = max((index + 1 for index, r in enumerate(waiting) if _begun(r)), default=0)
    return waiting[min(following, len(waiting) - 1)]


def _begun(round_: Round) -> bool:
    """For those still to finish it: another class may have played the same heat days ago."""
    classes = {table.class_name for table in round_.missing}
    return round_.clock.started or any(
        table.class_name in classes and not table.open for table in round_.tables
    )


def timed_round(division: Division, now: datetime) -> Round | None:
    """The round whose clock is on show: one seated early does not displace it."""
    started = [round_ for round_ in awaited(division) if round_.clock.started]
    live = [round_ for round_ in started if round_.clock.state(now) != "over"]
    return (live or started)[-1] if started else active_round(division)


def round_title(division: Division, round_: Round) -> str:
    """As in "Heat 1 of 2"."""
    heats = division.settings.heats
    return f"{round_.name} of {heats}" if round_.kind == "heat" and heats > 1 else round_.name


def results_in(round_: Round) -> str:
    tables = len(round_.tables)
    return f"{tables - len(round_.missing)} of {counted(tables, 'result')} in"
