"""Ending open play, which has no last round of its own."""

from screens.dialogs.menu import confirm
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.standings import crowning, spin_offs
from screens.tables import seating
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.model import Division
from tournament.core.model.progress import awaited
from tournament.wording.steps import step_text


@command("End open play", "Crown the leader, or seat the final")
async def close(app: BaseApp) -> None:
    if not queue_is_open(app.division):
        raise DreidelError(
            "There is no open play to end. The gold button on Home has the next step."
        )
    if _finalists_to_call(app.division) and not await seating.call_roll(app):
        return
    while (step := format_of(app.division).closing_step()).action == "tie":
        await spin_offs.spin_off(app, app.division, step.cut.ties[0])
        if format_of(app.division).closing_step() == step:
            return
    division, what = app.division, step_text(app.division, step)
    if step.action == "seat":
        text = f"{division.labels(step.cut.through)} play for the title. No other game is seated."
        if await confirm(app, "End open play?", text, what, "Play on"):
            await seating.seat_final(app)
    elif step.action == "finish":
        text = "There is one title, and it goes to whoever leads now."
        if await confirm(app, "End open play?", text, what, "Play on"):
            await crowning.crown(app)
    else:
        raise DreidelError(what)


def _finalists_to_call(division: Division) -> bool:
    """At a booth the best have long since left their tables."""
    format_ = format_of(division)
    best = format_.cut(division.by_id)
    called = (*best.through, *(i for tie in best.ties for i in tie.entrants))
    return not awaited(division) and not all(division.by_id[i].present for i in called)
