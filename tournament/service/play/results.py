"""Recording and correcting results, and breaking ties."""

from collections.abc import Sequence
from typing import Literal

from tournament.core.errors import DreidelError
from tournament.core.formats import ranking
from tournament.core.formats.rounds.corrections import UpsetError, find_upset
from tournament.core.formats.rounds.cuts import Cut, Tie
from tournament.core.formats.rounds.order import open_ties
from tournament.core.formats.rounds.steps import current_cut, next_step, tie_text
from tournament.core.model import Division, Entrant, Table, TableInRound
from tournament.core.names import required_text
from tournament.core.scoring import base
from tournament.core.scoring.base import Result, WrongSumError
from tournament.core.words import listed
from tournament.service.play import rounds
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.store import schema

OnUpset = Literal["keep", "reseat"]
EATEN = "eaten or lost"


@use_case
def record(
    work: UnitOfWork,
    shown: Table,
    result: Result,
    *,
    reason: str | None = None,
    on_upset: OnUpset | None = None,
) -> Done:
    """Save the result of a table, which must still be as it was `shown`."""
    before, round_, table = work.table(shown.id)
    if (table.seats, table.pot) != (shown.seats, shown.pot):
        raise DreidelError(
            f"Another window has just changed table {table.number}. Check it before saving again."
        )
    if len(result.scores) != len(table.seats):
        names = listed((before.by_id[i].label for i in table.line_up), most=20)
        raise DreidelError(
            f"Table {table.number} has {len(table.seats)} seats, not {len(result.scores)}. "
            f"Give a score for each, in this order: {names}."
        )
    base.check_range(result, round_.settings)
    given, found = (
        base.tokens_given(round_.settings, result.scores),
        base.tokens_counted(result),
    )
    timed = round_.settings.timed_spins
    if timed and result.pot:
        raise DreidelError("A longest-spin contest has no pot. Leave it out.")
    if not timed and given != found and reason is None:
        raise WrongSumError(found, given)
    reason = None if timed or given == found else required_text(reason or "", "reason")
    work.rows.update(schema.game, table.id, pot=None if timed else result.pot, reason=reason)
    went_out = result.went_out or [None] * len(table.seats)
    for entrant_id, score, out in zip(table.line_up, result.scores, went_out, strict=True):
        seat = {"game_id": table.id, "entrant_id": entrant_id}
        work.rows.update_where(
            schema.seat, seat, score=score or 0, absent=score is None, went_out=out
        )
    old_record = work.event.spin_record
    work.refresh()
    saved = work.event.table(table.id)
    notes = [tie_text(saved.division, tie) for tie in ties_at(saved)]
    if (new := work.event.spin_record) and old_record and new.hundredths > old_record.hundredths:
        notes.append(f"A new record! {new.name} spun for {new.seconds} seconds.")
    notes += _settle_upset(work, before, saved, on_upset)
    label = f"{'Correct' if table.recorded else 'Save'} table {table.number} of {round_.name}"
    return Done(before.prefixed(f"{label}: {outcome(saved)}"), tuple(notes))


def _settle_upset(
    work: UnitOfWork, before: Division, saved: TableInRound, choice: OnUpset | None
) -> list[str]:
    upset = find_upset(before, saved.division, saved.round)
    if upset is None:
        return []
    if choice is None or (choice == "reseat" and not upset.round.unplayed):
        raise UpsetError(saved.division, upset)
    if choice == "keep":
        return [f"The seating of {upset.round.name} was kept."]
    rounds.unseat(work, before.id)
    step = next_step(work.event.division(before.id))
    if step.action != "seat":
        return [f"{upset.round.name} is unseated. {step.text}"]
    rounds.seat(work, before.id)
    return [f"{upset.round.name} was seated again."]


def outcome(placed: TableInRound) -> str:
    """As in "Eli Stern wins with 24"."""
    division, round_, table = placed
    top = ranking.table_ranking(division, round_, table)[0]
    best = round_.seats[top[0]]
    if best.absent:
        return "nobody played"
    verb = "wins" if len(top) == 1 else "are level"
    return f"{division.labels(top)} {verb} with {base.score_text(best.score or 0, round_.settings)}"


def ties_at(placed: TableInRound) -> list[Tie]:
    """The ties that this table's players should settle before they get up."""
    division, round_, table = placed
    if round_ is not division.latest:
        return []
    class_is_done = (
        division.settings.heats_by == "class"
        and round_.number == division.settings.heats
        and all(t.class_name != table.class_name for r in division.heats for t in r.missing)
    )
    settled_here = round_.kind == "knockout" or (round_.kind == "heat" and class_is_done)
    cut = current_cut(division) if settled_here else Cut()
    ties = cut.ties or next_step(division).cut.ties
    return [tie for tie in ties if set(tie.entrants) <= set(table.line_up)]


@use_case
def break_tie(work: UnitOfWork, shown: Sequence[Entrant]) -> Done:
    """Record the order of tied players, best first. Those who have left need not be named."""
    order = [work.event.current(entrant).id for entrant in shown]
    if not order or len(set(order)) < len(order):
        raise DreidelError("Name each of the tied players once, best first.")
    _, division = work.player(shown[0])
    ties = [tie for tie in open_ties(division) if set(order) <= set(tie.entrants)]
    if not ties:
        names = listed(entrant.label for entrant in shown)
        raise DreidelError(f"There is no tie among {names}. See the standings for who is level.")
    for tie in ties:
        if not any(division.by_id[i].present for i in set(tie.entrants) - set(order)):
            tied = sorted(tie.entrants)
            work.rows.insert(schema.tiebreak, round_id=tie.round_id, tied=tied, ranked=order)
            names = ", then ".join(division.by_id[i].label for i in order)
            return Done(division.prefixed(f"Record a spin-off: {names}"))
    raise DreidelError(f"Name everyone in the tie who is still here. {tie_text(division, ties[0])}")
