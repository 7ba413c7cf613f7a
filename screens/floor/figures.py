"""The figures of last one standing, as several screens give them."""

from screens.shell.base_app import BaseApp
from tournament.core.formats.last_standing.floor import Floor, floor_of


def floor_in_view(app: BaseApp) -> Floor | None:
    return floor_of(app.event, app.division, app.now())


def next_ante_text(floor: Floor) -> str:
    return f"{floor.ante.next:,} in {_span(floor.ante.seconds_to_next)}"


def entry_text(floor: Floor) -> str:
    what = "Rebuys and entry" if floor.round.settings.rebuys else "Entry"
    if floor.entry_seconds:
        return f"{what} open for {_span(floor.entry_seconds)}"
    return f"{what} closed"


def _span(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
