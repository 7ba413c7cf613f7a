"""Which table, and which heat, the command line means."""

from collections.abc import Sequence
from itertools import chain

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.model import Division, Entrant, TableInRound, Tournament
from tournament.core.model.progress import in_play
from tournament.core.words import listed


def tables_to_list(division: Division, round_number: int | None) -> list[TableInRound]:
    """A round's, by default the latest. Open play has tables of many rounds in play at once."""
    playing = in_play(division) if format_of(division).open_ended else []
    if playing and round_number is None:
        return [TableInRound(division, *found) for found in playing]
    wanted = len(division.rounds) if round_number is None else round_number
    rounds = (round_ for round_ in division.rounds if round_.number == wanted)
    return [TableInRound(division, round_, table) for round_ in rounds for table in round_.tables]


def find_table(
    event: Tournament, number: int, round_number: int | None, division_id: int | None
) -> TableInRound:
    """The one table that a number can mean. Nothing is guessed."""
    numbered = [
        placed
        for placed in event.tables()
        if placed.table.number == number
        and round_number in (None, placed.round.number)
        and division_id in (None, placed.division.id)
    ]
    in_play = [placed for placed in numbered if not placed.division.finished] or numbered
    found = in_play if round_number else [p for p in in_play if not p.table.recorded]
    if len(found) == 1:
        return found[0]
    if not numbered:
        where = f" in round {round_number}" if round_number else ""
        raise DreidelError(
            f"There is no table {number}{where}. Look at the tables that are seated."
        )
    if not found and format_of(numbered[-1].division).open_ended:
        numbered.reverse()  # Of a day's many games there, the latest is the likeliest.
    options = listed(map(_how_to_name, found or numbered), joiner="or")
    problem = "could be more than one table" if found else "has its result already"
    raise DreidelError(f"Table {number} {problem}. Say which you mean: {options}.")


def _how_to_name(placed: TableInRound) -> str:
    division, round_, _ = placed
    narrowed = f' --division "{division.name}"' if division.name else ""
    return f"{round_.name} (--round {round_.number}{narrowed})"


def find_heat(division: Division, players: Sequence[Entrant]) -> int:
    """The number of the one heat in which any of these players still owes a count."""
    ids = {entrant.id for entrant in players}
    theirs = [heat for heat in division.heats if ids & heat.drawn]
    owing = [
        heat
        for heat in theirs
        if ids.intersection(chain(heat.awaiting, *(table.line_up for table in heat.missing)))
    ]
    if not theirs:
        return 1
    if len(owing) == 1:
        return owing[0].number
    options = listed((f"{h.name} (--round {h.number})" for h in owing or theirs), joiner="or")
    raise DreidelError(f"Say which heat is meant: {options}.")
