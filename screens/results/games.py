"""One player's games, each a key from correction."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from screens.dialogs.choosing import pick_player
from screens.dialogs.menu import Option, confirm, offer
from screens.results import corrections
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.core.model import Division, Entrant, Round, Table
from tournament.service.play import last_standing
from tournament.wording.nights import day_heading
from tournament.wording.scores import seat_text

if TYPE_CHECKING:
    from screens.results.page import Results


@command("See a player's games", "Find a disputed count, and correct it")
async def show_games(app: BaseApp, entrant: Entrant | None = None) -> None:
    entrant = entrant or await pick_player(app, "Whose games?")
    if entrant is None:
        return
    division = app.event.division(entrant.division_id)
    games = list(_games(division, entrant))
    if not games:
        why = "had a bye" if division.has_seated(entrant.id) else "has not been seated"
        raise DreidelError(f"{entrant.label} {why}, and so has no games yet.")
    await offer(app, f"Games of {entrant.label}", games, "Choose one to correct it.")


def has_played(division: Division, entrant: Entrant) -> bool:
    """Whether there is anything of theirs to correct."""
    return any(
        table.recorded if (table := round_.table_of.get(entrant.id)) else entrant.id in round_.drawn
        for round_ in division.rounds
    )


def _games(division: Division, entrant: Entrant) -> Iterator[Option[Flow]]:
    for round_ in division.rounds:
        if table := round_.table_of.get(entrant.id):
            yield _game_at(division, round_, table, entrant)
        elif out := round_.out.get(entrant.id):
            label = f"{round_.name}, table {out.source}"
            yield Option(label, partial(_put_back, entrant=entrant), "went out")
        elif entrant.id in round_.drawn:
            about = "marked absent" if entrant.id in round_.excused else "on no sheet yet"
            yield Option(round_.name, partial(_type_sheet, entrant=entrant, heat=round_), about)


def _game_at(division: Division, round_: Round, table: Table, entrant: Entrant) -> Option[Flow]:
    label = f"{day_heading(table.day) if table.day else round_.name}, table {table.number}"
    flow = partial(_open_sheet, entrant=entrant, table=table)
    if round_.stage.keeps_stacks and not round_.counted:
        return Option(label, partial(_go_to_floor, entrant=entrant), "still in")
    score = seat_text(round_.seats[entrant.id], round_) if table.recorded else "no result yet"
    others = division.labels(i for i in table.line_up if i != entrant.id)
    return Option(label, flow, f"{score:>2} · with {others}" if others else score)


async def _results(app: BaseApp, entrant: Entrant) -> "Results":
    from screens.results.page import Results  # It imports the screens that import this.

    app.choose_division(entrant.division_id)
    await app.go("counts")
    return app.screen.query_one(Results)


async def _open_sheet(app: BaseApp, entrant: Entrant, table: Table) -> None:
    (await _results(app, entrant)).open_at(table.id, entrant.id)


async def _type_sheet(app: BaseApp, entrant: Entrant, heat: Round) -> None:
    (await _results(app, entrant)).type_as_played(heat)


async def _go_to_floor(app: BaseApp, entrant: Entrant) -> None:
    app.choose_division(entrant.division_id)
    await app.go("results")


async def _put_back(app: BaseApp, entrant: Entrant) -> None:
    text = "If that was a mistake, they go back to their seat at no charge."
    if await confirm(app, f"{entrant.label} went out", text, "They are not out"):
        division = app.event.division(entrant.division_id)
        if not division.finished or await corrections.offer_to_reopen(app, division):
            app.do(last_standing.cancel_out, [entrant])
