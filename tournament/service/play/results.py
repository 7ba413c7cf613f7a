"""Recording and correcting results, and breaking ties."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of, ranking
from tournament.core.formats.answers import Tie, Upset
from tournament.core.model import Division, Entrant, Table, TableInRound
from tournament.core.names import required_text
from tournament.core.phrases import joined, phrase
from tournament.core.scoring import Result, WrongSumError, round_scoring
from tournament.core.words import listed
from tournament.service.play import last_standing, rounds
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.scores import changed_counts
from tournament.wording.steps import step_text, tie_text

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
    day: date | None = None,
) -> Done:
    """Save the result of a table, which must still be as it was `shown`.

    `day` is when a game of open play took place: today, or for a correction as it was.
    """
    placed = work.table(shown.id)
    before, _, table = placed
    if (table.seats, table.pot) != (shown.seats, shown.pot):
        raise DreidelError(
            f"Another window has just changed table {table.number}. Check it before saving again."
        )
    return save(work, placed, result, before, reason=reason, on_upset=on_upset, day=day)


def save(
    work: UnitOfWork,
    placed: TableInRound,
    result: Result,
    before: Division,
    *,
    reason: str | None,
    on_upset: OnUpset | None,
    day: date | None = None,
) -> Done:
    """`before` is the division as it was when the use case began."""
    _, round_, table = placed
    check_fits(placed, result)
    scoring = round_scoring(round_)
    surplus = scoring.surplus(result)
    if surplus and reason is None:
        raise WrongSumError(scoring.given(result.scores), surplus)
    reason = required_text(reason or "", "reason") if surplus else None
    old_record = work.event.spin_record
    work.tables.save_result(table, result, reason, has_pot=scoring.has_pot)
    was = before.rounds[round_.number - 1 : round_.number]
    corrected = next((t for r in was for t in r.tables if t.id == table.id and t.recorded), None)
    if format_of(before).open_ended:
        work.tables.set_day(table, day or table.day or work.now.astimezone().date())
        if not corrected and not round_.stage.final:
            _get_up(work, before, table)
    elif day:
        raise not_dated()
    saved = work.event.table(table.id)
    notes = changed_counts(corrected, saved) if corrected else []
    notes += [
        tie_text(saved.division, tie)
        for tie in format_of(saved.division).ties_at(saved.round, saved.table)
    ]
    if (new := work.event.spin_record) and old_record and new.hundredths > old_record.hundredths:
        notes.append(f"A new record! {new.name} spun for {new.seconds} seconds.")
    if round_.stage.keeps_stacks:
        notes += last_standing.count_notes(saved.round)
    notes += _settle_upset(work, before, saved, on_upset)
    label = f"{'Correct' if corrected else 'Save'} table {table.number} of {round_.mention}"
    return Done(before.prefixed(f"{label}: {outcome(saved)}"), tuple(notes))


def not_dated() -> DreidelError:
    return DreidelError("Only the games of open play are dated. Leave out the date.", field="date")


def _get_up(work: UnitOfWork, division: Division, table: Table) -> None:
    """After a game of open play, its players leave or queue again."""
    if division.settings.after_game == "leave":
        work.entrants.set_present(table.line_up, False)
    else:
        work.entrants.send_to_back(table.line_up)


def check_fits(placed: TableInRound, result: Result) -> None:
    division, round_, table = placed
    if len(result.scores) != len(table.seats):
        names = listed((division.by_id[i].label for i in table.line_up), most=20)
        raise DreidelError(
            f"Table {table.number} has {len(table.seats)} seats, not {len(result.scores)}. "
            f"Give a score for each, in this order: {names}."
        )
    if result.scores != (None,) and not round_.stage.keeps_stacks:
        check_company(placed)
    round_scoring(round_).check(result)


def check_company(placed: TableInRound) -> None:
    division, round_, table = placed
    if table.lone:
        remedy = (
            phrase("Make the moves or, if nobody else is left, finish.")
            if round_.stage.keeps_stacks
            else phrase("Move them, type the sheet that they played on, or mark them absent.")
        )
        name = division.labels(table.line_up)
        alone = phrase("{name} is alone at table {table}.", name=name, table=table.number)
        raise DreidelError(joined(" ", [alone, remedy]))


def _settle_upset(
    work: UnitOfWork, before: Division, saved: TableInRound, choice: OnUpset | None
) -> list[str]:
    upset = format_of(saved.division).upset(before, saved.round)
    if upset is None:
        return []
    if choice is None or (choice == "reseat" and not saved.division.unplayed_from(upset.round)):
        raise UpsetError(saved.division, upset)
    if choice == "keep":
        return [f"The seating of {upset.round.mention} was kept."]
    for _ in saved.division.rounds[upset.round.number - 1 :]:
        rounds.unseat(work, before.id)
    division = work.event.division(before.id)
    step = format_of(division).closing_step()
    if step.action != "seat":
        return [f"{upset.round.name} is unseated. {step_text(division, step)}"]
    rounds.seat(work, before.id, final=format_of(division).open_ended)
    return [f"{upset.round.name} was seated again."]


def outcome(placed: TableInRound) -> str:
    """As in "Eli Stern wins with 24"."""
    division, round_, table = placed
    top = ranking.table_ranking(division, round_, table)[0]
    best = round_.seats[top[0]]
    if best.absent:
        return "nobody played"
    if table in round_.walkovers:
        return f"{division.labels(top)} has a walkover"
    leads = "leads" if round_.stage.keeps_stacks and round_.tables[1:] else "wins"
    verb = leads if len(top) == 1 else "are level"
    return f"{division.labels(top)} {verb} with {round_scoring(round_).text(best.score or 0)}"


@use_case
def break_tie(work: UnitOfWork, shown: Sequence[Entrant], asked: Tie | None = None) -> Done:
    """Record a spin-off, best first: its whole order, or only those who won a place by it.

    A player may be in several ties at once. `asked` says which is meant, where that is known.
    """
    order = [work.event.current(entrant).id for entrant in shown]
    if not order or len(set(order)) < len(order):
        raise DreidelError("Name each of the tied players once, best first.")
    _, division = work.player(shown[0])
    ties = [tie for tie in format_of(division).open_ties() if set(order) <= set(tie.entrants)]
    if asked:
        ties = [tie for tie in ties if set(tie.entrants) == set(asked.entrants)]
    if not ties:
        names: str = listed(entrant.label for entrant in shown)
        raise DreidelError(f"There is no tie among {names}. See the standings for who is level.")
    settled = [tie for tie in ties if tie.fully_ordered_by(order, division)]
    won = [tie for tie in ties if tie.won_by(order)]
    if answered := (won + settled if asked else settled + won):
        work.rounds.break_tie(answered[0], order)
        names = ", then ".join(division.by_id[i].label for i in order)
        return Done(division.prefixed(f"Record a spin-off: {names}"))
    winners = ties[0].winners
    whom = f"the {winners} who won" if winners else "everyone in the tie who is still here"
    raise DreidelError(f"Name {whom}. {tie_text(division, ties[0])}")


class UpsetError(DreidelError):
    """The correction changes who qualified, and the organiser has yet to choose what to do."""

    def __init__(self, division: Division, upset: Upset) -> None:
        self.can_reseat = division.unplayed_from(upset.round)
        self.effects = [
            f"{heading}: {division.labels(entrants)}."
            for heading, entrants in (
                ("Would come in", upset.coming_in),
                ("Would go out", upset.going_out),
                ("Would be tied at the cut", upset.tied),
                ("Would change places in the bracket", upset.moved),
            )
            if entrants
        ]
        choice = (
            "Keep the seating, or reseat it."
            if self.can_reseat
            else "It has been played, so the seating can only be kept."
        )
        super().__init__(
            f"This changes who qualified for {upset.round.mention}. "
            f"{' '.join(self.effects)} {choice}",
            title=f"This changes who plays in {upset.round.mention}",
            ways_out=["keep-seating", "reseat"] if self.can_reseat else ["keep-seating"],
        )
