"""Seating rounds, taking them back, and finishing."""

from collections.abc import Sequence

from tournament.core import draws, seating, shape
from tournament.core.cautions import cautions
from tournament.core.errors import DreidelError
from tournament.core.heats import Heat, heats_to_seat, open_tables
from tournament.core.model import Division, Entrant, Kind, Round
from tournament.core.progress import next_step
from tournament.core.seeding import title_story
from tournament.core.standings import overall_order
from tournament.service import clocks
from tournament.service.desk import Done, Work, use_case
from tournament.service.tables import seat_last
from tournament.store import lookups, schema


@use_case
def seat(work: Work, division_id: int | None = None, *, ahead: bool = False) -> Done:
    """Seat the next round. With `ahead`, a heat need not wait for results."""
    return work.each_division(division_id, lambda division: _seat(work, division.id, ahead=ahead))


@use_case
def unseat(work: Work, division_id: int | None = None) -> Done:
    def take_back(division: Division) -> Done:
        round_ = _unplayed_round(work, division.id)
        work.rows.delete(schema.round_, id=round_.id)
        return Done(f"Unseat {round_.name}")

    return work.each_division(division_id, take_back)


@use_case
def draw_again(work: Work, division_id: int) -> Done:
    """Seat the latest round anew, with whoever is here now. Its clock is not disturbed."""
    old = _unplayed_round(work, division_id)
    if spun := [table.number for table in old.tables if table.has_spins]:
        raise DreidelError(f"Table {spun[0]} has started spinning. Take back its spins first.")
    work.rows.delete(schema.round_, id=old.id)
    work.refresh()
    division = work.event.division(division_id)
    owing = (i for round_ in division.rounds for table in round_.missing for i in table.line_up)
    ahead = division.settings.heats_by == "mixed" or not old.seats.keys().isdisjoint(owing)
    done = _seat(work, division_id, ahead=ahead, redraws=old.redraws + 1)
    division = work.event.division(division_id)
    if len(division.rounds) != old.number:
        raise DreidelError(f"Nobody who is here is due to play {old.name}. Unseat it instead.")
    if old.clock.started:
        clocks.save(work, division.rounds[-1], old.clock)
    return done._replace(label=division.prefixed(f"Draw {old.name} again"), milestone=None)


@use_case
def finish(work: Work, division_id: int | None = None) -> Done:
    def crown(division: Division) -> Done:
        step = next_step(division)
        if step.champion is None:
            later = f"There is more to play. Next: {step.text}." if step.action == "seat" else None
            raise DreidelError(later or step.text)
        places = {step.champion: 1}
        for group in overall_order(division):
            places |= dict.fromkeys(set(group) - {step.champion}, len(places) + 1)
        work.rows.update_each(schema.entrant, {i: {"place": n} for i, n in places.items()})
        work.rows.update(schema.division, division.id, finished=True)
        work.refresh()
        story = title_story(work.event.division(division.id))
        return Done(f"Crown {division.by_id[step.champion].label}", (story,), milestone="finished")

    return work.each_division(division_id, crown)


@use_case
def reopen(work: Work, division_id: int | None = None) -> Done:
    def unlock(division: Division) -> Done:
        if not division.finished:
            raise DreidelError("It is not finished, so there is nothing to reopen.")
        work.rows.update_where(schema.entrant, {"division_id": division.id}, place=None)
        work.rows.update(schema.division, division.id, finished=False)
        return Done("Reopen the tournament")

    return work.each_division(division_id, unlock)


def _unplayed_round(work: Work, division_id: int) -> Round:
    round_ = work.open_division(division_id).latest
    if round_ is None:
        raise DreidelError("No round is seated yet.")
    if round_.has_results:
        raise DreidelError(f"{round_.name} has results, which are never dropped. Undo them first.")
    return round_


