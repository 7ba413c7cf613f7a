"""Which of the buttons under the score sheet make sense just now."""

from screens.results.any_sheet import AnySheet
from screens.shell.base_app import app_of
from screens.widgets.buttons import Buttons, FlowButton


def show_those_that_apply(row: Buttons, sheet: AnySheet, surplus: int | None) -> None:
    """`surplus` is how far out the count was, if saving was refused for that."""
    draft, played, division = sheet.draft, sheet.played, app_of(row).division
    stage = draft.placed.round.stage if draft else None
    unplayed = draft and not (played or draft.placed.table.recorded or draft.touched)
    in_heats = division.settings.heats and not division.past_heats
    applies = {
        "accept": surplus is not None,
        "absent": sheet.on_a_count,
        "stopwatch": draft and sheet.on_a_count and draft.scoring.has_stopwatch,
        "live": draft and unplayed and draft.scoring.has_pot,
        "out": draft and stage and stage.eliminates and draft.on_zero()[1:] and surplus is None,
        "as-played": in_heats and not (played or sheet.on_a_count or surplus),
        "date": stage and stage.table_clocks and surplus is None,
        "as-drawn": played,
    }
    for name, shown in applies.items():
        row.query_one(f"#{name}").display = bool(shown)
    short = (surplus or 0) < 0
    row.query_one("#accept", FlowButton).offer("Eaten or lost (E)" if short else "Explain (E)")
