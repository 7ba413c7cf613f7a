"""Open play's days, and how its players are ranked."""

from collections.abc import Sequence
from datetime import date

from tournament import hanukkah
from tournament.core.model.settings import Settings
from tournament.core.scoring import scoring_of
from tournament.core.words import listed, ordinal

STAR = "★"
_TOKEN_RANKINGS = {
    "total": "Most tokens over all games comes first, then most games won, then the best game.",
    "best": "The best single game comes first, then most tokens over all games, "
    "then most games won.",
    "wins": "Most games won comes first, then most tokens over all games, then the best game.",
}


def day_heading(day: date, *, year: bool = False) -> str:
    """As in "Night 3"; outside Hanukkah, "20 Dec"."""
    night = hanukkah.night(day)
    heading = f"Night {night}" if night else f"{day.day} {day:%b}"
    return f"{day.day} {day:%b %Y}" if year else heading


def short_day_heading(day: date) -> str:
    """As in "3rd"; outside Hanukkah, "20 Dec"."""
    night = hanukkah.night(day)
    return ordinal(night) if night else day_heading(day)


def star_key(days: Sequence[date]) -> str:
    if all(map(hanukkah.night, days)):
        return f"{STAR} marks each night’s winner."
    return f"{STAR} marks each day’s winner."


def days_won_text(days: Sequence[date]) -> str:
    """As in "Winner of the 1st and 3rd nights"."""
    nights = [hanukkah.night(day) for day in days]
    if all(nights):
        sentence = "Winner of the {nights} nights" if days[1:] else "Winner of the {nights} night"
        return sentence.format(nights=listed((ordinal(n) for n in nights if n), most=8))
    if len(days) > 3:
        return f"Winner on {len(days)} days"
    return f"Winner on {listed(f'{day.day} {day:%B}' for day in days)}"


def figure_heading(settings: Settings, figure: str) -> str:
    """Over a player's "total", "best" or "wins"."""
    if figure == "wins":
        return "Games won"
    if scoring_of(settings).has_stopwatch:
        return "Best spin"
    return "Best game" if figure == "best" else "Total"


def ranking_text(settings: Settings) -> str:
    if not scoring_of(settings).has_stopwatch:
        return _TOKEN_RANKINGS[settings.rank_by]
    if settings.rank_by == "wins":
        return "Most games won comes first, then the longest spin."
    return "The longest spin of any game comes first, then most games won."


def title_text(settings: Settings) -> str:
    if settings.qualifiers > 1:
        return f"When play closes, the best {settings.qualifiers} play a final for the title."
    return "Whoever leads when play closes is the champion."


def after_game_text(settings: Settings) -> str:
    if settings.after_game == "leave":
        return "To play again, check in again and join the back of the queue."
    return "Stay for the next game, or tell the desk that you are leaving."
