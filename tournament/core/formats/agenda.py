"""What the organiser does next, whatever the format."""

from datetime import datetime
from typing import Literal

from tournament.core.formats import format_of
from tournament.core.formats.answers import Step, Tie
from tournament.core.formats.typing_time import slow_to_type
from tournament.core.model import Division, Entrant, Round, TableInRound, Tournament
from tournament.core.model.progress import active_round, awaited, everyone_back
from tournament.core.model.timers import table_timers
from tournament.core.scoring import round_scoring

Task = Literal[
    "add-players", "check-in", "unseat", "call-roll", "seat", "seat-ahead", "start-clock",
    "start-tables", "keep-score", "results", "place", "tie", "find-contenders", "finish", "done",
]  # fmt: skip


def next_task(division: Division, step: Step, now: datetime) -> Task:
    """What it takes to get through the format's next step."""
    if task := _at_the_tables(division, now):
        return task
    match step.action:
        case "check-in":
            return _gathering(division)
        case "seat" if division.strays:  # Their sheet is most likely in the organiser's hand.
            return "place"
        case "results":
            return _playing(division, now)
        case "finish" if not format_of(division).title_played():
            return "find-contenders"
    return step.action


def queue_is_open(division: Division) -> bool:
    """Whether open play goes on: neither a final nor the crown has closed it."""
    closed = division.finished or (division.latest and division.latest.stage.final)
    return format_of(division).open_ended and not closed


def yields_to_classes(division: Division, step: Step) -> bool:
    """Whether a class that has yet to play should come before this step."""
    idle = step.after_cut or step.action in ("check-in", "finish")
    in_heats = format_of(division).in_classrooms
    return idle and in_heats and not (division.latest and division.latest.deserted)


def _gathering(division: Division) -> Task:
    if not division.entrants:
        return "add-players"
    if division.latest and division.latest.deserted:
        return "unseat"
    if format_of(division).open_ended:
        return "check-in"
    heats_over = division.rounds and len(division.heats) >= division.settings.heats
    return "call-roll" if heats_over and not division.ready_to_play else "check-in"


def _at_the_tables(division: Division, now: datetime) -> Task | None:
    """Where each table has its own clock, what comes before seating any more."""
    states = {timer.clock.state(now) for timer in table_timers(division)}
    if "ready" in states:
        return "start-tables"
    return _playing(division, now) if "over" in states else None


def _playing(division: Division, now: datetime) -> Task:
    if in_play := table_timers(division):
        return "keep-score" if all(t.tables[0].has_spins for t in in_play) else "results"
    round_ = active_round(division) or division.rounds[-1]
    # Before the round is played, so that its score sheets can give everyone's next table.
    if round_ is division.latest and overlaps_typing(division, round_) and can_seat_ahead(division):
        return "seat-ahead"
    earlier = (r for r in awaited(division) if r.number < round_.number)
    # Another class may have played the same heat days ago.
    saved = (table for table in round_.tables if table.recorded and table not in round_.walkovers)
    begun = round_.clock.started or any(t.class_name in round_.missing_by_class for t in saved)
    if not begun and not any(r.clock.under_way(now) for r in earlier):
        return "start-clock"
    return "keep-score" if len(round_.tables) == 1 and round_.tables[0].has_spins else "results"


def overlaps_typing(division: Division, round_: Round) -> bool:
    """Whether this is a heat with so many results to come that the next should not wait."""
    in_one_hall = not (round_.stage.eliminates or format_of(division).in_classrooms)
    return in_one_hall and slow_to_type(len(round_.missing), division.settings)


def likely_sheets(games: list[TableInRound], now: datetime) -> list[TableInRound]:
    """Of the games awaited at one table number, those whose sheet can have reached the desk.

    A large field always has heats seated ahead, and cannot stop at every sheet to ask.
    """
    if not all(slow_to_type(len(game.round.tables), game.division.settings) for game in games):
        return games
    begun = [game for game in games if game.round.clock.started or game.round.has_results]
    return [game for game in begun if not game.round.clock.under_way(now)] or begun or games


def can_seat_together(event: Tournament) -> bool:
    """Whether several divisions are ready for a draw, and none has a roll to call first."""
    steps = (format_of(division).next_step() for division in event.divisions if event.named)
    ready = [step for step in steps if step.action == "seat"]
    return len(ready) > 1 and not any(step.after_cut for step in ready)


def can_seat_ahead(division: Division) -> bool:
    return len(division.ready_to_play) > 1 and bool(format_of(division).draws_ahead())


def suits_live_table(round_: Round) -> bool:
    return len(round_.tables) == 1 and len(round_.seats) > 1 and round_scoring(round_).has_pot


def qualifiers_away(division: Division) -> list[Entrant]:
    earned = format_of(everyone_back(division)).cut(division.by_id).through
    return [division.by_id[i] for i in earned if not division.by_id[i].present]


def winner_by_walkover(division: Division) -> Entrant | None:
    """The only one here who can still win a title that has not been played out."""
    format_ = format_of(division)
    step = format_.next_step()
    if not (step.champion and division.rounds):
        return None
    played_out = step.action == "finish" and format_.title_played()
    return None if played_out else division.by_id[step.champion]


def breakable_ties(division: Division) -> list[Tie]:
    """Each set of level players once, with the most that is at stake for them."""
    ties = [] if division.finished else format_of(division).open_ties()
    firsts = {frozenset(tie.entrants): tie for tie in reversed(ties)}
    return list(reversed(firsts.values()))


def has_bracket(*divisions: Division) -> bool:
    return any(format_of(division).tree() is not None for division in divisions)


def bracket_is_on(division: Division) -> bool:
    """Whether there is one, with no heats still to come before it."""
    return has_bracket(division) and bool(division.past_heats or not division.settings.heats)
