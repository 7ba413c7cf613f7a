"""The languages that the room can read in: English, and one for each catalogue."""

import os
from functools import cache
from pathlib import Path

from tournament.core.errors import DreidelError
from tournament.core.words import listed
from tournament.languages.language import ENGLISH, Language
from tournament.resources import DATA

FOLDER = DATA / "languages"


def catalogues() -> dict[str, Path]:
    """By code. Those in the folder that DREIDEL_LANGUAGES names add to ours, or replace them."""
    own = os.environ.get("DREIDEL_LANGUAGES")
    folders = [FOLDER, Path(own).expanduser()] if own else [FOLDER]
    return {path.stem.lower(): path for folder in folders for path in sorted(folder.glob("*.po"))}


def codes() -> list[str]:
    return [ENGLISH.code, *catalogues()]


def checked(typed: str) -> str:
    code, known = typed.strip().lower(), codes()
    if code not in known:
        choices = listed(
            (f"{one} ({english_name(one)})" for one in known), most=len(known), joiner="or"
        )
        raise DreidelError(
            f"There is no language called “{typed[:30]}”. Choose {choices}.", field="language"
        )
    return code


def language(code: str) -> Language:
    """English stands in for a language that this computer lacks, so that any file opens."""
    path = None if code == ENGLISH.code else catalogues().get(code)
    return _read(path) if path else ENGLISH


def asked_for(typed: str | None, *, otherwise: str) -> Language:
    return language(otherwise if typed is None else checked(typed))


def english_names() -> dict[str, str]:
    """By code, for the desk to choose from."""
    return {code: english_name(code) for code in codes()}


def english_name(code: str) -> str:
    if code == ENGLISH.code:
        return "English"
    from tournament.languages.catalogue import locale_of

    return locale_of(code).english_name or code


def own_name(code: str) -> str:
    from tournament.languages.catalogue import locale_of

    name = locale_of(code).display_name or code
    return name[0].upper() + name[1:]


@cache
def _read(path: Path) -> Language:
    # Here and above, so that an evening in English never waits for Babel.
    from tournament.languages.catalogue import Translation

    return Translation(path)
