"""Seating rounds, taking them back, and finishing."""

from collections.abc import Sequence
from itertools import groupby

from tournament.core import seating
from tournament.core.errors import DreidelError
from tournament.core.formats import draws, table_numbers
from tournament.core.formats.cautions import cautions, idle_classes
from tournament.core.formats.rounds import shape
from tournament.core.formats.rounds.heats import Heat, heats_to_seat, open_tables
from tournament.core.formats.rounds.order import overall_order
from tournament.core.formats.rounds.steps import next_step, title_played
from tournament.core.history.seeding import title_story
from tournament.core.model import Division, Entrant, Kind, Round, Tournament
from tournament.service.play import clocks, hall
from tournament.service.play.tables import seat_last
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.store import lookups, schema

Groups = Sequence[tuple[str | None, Sequence[Entrant]]]
"""Players who are drawn among themselves, with the class that their tables are named for."""

SEAT_EARLY = "seat the next heat early"


@use_case
def seat(work: UnitOfWork, division_id: int | None = None, *, ahead: bool = False) -> Done:
    """Seat the next round. With `ahead`, a heat need not wait for results."""
    return work.each_division(division_id, lambda division: _seat(work, division.id, ahead=ahead))


@use_case
def unseat(work: UnitOfWork, division_id: int | None = None) -> Done:
    def take_back(division: Division) -> Done:
        round_ = _unplayed_round(work, division.id)
        work.rows.delete(schema.round_, id=round_.id)
        return Done(f"Unseat {round_.name}")

    return work.each_division(division_id, take_back)


@use_case
def draw_again(work: UnitOfWork, division_id: int) -> Done:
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
def finish(work: UnitOfWork, division_id: int | None = None) -> Done:
    def crown(division: Division) -> Done:
        step = next_step(division)
        if step.champion is None:
            later = f"There is more to play. Next: {step.text}." if step.action == "seat" else None
            raise DreidelError(later or step.text)
        if division_id is None:
            _refuse_in_passing(work.event, division)
        places = {step.champion: 1}
        for group in overall_order(division):
            places |= dict.fromkeys(set(group) - {step.champion}, len(places) + 1)
        work.rows.update_each(schema.entrant, {i: {"place": n} for i, n in places.items()})
        hall.withdraw_reveals(work.connection)
        work.rows.update(schema.division, division.id, finished=True)
        work.refresh()
        story = title_story(work.event.division(division.id))
        label = f"Crown {division.by_id[step.champion].label}"
        return Done(label, (story, *idle_classes(division)), milestone="finished")

    return work.each_division(division_id, crown)


@use_case
def reopen(work: UnitOfWork, division_id: int | None = None) -> Done:
    def unlock(division: Division) -> Done:
        if not division.finished:
            raise DreidelError("It is not finished, so there is nothing to reopen.")
        work.rows.update_where(schema.entrant, {"division_id": division.id}, place=None)
        work.rows.update(schema.division, division.id, finished=False)
        return Done("Reopen the tournament")

    return work.each_division(division_id, unlock)


def _refuse_in_passing(event: Tournament, division: Division) -> None:
    """The one player here may only be early, so they are crowned when their division is meant."""
    remedy = "Name the division" if division.name else "Finish the other divisions first,"
    others_unfinished = any(not d.finished for d in event.divisions if d.id != division.id)
    if not division.last_scored:
        if others_unfinished or division.name:
            raise DreidelError(f"It has not played yet. {remedy} to crown its one player.")
    elif others_unfinished and not title_played(division):
        raise DreidelError(f"It has not been played out. {remedy} to crown the one who is here.")


def _unplayed_round(work: UnitOfWork, division_id: int) -> Round:
    round_ = work.open_division(division_id).latest
    if round_ is None:
        raise DreidelError("No round is seated yet.")
    if not round_.unplayed:
        raise DreidelError(f"{round_.name} has results, which are never dropped. Undo them first.")
    return round_


def _seat(work: UnitOfWork, division_id: int, *, ahead: bool, redraws: int = 0) -> Done:
    division = work.open_division(division_id)
    before = {placed.table for placed in work.event.tables()}
    notes = [c.text for c in cautions(work.event, division) if c.topic not in ("unseated", "left")]
    step = next_step(division)
    if heats := heats_to_seat(division, ahead=ahead):
        _seat_heats(work, division_id, heats, redraws)
    elif step.kind:
        bye = step.cut.bye
        field = [*step.cut.going_on, *([bye] if bye and step.kind == "final" else [])]
        round_ = _new_round(work, division, step.kind, redraws, bye)
        _draw(work, division_id, round_, [(None, [division.by_id[i] for i in sorted(field)])])
    elif step.action == "results" and heats_to_seat(division, ahead=True):
        raise DreidelError(f"{step.text} Enter them, or {SEAT_EARLY}.")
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


def _seat_heats(work: UnitOfWork, division_id: int, heats: Sequence[Heat], redraws: int) -> None:
    full = (heat for heat in heats if len(heat.players) > 1)
    for number, classes in groupby(full, key=lambda heat: heat.number):
        division = work.event.division(division_id)
        if number > len(division.heats):
            round_ = _new_round(work, division, "heat", redraws)
        else:
            round_ = division.heats[number - 1]
            if not round_.missing:  # The next classroom needs the clock from the top.
                clocks.wind_back(work, round_)
        _draw(work, division_id, round_, [(heat.class_name, heat.players) for heat in classes])
    for guest in (heat for heat in heats if len(heat.players) == 1):
        _, table = open_tables(work.event.division(division_id), guest.number)[0]
        seat_last(work, table, guest.players[0])
        work.refresh()


def _new_round(
    work: UnitOfWork, division: Division, kind: Kind, redraws: int, bye: int | None = None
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


def _draw(work: UnitOfWork, division_id: int, round_: Round, classes: Groups) -> None:
    division = work.event.division(division_id)
    follows_a_heat = round_.kind == "heat" and round_.number > 1
    foreseen = _plans(work, division.rounds[round_.number - 2]) if follows_a_heat else {}
    plans = _plans(work, round_)
    size = round_.settings.table_size
    needs = {name: len(shape.table_sizes(len(players), size)) for name, players in classes}
    numbers_of = table_numbers.for_draw(work.event, division, round_.number, needs)
    for class_name, players in classes:
        numbers = numbers_of[class_name]
        plan = tuple(tuple(map(tuple, heat)) for heat in foreseen.get(class_name or "", []))
        drawn = seating.draw(draws.request_for(division, round_, players, numbers, plan))
        plans[class_name or ""] = drawn.plan
        _add_tables(work, round_, class_name, numbers, drawn.tables)
    work.rows.update(schema.round_, round_.id, plans=plans)
    work.refresh()


def _add_tables(
    work: UnitOfWork,
    round_: Round,
    class_name: str | None,
    numbers: Sequence[int],
    tables: seating.Tables,
) -> None:
    game_ids = work.rows.insert_all(
        schema.game,
        [{"round_id": round_.id, "number": number, "class_name": class_name} for number in numbers],
    )
    work.rows.insert_all(
        schema.seat,
        [
            {"game_id": game_id, "position": position, "entrant_id": entrant_id}
            for game_id, line_up in zip(game_ids, tables, strict=True)
            for position, entrant_id in enumerate(line_up, start=1)
        ],
    )


def _plans(work: UnitOfWork, round_: Round) -> dict[str, Sequence[seating.Tables]]:
    return dict(lookups.value(work.connection, schema.round_, round_.id, "plans"))
