"""What the pack's cover pages say of the way from the heats to the title."""

from tournament.core.formats import format_of
from tournament.core.formats.agenda import has_bracket
from tournament.core.model import Division
from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase, plural
from tournament.core.scoring import scoring_of
from tournament.wording.contests import contest_of
from tournament.wording.contests.base import sentences, when


def from_a_class(division: Division) -> str:
    """A teacher needs to know who to send, and nothing of the rounds that follow."""
    format_ = format_of(division)
    qualifiers = format_.settings.qualifiers
    if not qualifiers or not any(stage.eliminates for stage in format_.stages):
        return phrase("The organiser compares the classes’ results, and names the champion.")
    return sentences(
        plural(
            "Your class sends on its best {count} team.",
            "Your class sends on its best {count} teams.",
            qualifiers,
        )
        if division.settings.team_size > 1
        else plural(
            "Your class sends on its best {count} player.",
            "Your class sends on its best {count} players.",
            qualifiers,
        ),
        phrase(
            "Spin off a tie for the last of those places, and write their names on the slip at "
            "the back. The organiser will say where they play next."
        ),
    )


def to_the_title(division: Division, *, by_class: bool) -> str:
    format_ = format_of(division)
    settings = format_.settings
    if not any(stage.eliminates for stage in format_.stages):
        return ""
    if settings.heats and not settings.qualifiers:
        return phrase(
            "The heats decide the title: first place is the champion. Spin off a tie for it."
        )
    best = _best_of_each_class(settings) if by_class else _best_of_all(settings)
    wildcards = plural(
        "{count} more place goes to the best of the rest, from any class.",
        "{count} more places go to the best of the rest, from any class.",
        settings.class_wildcards,
    )
    cut = sentences(
        when(settings.heats, sentences(best, phrase("Spin off a tie at the cut."))),
        when(by_class and settings.class_wildcards, wildcards),
    )
    if has_bracket(division):
        return sentences(cut, _through_the_bracket(settings))
    return sentences(
        cut,
        when(
            settings.champion_bye and format_.has_a_final(settings),
            phrase("The defending champion holds one of the seats in the final."),
        ),
        when(
            by_class or not settings.heats or settings.qualifiers > settings.table_size,
            _knock_outs(settings),
        ),
        when(
            scoring_of(settings).has_stopwatch,
            phrase("No time is carried into a knock-out or the final."),
        ),
        phrase("The winner of the final table is the champion."),
    )


def _best_of_all(settings: Settings) -> str:
    if settings.team_size > 1:
        return plural(
            "The heats send on the best {count} team.",
            "The heats send on the best {count} teams.",
            settings.qualifiers,
        )
    return plural(
        "The heats send on the best {count} player.",
        "The heats send on the best {count} players.",
        settings.qualifiers,
    )


def _best_of_each_class(settings: Settings) -> str:
    if settings.team_size > 1:
        return plural(
            "The heats send on the best {count} team of each class.",
            "The heats send on the best {count} teams of each class.",
            settings.qualifiers,
        )
    return plural(
        "The heats send on the best {count} player of each class.",
        "The heats send on the best {count} players of each class.",
        settings.qualifiers,
    )


def _knock_outs(settings: Settings) -> str:
    staying = plural(
        "While they need more than one table, play knock-outs: the top {count} of each table "
        "(but never all of it) stays in.",
        "While they need more than one table, play knock-outs: the top {count} of each table "
        "(but never all of it) stay in.",
        settings.advance,
    )
    wildcards = plural(
        "The best {count} of the rest may stay in too.",
        "Up to {count} best of the rest stay in too.",
        settings.wildcards,
    )
    return sentences(staying, when(settings.wildcards, wildcards))


def _through_the_bracket(settings: Settings) -> str:
    return sentences(
        when(settings.heats, phrase("Write their names on the bracket, by their places.")),
        contest_of(settings).match_rule()
        if settings.best_of > 1
        else phrase("Each match is one game, from a fresh start. Spin off a tie."),
        phrase(
            "Write each winner on the line that their match leads to. Anyone who has left gives a "
            "walkover. The winner of the final is the champion."
        ),
    )
