"""The frame that every use case runs in."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from tournament.core.errors import AllRefusedError, DreidelError
from tournament.core.model import Division, Entrant, TableInRound, Tournament
from tournament.core.phrases import joined, phrase
from tournament.service.tournament_file import TournamentFile, required_event
from tournament.store.transaction import Transaction

P = ParamSpec("P")


class Done(NamedTuple):
    """What a use case did."""

    label: str
    """In plain words, for the log and the undo key."""
    notes: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    """The players that it added."""
    tables: tuple[int, ...] = ()
    """The ids of the tables that it seated."""
    milestone: str | None = None
    """Set when the file deserves an automatic backup, and names it."""
    sender: str | None = None
    """The card that asked for it, if one did."""
    logged: bool = False
    """Whether it went into the log, and so can be undone."""


class UnitOfWork(Transaction):
    """One use case's transaction, with the tournament in hand."""

    def __init__(self, file: TournamentFile) -> None:
        super().__init__(file.database)
        self.now = file.now()
        self.tournament_id = file.tournament_id

    @property
    def event(self) -> Tournament:
        """Always current, so it is read again after a write: keep it out of loops that write."""
        return required_event(self.find(self.tournament_id))

    def open_division(self, division_id: int) -> Division:
        division = self.event.division(division_id)
        if division.finished:
            crowned = phrase("The champion has been crowned. Reopen it to change anything.")
            raise DreidelError(joined(": ", [division.name, crowned]), names_division=True)
        return division

    def player(self, shown: Entrant) -> tuple[Entrant, Division]:
        """An entrant whose division can still be changed."""
        entrant = self.event.current(shown)
        return entrant, self.open_division(entrant.division_id)

    def division_of(self, players: Sequence[Entrant]) -> Division:
        """The one in which all these can sit down together."""
        _, division = self.player(players[0])
        for entrant in players:
            if entrant in self.event.unplaced:
                raise DreidelError(f"{entrant.label} is in no division. Edit them to choose one.")
            if entrant.division_id != division.id:
                raise DreidelError(
                    f"{players[0].label} and {entrant.label} are in different divisions. "
                    "Check the names."
                )
            if not division.can_seat(entrant) and not division.has_seated(entrant.id):
                raise DreidelError(f"{entrant.label} has no team to play in. Mend that first.")
        return division

    def table(self, table_id: int) -> TableInRound:
        """A table whose division can still be changed."""
        placed = self.event.table(table_id)
        self.open_division(placed.division.id)
        return placed

    def each_division(self, division_id: int | None, step: Callable[[Division], Done]) -> Done:
        """Act on one division, or on all that are ready. A step that refuses leaves no trace."""
        ids = [division_id] if division_id else [division.id for division in self.event.divisions]
        done, notes, refusals = [], [], []
        for one in ids:
            division = self.event.division(one)
            try:
                with self.savepoint():
                    result = step(division)
            except DreidelError as refusal:
                text = (
                    refusal.message
                    if refusal.names_division
                    else division.prefixed(refusal.message)
                )
                refusals.append(DreidelError(text, ways_out=refusal.ways_out))
                notes.append(text)
            else:
                done.append(
                    result._replace(
                        label=division.prefixed(result.label),
                        milestone=result.milestone and division.prefixed(result.milestone),
                    )
                )
                notes += map(division.prefixed, result.notes)
        if not done:
            raise AllRefusedError(refusals)
        return Done(
            "; ".join(result.label for result in done),
            tuple(notes),
            tables=tuple(table for result in done for table in result.tables),
            milestone=done[0].milestone,
        )


def use_case(
    step: Callable[Concatenate[UnitOfWork, P], Done],
) -> Callable[Concatenate[TournamentFile | UnitOfWork, P], Done]:
    """Given a file, run as one transaction and one undo. Given work in progress, join it."""

    @wraps(step)
    def run(within: TournamentFile | UnitOfWork, /, *args: P.args, **kwargs: P.kwargs) -> Done:
        if isinstance(within, UnitOfWork):
            return step(within, *args, **kwargs)
        with within.database.writing():
            work = UnitOfWork(within)
            done = step(work, *args, **kwargs)
            done = done._replace(logged=work.record(done.label, work.now, done.sender))
        within.tournament_id = work.tournament_id
        if done.milestone:
            try:
                within.database.back_up_automatically(done.milestone, work.now)
            except DreidelError as error:
                return done._replace(notes=(*done.notes, f"Saved, but not backed up: {error}"))
        return done

    return run
