"""Seating rounds, and taking them back."""

from collections.abc import Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of, table_numbers
from tournament.core.formats.answers import Draw
from tournament.core.formats.cautions import cautions
from tournament.core.model import Division, Entrant, Round
from tournament.core.model.progress import in_play, open_tables
from tournament.core.model.timers import Timer
from tournament.core.phones import bearing_on, waiting_items
from tournament.service.play import clocks, last_standing, walkovers
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.cautions import caution_text
from tournament.wording.inbox import could_change
from tournament.wording.seating import review_notes
from tournament.wording.steps import step_text


@use_case
def seat(
    work: UnitOfWork, division_id: int | None = None, *, ahead: bool = False, final: bool = False
) -> Done:
    """Seat the next round. With `ahead`, a heat need not wait. `final` closes open play."""
    return work.each_division(
        division_id, lambda division: _seat(work, division.id, ahead=ahead, final=final)
    )


@use_case
def seat_these(work: UnitOfWork, shown: Sequence[Entrant]) -> Done:
    """Seat exactly these, checking in any who are not. One table keeps the order given."""
    players = [work.event.current(entrant) for entrant in shown]
    if len(players) < 2 or len(set(players)) < len(players):
        raise DreidelError("A table needs two players. Name two or more, each once.")
    division = work.division_of(players)
    format_ = format_of(division)
    draw = format_.draw_of(players)
    if draw is None:
        raise DreidelError(
            f"In “{format_.title}” the draw says who plays. Seat the round, then move players."
        )
    check_free(division, players)
    away = [entrant.id for entrant in players if not entrant.present]
    work.entrants.set_present(away, True)
    round_ = _round_for(work, division.id, draw, redraws=0)
    if format_.tables_for(len(players)) > 1:
        _draw(work, division.id, round_, draw)
    else:
        numbers = table_numbers.for_draw(work.event, division, round_.number, {None: 1})[None]
        work.tables.add(round_, None, numbers, (tuple(entrant.id for entrant in players),))
    return Done(
        division.prefixed(f"Seat {division.labels(entrant.id for entrant in players)}"),
        (f"Checked in {division.labels(away)}.",) if away else (),
        tables=tuple(table.id for table in work.event.division(division.id).rounds[-1].tables),
    )


def check_free(division: Division, players: Sequence[Entrant]) -> None:
    if division.past_heats:
        raise DreidelError("The final has closed open play. Unseat it, to play on.")
    playing = {i: table for _, table in in_play(division) for i in table.line_up}
    for entrant in players:
        if table := playing.get(entrant.id):
            raise DreidelError(
                f"{entrant.label} is playing at table {table.number}. Enter its result first."
            )


@use_case
def unseat(work: UnitOfWork, division_id: int | None = None) -> Done:
    def take_back(division: Division) -> Done:
        round_ = _unplayed_round(work, division.id)
        work.rounds.remove(round_)
        return Done(f"Unseat {round_.mention}")

    return work.each_division(division_id, take_back)


@use_case
def draw_again(work: UnitOfWork, division_id: int) -> Done:
    """Seat the latest round anew, with whoever is here now. Its clock is not disturbed."""
    old = _unplayed_round(work, division_id)
    if spun := [table.number for table in old.tables if table.has_spins]:
        raise DreidelError(f"Table {spun[0]} has started spinning. Take back its spins first.")
    work.rounds.remove(old)
    division = work.event.division(division_id)
    owing = (i for round_ in division.rounds for table in round_.missing for i in table.line_up)
    ahead = not format_of(division).plays_by_class or not old.seats.keys().isdisjoint(owing)
    final = old.stage.final and format_of(division).open_ended
    done = _seat(work, division_id, ahead=ahead, final=final, redraws=old.redraws + 1)
    division = work.event.division(division_id)
    if len(division.rounds) != old.number:
        raise DreidelError(f"Nobody who is here is due to play {old.mention}. Unseat it instead.")
    if old.field and old.field == division.rounds[-1].field:
        raise DreidelError(
            "Nobody is redrawn in a bracket: the same players are always placed the same way."
        )
    if old.clock.started:
        clocks.save(work, Timer(division.rounds[-1]), old.clock)
    return done._replace(label=division.prefixed(f"Draw {old.mention} again"), milestone=None)


def _unplayed_round(work: UnitOfWork, division_id: int) -> Round:
    round_ = work.open_division(division_id).latest
    if round_ is None:
        raise DreidelError("No round is seated yet.")
    if not round_.unplayed:
        raise DreidelError(f"{round_.name} has results, which are never dropped. Undo them first.")
    return round_


