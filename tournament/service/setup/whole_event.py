"""The settings that every division shares, among them the room's language."""

from collections.abc import Mapping

from tournament import languages
from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.core.model.settings import SETTINGS, WHOLE_EVENT_KEYS
from tournament.core.scoring import scoring_of


def check(event: Tournament, typed: Mapping[str, object]) -> None:
    """Call once the settings that were `typed` are written."""
    refuse_unknown_language(typed)
    for key in WHOLE_EVENT_KEYS:
        if len({getattr(division.settings, key) for division in event.all_divisions}) > 1:
            raise DreidelError(
                f"“{SETTINGS[key].label}” ({key}) is the same for the whole event. "
                "Set it for all divisions.",
                field=key,
            )


def refuse_unknown_language(typed: Mapping[str, object]) -> None:
    """Only as it is chosen: a file must open on a computer that lacks its catalogue."""
    if "language" in typed:
        languages.checked(str(typed["language"]))


def may_want_peh(event: Tournament) -> bool:
    """A room that reads Hebrew is likely to have dreidels from Israel."""
    playing = (division.settings for division in event.divisions if not division.finished)
    return event.language == "he" and any(
        settings.letters == "shin" and scoring_of(settings).has_pot for settings in playing
    )
