"""The table of pages: their keys, and their classes."""

from screens.shell.base_app import PageName
from screens.shell.page import Page

TABS: dict[PageName, str] = {
    "home": "Esc",
    "players": "F2",
    "tables": "F3",
    "clock": "F4",
    "results": "F5",
    "standings": "F6",
    "champions": "F7",
    "setup": "F8",
}


def page_class(name: PageName) -> type[Page]:
    """Each is imported when it is first wanted, which keeps them out of the start-up time."""
    match name:
        case "home":
            from screens.home.page import Home

            return Home
        case "players":
            from screens.players.page import Players

            return Players
        case "tables":
            from screens.tables.page import Tables

            return Tables
        case "clock":
            from screens.clock.page import Clock

            return Clock
        case "floor":
            from screens.floor.page import LastOneStanding

            return LastOneStanding
        case "results" | "counts":
            from screens.results.page import Results

            return Results
        case "live":
            from screens.live.page import Live

            return Live
        case "standings":
            from screens.standings.page import Standings

            return Standings
        case "champions":
            from screens.champions.page import Champions

            return Champions
        case "setup":
            from screens.setup.page import Setup

            return Setup
        case "welcome":
            from screens.welcome.page import Welcome

            return Welcome
