"""The token game, in words."""

from tournament.core.game.engine import Face
from tournament.core.model.settings import Settings
from tournament.core.words import counted
from tournament.wording.contests.base import Contest, when
from tournament.wording.rule_text import face_name

GOING_OUT = {
    "cannot-pay": "If you owe more than you have, pay what you have. "
    "You are out when you owe and have nothing left.",
    "zero": "You are out as soon as you have no tokens.",
}


class TokenGame(Contest):
    key = "tokens"
    card_title = "How to play"
    total_heading = short_total_heading = "Total"
    kit = "a bowl for the pot"
    heats_order = "The highest total comes first, then most tables won, then the best single heat."
    untimed_ending = "Play until the rule card says that the game is over, or call “last lap”."

    def summary(self) -> tuple[str, str, str, str]:
        settings = self.settings
        return (
            f"Nun: nothing. Gimel: all. Hey: half, rounded {settings.hey}. "
            f"{face_name(settings, Face.SHIN)}: put in {settings.shin}.",
            f"{counted(settings.tokens, 'token')} each. {_short_ante(settings)}",
            _short_going_out(settings)
            + when(settings.pot_cap, f" Pot limit {settings.pot_cap:,}."),
            when(settings.ante_doubles, f"Ante doubles every {settings.ante_doubles} min. ")
            + _short_ending(settings),
        )

    def _card(self) -> dict[str, str]:
        settings, fourth = self.settings, self.settings.letters
        return {
            "Start": f"Everyone gets {counted(settings.tokens, 'token')} and puts "
            f"{settings.ante:,} in the pot: that is the ante. "
            "Seat 1 spins first, and the dreidel passes to the left.",
            "Refill": _refill(settings),
            "Every lap": when(
                settings.lap_ante,
                "Everyone also antes as each new lap starts, unless they have just done so. "
                "This favours whoever spins first.",
            ),
            "Going out": f"{GOING_OUT[settings.out]} The last player in takes the pot and wins.",
            "Second chance": _second_chance(settings),
            "Pot limit": when(
                settings.pot_cap,
                f"The pot holds at most {settings.pot_cap:,}, and {fourth} pays only what fits."
                + when(settings.lap_ante, " Nobody pays a lap's ante unless all of it fits."),
            ),
            "Laps": when(
                settings.laps,
                f"The game ends after {counted(settings.laps, 'lap')} of the table. "
                "Most tokens wins.",
            ),
            "Doubling": when(settings.ante_doubles, _doubling(settings)),
            "Teams": when(
                settings.team_size > 1,
                f"Every team, whatever its size, shares {settings.purse:,} tokens and antes for "
                f"{settings.team_size} players, but pays {fourth} as one. "
                "Members take turns to spin.",
            ),
            "Spin again": "If the dreidel leans, rests on its handle or leaves the table, "
            "spin again.",
            "The bell": f"{_last_lap(settings)} Most tokens wins; the pot is nobody's.",
            "Ties": "If a tie matters, spin off: gimel beats hey, hey beats nun, "
            f"nun beats {fourth}. Spin again if still level.",
        }

    def spin_off(self) -> str:
        return (
            f"Each spins once: gimel beats hey, hey beats nun, nun beats {self.settings.letters}. "
            "Spin again if level."
        )

    def sheet_steps(self, noun: str) -> tuple[str, str, str]:
        return (
            f"Give each {noun} {self.settings.purse:,} to start. Seat 1 spins first. "
            "Tick Absent for anyone who never plays.",
            "At the end, finish the lap. Write every count, even 0, and the pot. Check the total.",
            "If a tie matters, spin off (best is gimel, then hey, nun, "
            f"{self.settings.letters}) and write the order.",
        )

    def champion_title(self, hebrew_year: int) -> str:
        return f"Dreidel Champion of {hebrew_year}"


def _short_ante(settings: Settings) -> str:
    return {
        (False, False): "Ante {ante} when the pot is empty.",
        (False, True): "Ante {ante} when the pot is empty and each lap.",
        (True, False): "Ante {ante} when the pot is low.",
        (True, True): "Ante {ante} when the pot is low and each lap.",
    }[settings.refill == "low", settings.lap_ante].format(ante=settings.ante)


def _short_going_out(settings: Settings) -> str:
    return {
        ("zero", "none"): "Out at zero.",
        ("zero", "stake"): "Out at zero; one free token.",
        ("zero", "loan"): "Out at zero; loans allowed.",
        ("cannot-pay", "none"): "Out when you cannot pay.",
        ("cannot-pay", "stake"): "Out when you cannot pay; one free token.",
        ("cannot-pay", "loan"): "Out when you cannot pay; loans allowed.",
    }[settings.out, settings.second_chance]


def _short_ending(settings: Settings) -> str:
    laps = counted(settings.laps, "lap")
    if settings.laps and settings.minutes:
        return f"Most after {laps} or the bell wins."
    if settings.laps:
        return f"Most after {laps} wins."
    if not settings.minutes:
        return "The last player in wins."
    if settings.ante_doubles:  # which shares the line
        return "At the bell, finish the lap. Most wins."
    return "At the bell, finish the lap. Most tokens wins."


def _refill(settings: Settings) -> str:
    ante = counted(settings.ante, "token")
    if settings.refill == "low":
        return f"When the pot holds {ante} or less, everyone who is in puts in {ante}."
    return f"When the pot is empty, everyone who is in puts in {ante}."


def _second_chance(settings: Settings) -> str:
    match settings.second_chance:
        case "stake" if settings.out == "zero":
            return "The first time you would go out, the bank gives you one token to play on with."
        case "stake":
            return "The first time you would go out, the bank gives you one token to pay with."
        case "loan":
            return "Another player may lend you tokens to keep you in, but must keep at least one."
    return ""


def _doubling(settings: Settings) -> str:
    minutes, fourth = counted(settings.ante_doubles, "minute"), settings.letters
    if settings.pot_cap:
        return f"After every {minutes} of play, the ante, {fourth} and the pot limit double."
    return f"After every {minutes} of play, ante and {fourth} double."


def _last_lap(settings: Settings) -> str:
    if settings.minutes:
        return "At the bell, finish the lap, so that everyone has had as many spins."
    return "If “last lap” is called, finish the lap, so that everyone has had as many spins."