def _seat(
    work: UnitOfWork, division_id: int, *, ahead: bool, final: bool, redraws: int = 0
) -> Done:
    division = work.open_division(division_id)
    format_ = format_of(division)
    if format_.keeps_stacks and division.rounds and not final:
        return last_standing.make_moves(work, division_id)
    draws = format_.closing_draws() if final else format_.draws(ahead=ahead)
    if not draws:
        raise _no_final(division) if final else _nothing_to_seat(division)
    before = {placed.table for placed in work.event.tables()}
    notes = [
        caution_text(division, caution)
        for caution in cautions(work.event, division)
        if caution.topic not in ("unseated", "left")
    ]
    notes += unheard(work, division) if draws[0].stage.eliminates else ()
    for draw in draws:
        if draw.pools:
            _draw(work, division_id, _round_for(work, division_id, draw, redraws), draw)
        for guest in draw.guests:
            _, table = open_tables(work.event.division(division_id), draw.number)[0]
            work.tables.seat_last(table, guest)
    notes += walkovers.give(work, division_id)
    seated = [placed for placed in work.event.tables() if placed.table not in before]
    rounds = {placed.round.name: placed for placed in seated}
    for placed in rounds.values():
        if review := format_of(placed.division).review(placed.round):
            notes += review_notes(review)
    return Done(
        f"Seat {' and '.join(placed.round.mention for placed in rounds.values())}",
        tuple(notes),
        tables=tuple(placed.table.id for placed in seated),
        milestone=f"{next(iter(rounds))} seated",
    )


def unheard(work: UnitOfWork, division: Division) -> list[str]:
    """A note, if something in the inbox could still change who goes on."""
    event = work.event
    items = bearing_on(division, waiting_items(work.submissions.waiting(event.id), event))
    return [could_change(items)] if items else []


def _no_final(division: Division) -> DreidelError:
    format_ = format_of(division)
    if format_.keeps_stacks:
        return DreidelError("There is no final to seat: the tables merge until one is left.")
    if not format_.has_a_final(division.settings):
        return DreidelError(
            "There is no final: the leader is champion. Finish, or set qualifiers to 2 or more."
        )
    step = format_.closing_step()
    text = step_text(division, step)
    is_next = step.action in ("seat", "finish")
    return DreidelError(f"The final cannot be seated now. Next: {text}." if is_next else text)


def _nothing_to_seat(division: Division) -> DreidelError:
    format_ = format_of(division)
    step = format_.next_step()
    if step.action in ("results", "place") and format_.draws(ahead=True):
        return DreidelError(
            f"{step_text(division, step)} Enter them, or seat the next heat early.",
            ways_out=["seat-ahead"],
        )
    if step.action == "results" and format_.open_ended and not division.past_heats:
        return DreidelError(f"Fewer than two are waiting. {step_text(division, step)}")
    if step.action == "finish" and step.champion:
        winner = division.by_id[step.champion].label
        return DreidelError(f"There is nothing left to seat. Finish, to crown {winner}.")
    return DreidelError(step_text(division, step))


def _round_for(work: UnitOfWork, division_id: int, draw: Draw, redraws: int) -> Round:
    division = work.event.division(division_id)
    if draw.number > len(division.rounds):
        work.rounds.add(division, draw, redraws)
    elif not (round_ := division.rounds[draw.number - 1]).missing:
        work.clocks.wind_back(Timer(round_))  # The next classroom needs the clock from the top.
    return work.event.division(division_id).rounds[draw.number - 1]


def _draw(work: UnitOfWork, division_id: int, round_: Round, draw: Draw) -> None:
    division = work.event.division(division_id)
    format_ = format_of(division)
    foreseen = work.rounds.plans(division.rounds[round_.number - 2]) if round_.nth > 1 else {}
    plans = work.rounds.plans(round_)
    needs = {name: format_.tables_in(round_, len(players)) for name, players in draw.pools.items()}
    numbers = table_numbers.for_draw(work.event, division, round_.number, needs)
    for class_name, players in draw.pools.items():
        plan = foreseen.get(class_name or "", ())
        drawn = format_.arrange(round_, players, numbers[class_name], plan)
        plans[class_name or ""] = drawn.plan
        work.tables.add(round_, class_name, numbers[class_name], drawn.tables)
    work.rounds.save_plans(round_, plans)
