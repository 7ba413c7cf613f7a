"""Which table a number on the command line means."""

from tournament.core.errors import DreidelError
from tournament.core.model import TableInRound, Tournament
from tournament.core.words import listed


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
    options = listed(map(_how_to_name, found or numbered), joiner="or")
    problem = "could be more than one table" if found else "has its result already"
    raise DreidelError(f"Table {number} {problem}. Say which you mean: {options}.")


def _how_to_name(placed: TableInRound) -> str:
    division, round_, _ = placed
    narrowed = f' --division "{division.name}"' if division.name else ""
    return f"{round_.name} (--round {round_.number}{narrowed})"
