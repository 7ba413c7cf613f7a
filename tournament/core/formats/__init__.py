"""What a division plays. Everything outside this package asks `format_of(division)`."""

from dataclasses import replace

from tournament.core.formats.base import Format
from tournament.core.formats.bracket.format import Bracket
from tournament.core.formats.last_standing.format import LastStanding
from tournament.core.formats.open_play.format import OpenPlay
from tournament.core.formats.rounds.format import Rounds
from tournament.core.model import Division
from tournament.core.model.settings import SETTINGS, Setting

__all__ = ["FORMATS", "Format", "format_named", "format_of", "setting_for"]

FORMATS: list[type[Format]] = [Rounds, OpenPlay, Bracket, LastStanding]


def format_of(division: Division) -> Format:
    return format_named(division.settings.format)(division)


def format_named(key: str) -> type[Format]:
    by_key = {format_.key: format_ for format_ in FORMATS}
    return by_key.get(key) or by_key[str(setting_for("format").parse("format", key))]


def setting_for(key: str) -> Setting:
    """A setting's declaration, with the formats filled in as the choices of `format`."""
    if key != "format":
        return SETTINGS[key]
    choices = {format_.key: format_.title for format_ in FORMATS}
    return replace(SETTINGS[key], choices=choices, is_text=False)
