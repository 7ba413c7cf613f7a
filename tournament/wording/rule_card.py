"""The rules under each heading, with what the format adds to those of a single game."""

from tournament.core.formats import format_named
from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase, phrase_as, plural
from tournament.wording.contests import Detail, contest_of, headings
from tournament.wording.contests.base import sentences, when
from tournament.wording.contests.tokens import GOING_OUT

MOVES = phrase(
    "A table closes when the others can hold its players, who share its pot. Tables are evened "
    "out when they differ by three, or one has a single player."
)


def rules_of(settings: Settings) -> list[Detail]:
    card = {detail.heading: detail.sentence for detail in contest_of(settings).details()}
    if format_named(settings.format).keeps_stacks:
        card |= _last_standing(settings)
    return [Detail(heading, text) for heading, text in card.items() if text]


def rebuy_text(settings: Settings) -> str:
    if not (settings.rebuys and settings.rebuy_minutes):
        return ""
    return sentences(
        plural(
            "In the first {count} minute, whoever is out may come back, at the smallest table.",
            "In the first {count} minutes, whoever is out may come back, at the smallest table.",
            settings.rebuy_minutes,
        ),
        plural(
            "A rebuy brings {count} fresh token.",
            "A rebuy brings {count} fresh tokens.",
            settings.purse,
        ),
        plural("At most {count} rebuy each.", "At most {count} rebuys each.", settings.rebuys),
    )


def bell_text(settings: Settings) -> str:
    counting = plural(
        "If several are still in after {count} minute, finish the lap and count.",
        "If several are still in after {count} minutes, finish the lap and count.",
        settings.minutes,
    )
    ranking = phrase("They rank by their stacks, across all tables; the pots are nobody's.")
    return when(settings.minutes, sentences(counting, ranking))


def _last_standing(settings: Settings) -> dict[str, str]:
    return {
        headings.GOING_OUT: sentences(
            GOING_OUT[settings.out],
            phrase("Tell the desk. The last one in the whole game is the champion."),
        ),
        headings.REBUYS: rebuy_text(settings),
        phrase_as("rule", "Moving"): phrase(
            "You keep one stack all evening, and take it along when the desk moves you. "
            "When a table closes, its players share its pot."
        ),
        headings.BELL: bell_text(settings),
        headings.TIES: sentences(
            phrase(
                "Those who go out on one spin share the better place. "
                "A tie for the title is spun off."
            ),
            contest_of(settings).spin_off(),
        ),
    }
