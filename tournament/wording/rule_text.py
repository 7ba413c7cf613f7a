"""The rules in force, in a family's words, for the screen, the hall and the rule card."""

from typing import NamedTuple

from tournament.core.formats.rounds.shape import has_a_final
from tournament.core.game.engine import Face
from tournament.core.model.settings import Rules, Settings
from tournament.core.words import counted


class FaceText(NamedTuple):
    letter: str
    name: str
    yiddish: str
    memory_aid: str
    effect: str
    key: str


class Motto(NamedTuple):
    hebrew: str
    transliteration: str
    meaning: str


class Detail(NamedTuple):
    heading: str
    sentence: str


def face_name(rules: Rules, face: Face) -> str:
    return (rules.letters if face is Face.SHIN else face.name).capitalize()


def faces(rules: Rules) -> tuple[FaceText, ...]:
    """The four faces, in the order of `Face`."""
    half = f"Take half the pot, rounded {rules.hey}"
    if rules.hey_on_one == "leave" and rules.hey == "up":
        half += "; leave a last token"
    letter, key = ("פ", "P") if rules.letters == "peh" else ("ש", "S")
    pay = f"Put {counted(rules.shin, 'token')} in the pot"
    put_in = "put in" if rules.shin == 1 else f"put in {rules.shin:,}"
    return (
        FaceText("נ", "Nun", "nisht", "none", "Do nothing", "N"),
        FaceText("ג", "Gimel", "gantz", "gimme", "Take the whole pot", "G"),
        FaceText("ה", "Hey", "halb", "half", half, "H"),
        FaceText(letter, face_name(rules, Face.SHIN), "shtel", put_in, pay, key),
    )


def motto(rules: Rules) -> Motto:
    """What the four letters stand for."""
    if rules.letters == "peh":
        return Motto("נס גדול היה פה", "Nes gadol haya po", "A great miracle happened here")
    return Motto("נס גדול היה שם", "Nes gadol haya sham", "A great miracle happened there")


def summary(settings: Settings) -> tuple[str, str, str, str]:
    """Four lines of at most 72 characters."""
    if settings.timed_spins:
        return (
            "Longest spin: take turns, and time each spin.",
            "The time runs from letting go until the dreidel stops.",
            "A dreidel that leaves the table is spun again.",
            "Your best spin counts. Knock-outs and the final start afresh."
            if has_a_final(settings)
            else "Only your best spin counts. The longest wins.",
        )
    fourth = face_name(settings, Face.SHIN)
    refill = "low" if settings.refill == "low" else "empty"
    every_lap = " and each lap" if settings.lap_ante else ""
    out = "Out at zero" if settings.out == "zero" else "Out when you cannot pay"
    rescue = {"none": "", "stake": "; one free token", "loan": "; loans allowed"}
    cap = f" Pot limit {settings.pot_cap:,}." if settings.pot_cap else ""
    return (
        f"Nun: nothing. Gimel: all. Hey: half, rounded {settings.hey}. "
        f"{fourth}: put in {settings.shin}.",
        f"{counted(settings.tokens, 'token')} each. "
        f"Ante {settings.ante} when the pot is {refill}{every_lap}.",
        f"{out}{rescue[settings.second_chance]}.{cap}",
        _short_ending(settings),
    )


def _short_ending(settings: Settings) -> str:
    doubles = f"Ante doubles every {settings.ante_doubles} min. " if settings.ante_doubles else ""
    if settings.laps:
        bell = " or the bell" if settings.minutes else ""
        return f"{doubles}Most after {counted(settings.laps, 'lap')}{bell} wins."
    if not settings.minutes:
        return f"{doubles}The last player in wins."
    return f"{doubles}At the bell, finish the lap. Most {'' if doubles else 'tokens '}wins."


def details(settings: Settings) -> tuple[Detail, ...]:
    """The rule card. Rules that are not in force are left out."""
    sentences = _longest_spin(settings) if settings.timed_spins else _token_game(settings)
    return tuple(Detail(heading, text) for heading, text in sentences.items() if text)


def _longest_spin(settings: Settings) -> dict[str, str]:
    return {
        "Start": "Take turns in seat order, while someone else times the spin.",
        "Timing": "Time each spin from letting go until it stops, to a hundredth of a second.",
        "Score": "Only your best spin counts, and the longest wins"
        + (" the table." if has_a_final(settings) else "."),
        "The title": _when(
            has_a_final(settings),
            _when(settings.heats, "Your best spin of the heats decides whether you go on. ")
            + "Knock-outs and the final start afresh: the longest spin in the final wins.",
        ),
        "Teams": _when(settings.team_size > 1, "A team scores the best spin of any member."),
        "Spin again": "A dreidel that leaves the table is spun again, and that spin is not timed.",
        "The bell": _when(settings.minutes, "Finish the lap, so that everyone has as many spins."),
        "Ties": "If a tie matters, those tied spin again.",
    }


def _token_game(settings: Settings) -> dict[str, str]:
    fourth = settings.letters
    ante = counted(settings.ante, "token")
    low = f"holds {ante} or less" if settings.refill == "low" else "is empty"
    doubling = f"the ante, {fourth} and the pot limit" if settings.pot_cap else f"ante and {fourth}"
    return {
        "Start": f"Everyone gets {counted(settings.tokens, 'token')} and puts {settings.ante:,} in "
        "the pot: that is the ante. Seat 1 spins first, and the dreidel passes to the left.",
        "Refill": f"When the pot {low}, everyone who is in puts in {ante}.",
        "Every lap": _when(
            settings.lap_ante,
            "Everyone also antes as each new lap starts, unless they have just done so. "
            "This favours whoever spins first.",
        ),
        "Going out": f"{_GOING_OUT[settings.out]} The last player in takes the pot and wins.",
        "Second chance": _second_chance(settings),
        "Pot limit": _when(
            settings.pot_cap,
            f"The pot holds at most {settings.pot_cap:,}, and {fourth} pays only what fits."
            + _when(settings.lap_ante, " Nobody pays a lap's ante unless all of it fits."),
        ),
        "Laps": _when(
            settings.laps,
            f"The game ends after {counted(settings.laps, 'lap')} of the table. Most tokens wins.",
        ),
        "Doubling": _when(
            settings.ante_doubles,
            f"After every {counted(settings.ante_doubles, 'minute')} of play, {doubling} double.",
        ),
        "Teams": _when(
            settings.team_size > 1,
            f"A team of {settings.team_size} shares {settings.purse:,} tokens and antes for each "
            f"member, but pays {fourth} as one player. Members take turns to spin.",
        ),
        "Spin again": "If the dreidel leans, rests on its handle or leaves the table, spin again.",
        "The bell": f"{'At the bell' if settings.minutes else 'If “last lap” is called'}, finish "
        "the lap, so that everyone has had as many spins. Most tokens wins; the pot is nobody's.",
        "Ties": f"If a tie matters, spin off: gimel beats hey, hey beats nun, nun beats {fourth}. "
        "Spin again if still level.",
    }


_GOING_OUT = {
    "cannot-pay": "If you owe more than you have, pay what you have. "
    "You are out when you owe and have nothing left.",
    "zero": "You are out as soon as you have no tokens.",
}


def _second_chance(rules: Rules) -> str:
    if rules.second_chance == "stake":
        use = "to play on with" if rules.out == "zero" else "to pay with"
        return f"The first time you would go out, the bank gives you one token {use}."
    return _when(
        rules.second_chance == "loan",
        "Another player may lend you tokens to keep you in, but must keep at least one.",
    )


def _when(in_force: object, sentence: str) -> str:
    return sentence if in_force else ""
