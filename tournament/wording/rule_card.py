"""The rules under each heading, with what the format adds to those of a single game."""

from tournament.core.formats import format_named
from tournament.core.model.settings import Settings
from tournament.core.words import counted
from tournament.wording.contests import Detail, contest_of
from tournament.wording.contests.base import when
from tournament.wording.contests.tokens import GOING_OUT

MOVES = (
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
    return (
        f"In the first {counted(settings.rebuy_minutes, 'minute')}, whoever is out may come back "
        f"with {counted(settings.purse, 'fresh token')}, at the smallest table: at most "
        f"{counted(settings.rebuys, 'rebuy')} each."
    )


def bell_text(settings: Settings) -> str:
    return when(
        settings.minutes,
        f"If several are still in after {counted(settings.minutes, 'minute')}, finish the lap and "
        "count. They rank by their stacks, across all tables; the pots are nobody's.",
    )


def _last_standing(settings: Settings) -> dict[str, str]:
    return {
        "Going out": f"{GOING_OUT[settings.out]} Tell the desk. The last one in the whole game "
        "is the champion.",
        "Rebuys": rebuy_text(settings),
        "Moving": "You keep one stack all evening, and take it along when the desk moves you. "
        "When a table closes, its players share its pot.",
        "The bell": bell_text(settings),
        "Ties": "Those who go out on one spin share the better place. A tie for the title is spun "
        f"off. {contest_of(settings).spin_off()}",
    }
