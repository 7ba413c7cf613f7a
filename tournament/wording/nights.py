"""Open play's days, and how its players are ranked."""

from collections.abc import Sequence
from datetime import date

from tournament import hanukkah
from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase, plural, translatable
from tournament.core.scoring import scoring_of
from tournament.core.words import listed, ordinal

STAR = "★"
_TOKEN_RANKINGS = {
    "total": phrase(
        "Most tokens over all games comes first, then most games won, then the best game."
    ),
    "best": phrase(
        "The best single game comes first, then most tokens over all games, then most games won."
    ),
    "wins": phrase(
        "Most games won comes first, then most tokens over all games, then the best game."
    ),
}


def day_heading(day: date, *, year: bool = False) -> str:
    """As in "Night 3"; outside Hanukkah, "20 Dec"."""
    if year:
        return _dated(day, "%b %Y", "yMMMd")
    night = hanukkah.night(day)
    # Translators: of Hanukkah.
    return phrase("Night {night}", night=night) if night else _dated(day, "%b", "MMMd")


def short_day_heading(day: date) -> str:
    """As in "3rd"; outside Hanukkah, "20 Dec"."""
    night = hanukkah.night(day)
    return ordinal(night) if night else day_heading(day)


def star_key(days: Sequence[date]) -> str:
    if all(map(hanukkah.night, days)):
        return phrase("{star} marks each night’s winner.", star=STAR)
    return phrase("{star} marks each day’s winner.", star=STAR)


def days_won_text(days: Sequence[date]) -> str:
    """As in "Winner of the 1st and 3rd nights"."""
    nights = [hanukkah.night(day) for day in days]
    if all(nights):
        which = listed((ordinal(n) for n in nights if n), most=8)
        # Translators: on a certificate. {nights} are bare figures, as in “1 and 3”.
        return plural(
            "Winner of the {nights} night", "Winner of the {nights} nights", len(days), nights=which
        )
    if len(days) > 3:
        return plural("Winner on {count} day", "Winner on {count} days", len(days))
    dates = listed(_dated(day, "%B", "MMMMd") for day in days)
    return phrase("Winner on {dates}", dates=dates)


def figure_heading(settings: Settings, figure: str) -> str:
    """Over a player's "total", "best" or "wins"."""
    if figure == "wins":
        return phrase("Games won")
    if scoring_of(settings).has_stopwatch:
        return phrase("Best spin")
    return phrase("Best game") if figure == "best" else phrase("Total")


def ranking_text(settings: Settings) -> str:
    if not scoring_of(settings).has_stopwatch:
        return _TOKEN_RANKINGS[settings.rank_by]
    if settings.rank_by == "wins":
        return phrase("Most games won comes first, then the longest spin.")
    return phrase("The longest spin of any game comes first, then most games won.")


def title_text(settings: Settings) -> str:
    if settings.qualifiers > 1:
        return plural(
            "When play closes, the best {count} plays a final for the title.",
            "When play closes, the best {count} play a final for the title.",
            settings.qualifiers,
        )
    return phrase("Whoever leads when play closes is the champion.")


def after_game_text(settings: Settings) -> str:
    if settings.after_game == "leave":
        return phrase("To play again, check in again and join the back of the queue.")
    return phrase("Stay for the next game, or tell the desk that you are leaving.")


def _dated(day: date, after_the_day: str, skeleton: str) -> str:
    english = f"{day.day} {day:{after_the_day}}"
    return translatable(english, lambda speaker: speaker.date(day, skeleton))
