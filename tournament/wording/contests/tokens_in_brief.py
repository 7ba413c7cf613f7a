"""The token game in four lines, for beside a clock."""

from tournament.core.game.faces import Face
from tournament.core.model.settings import Settings
from tournament.core.phrases import figure, phrase, plural
from tournament.wording.contests.base import sentences, when
from tournament.wording.rule_text import face_name

_ANTES = {
    # Translators: the ante is what everyone puts in the pot. A lap is one turn each. Be brief.
    ("empty", False): phrase("Ante {ante} when the pot is empty."),
    ("empty", True): phrase("Ante {ante} when the pot is empty and each lap."),
    ("low", False): phrase("Ante {ante} when the pot is low."),
    ("low", True): phrase("Ante {ante} when the pot is low and each lap."),
}
_OUT = {"zero": phrase("Out at zero."), "cannot-pay": phrase("Out when you cannot pay.")}
_SECOND_CHANCES = {"none": "", "stake": phrase("One free token."), "loan": phrase("Loans allowed.")}


def summary(settings: Settings) -> tuple[str, str, str, str]:
    doubling = phrase("Ante doubles every {minutes} min.", minutes=settings.ante_doubles)
    return (
        _faces(settings),
        sentences(
            plural("{count} token each.", "{count} tokens each.", settings.tokens),
            _ANTES[settings.refill, settings.lap_ante].format(ante=settings.ante),
        ),
        sentences(
            _OUT[settings.out],
            _SECOND_CHANCES[settings.second_chance],
            when(settings.pot_cap, phrase("Pot limit {limit}.", limit=figure(settings.pot_cap))),
        ),
        sentences(when(settings.ante_doubles, doubling), _ending(settings)),
    )


def _faces(settings: Settings) -> str:
    fourth = face_name(settings, Face.SHIN)
    return sentences(
        # Translators: this, hey and the fourth letter share one line of about 72 characters.
        phrase("Nun: nothing. Gimel: all."),
        phrase("Hey: half, rounded down.")
        if settings.hey == "down"
        else phrase("Hey: half, rounded up."),
        phrase("{letter}: put in {tokens}.", letter=fourth, tokens=settings.shin),
    )


def _ending(settings: Settings) -> str:
    if settings.laps and settings.minutes:
        # Translators: whoever has most tokens wins. Be brief.
        return plural(
            "Most after {count} lap or the bell wins.",
            "Most after {count} laps or the bell wins.",
            settings.laps,
        )
    if settings.laps:
        return plural(
            "Most after {count} lap wins.", "Most after {count} laps wins.", settings.laps
        )
    if not settings.minutes:
        return phrase("The last player in wins.")
    if settings.ante_doubles:  # which shares the line
        return phrase("At the bell, finish the lap. Most wins.")
    return phrase("At the bell, finish the lap. Most tokens wins.")