def _seat(work: Work, division_id: int, *, ahead: bool, redraws: int = 0) -> Done:
    division = work.open_division(division_id)
    before = {placed.table for placed in work.event.tables()}
    notes = [c.text for c in cautions(work.event, division) if c.topic not in ("unseated", "left")]
    step = next_step(division)
    if heats := heats_to_seat(division, ahead=ahead):
        for heat in heats:
            _seat_heat(work, work.event.division(division_id), heat, redraws)
    elif step.kind:
        bye = step.cut.bye
        field = [*step.cut.going_on, *([bye] if bye and step.kind == "final" else [])]
        round_ = _new_round(work, division, step.kind, redraws, bye)
        _draw(work, division_id, round_, [division.by_id[i] for i in sorted(field)], None)
    elif step.action == "results" and heats_to_seat(division, ahead=True):
        raise DreidelError(f"{step.text} Enter them, or seat the next heat ahead (--ahead).")
    elif step.action == "finish":
        raise DreidelError(
            f"There is nothing left to seat. Finish, to {step.text[0].lower()}{step.text[1:]}."
        )
    else:
        raise DreidelError(step.text)
    seated = [placed for placed in work.event.tables() if placed.table not in before]
    rounds = {placed.round.name: placed for placed in seated}
    for placed in rounds.values():
        notes += draws.review(placed.division, placed.round).notes
    return Done(
        f"Seat {' and '.join(rounds)}",
        tuple(notes),
        tables=tuple(placed.table.id for placed in seated),
        milestone=f"{next(iter(rounds))} seated",
    )


def _seat_heat(work: Work, division: Division, heat: Heat, redraws: int) -> None:
    if len(heat.players) == 1:
        _, table = open_tables(division, heat.number)[0]
        seat_last(work, table, heat.players[0])
        work.refresh()
        return
    if heat.number > len(division.heats):
        round_ = _new_round(work, division, "heat", redraws)
    else:
        round_ = division.heats[heat.number - 1]
        if not round_.missing:  # The next classroom needs the clock from the top.
            clocks.save(work, round_, round_.settings.new_clock(final=False))
    _draw(work, division.id, round_, heat.players, heat.class_name)


def _new_round(
    work: Work, division: Division, kind: Kind, redraws: int, bye: int | None = None
) -> Round:
    work.rows.insert(
        schema.round_,
        division_id=division.id,
        number=len(division.rounds) + 1,
        kind=kind,
        settings=division.settings.as_dict(),
        bye_id=bye,
        redraws=redraws,
        plans={},
    )
    work.refresh()
    return work.event.division(division.id).rounds[-1]


def _draw(
    work: Work, division_id: int, round_: Round, players: Sequence[Entrant], class_name: str | None
) -> None:
    division = work.event.division(division_id)
    tables = len(shape.table_sizes(len(players), round_.settings.table_size))
    numbers = draws.free_numbers(work.event, division, round_.number, class_name, tables)
    foreseen: Sequence[seating.Tables] = ()
    if round_.kind == "heat" and round_.number > 1:
        foreseen = _plans(work, division.rounds[round_.number - 2]).get(class_name or "", [])
    plan = tuple(tuple(map(tuple, heat)) for heat in foreseen)
    drawn = seating.draw(draws.request_for(division, round_, players, numbers, plan))
    plans = _plans(work, round_) | {class_name or "": drawn.plan}
    work.rows.update(schema.round_, round_.id, plans=plans)
    game_ids = work.rows.insert_all(
        schema.game,
        [{"round_id": round_.id, "number": number, "class_name": class_name} for number in numbers],
    )
    work.rows.insert_all(
        schema.seat,
        [
            {"game_id": game_id, "position": position, "entrant_id": entrant_id}
            for game_id, line_up in zip(game_ids, drawn.tables, strict=True)
            for position, entrant_id in enumerate(line_up, start=1)
        ],
    )
    work.refresh()


def _plans(work: Work, round_: Round) -> dict[str, Sequence[seating.Tables]]:
    return dict(lookups.value(work.connection, schema.round_, round_.id, "plans"))
