"""A table's phone reports who is out, in last one standing."""

from collections.abc import Sequence

from tournament.core.errors import DreidelError
from tournament.core.formats.last_standing.floor import game_of, rebuys_in
from tournament.core.model import Division, Round
from tournament.core.phones import Card, Status, Submission, Why, not_yet_out, table_for
from tournament.core.phrases import phrase
from tournament.service.phones.errors import LineUpChangedError, NotAllowedError
from tournament.service.phones.submitting import keep, leave_for_the_desk, save_or_hold, submit
from tournament.service.play import last_standing
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork


def send_out(
    file: TournamentFile,
    code: str,
    key: str,
    numbers: Sequence[int],
    rebuys: Sequence[int] | None = None,
) -> Status:
    """Who went out on one spin. `rebuys` are theirs as the phone was shown them, if it says."""

    def take(work: UnitOfWork, card: Card) -> Done:
        if not numbers or len(set(numbers)) < len(numbers):
            raise DreidelError(phrase("Name one player or more, each once."))
        if rebuys is not None and len(rebuys) != len(numbers):
            raise DreidelError(phrase("Give the rebuys of every player, or of none."))
        division, round_, ids = _own_players(work, card, numbers)
        had = [rebuys_in(division)[i] for i in ids] if rebuys is None else rebuys
        table = round_.table(card.table or 0)
        new = Submission(key, card.table, "out", table.id if table else 0, ids, rebuys=tuple(had))
        placed = table_for(new, work.event)
        players = not_yet_out(new, placed) if placed else []
        if not (placed and players):
            keep(work, card, new._replace(state="saved"))
            return Done("")
        if any(round_.table_of[entrant.id].number != card.table for entrant in players):
            raise LineUpChangedError
        if len(players) == len(round_.seats):
            raise DreidelError(
                phrase("That would leave nobody in. Leave out whoever lasted longest.")
            )
        if not placed.table.open:
            why: Why = "differs" if placed.table.recorded else "live"
            return leave_for_the_desk(work, card, new, why)
        return save_or_hold(work, card, new, placed, lambda: last_standing.out(work, players))

    return submit(file, code, "table", key, take)


def _own_players(
    work: UnitOfWork, card: Card, numbers: Sequence[int]
) -> tuple[Division, Round, tuple[int, ...]]:
    """They are at the card's table, or have gone out from it."""
    for division in work.event.divisions:
        round_ = game_of(division)
        if round_ is None or division.settings.results_by == "desk":
            continue
        seated = [i for i, table in round_.table_of.items() if table.number == card.table]
        outs = (one for one in round_.happenings if one.kind == "out")
        gone = [one.entrant_id for one in outs if one.source == card.table]
        own = {division.by_id[i].number: i for i in (*seated, *gone)}
        if own.keys() >= set(numbers):
            return division, round_, tuple(own[number] for number in numbers)
    raise NotAllowedError(
        phrase(
            "This card can report only who goes out at table {table}, in last one standing. "
            "Please tell the desk.",
            table=card.table,
        )
    )
