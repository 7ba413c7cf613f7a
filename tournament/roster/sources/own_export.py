"""Knowing this program's own export, in whichever language it was headed."""

from collections.abc import Iterable

from tournament import languages
from tournament.roster.sources.sheet import Sheet
from tournament.spelling.vocabulary import vocabulary
from tournament.wording.headings import HEADINGS

_FEWEST_COLUMNS = 8


def is_own_header(cells: Iterable[str]) -> bool:
    ours = vocabulary(list[str], "headers", "own_export")
    return set(map(str.casefold, cells)).issuperset(ours)


def headed_in_english(sheet: Sheet) -> Sheet:
    """Any other sheet is left as it is."""
    if not _has_its_shape(sheet):
        return sheet
    header, *rows = sheet.rows
    for language in map(languages.language, languages.codes()):
        english = {language.translated(heading): key for key, heading in HEADINGS.items()}
        cells = [english.get(cell, cell) for cell in header.cells]
        if is_own_header(cells):
            return sheet._replace(rows=[header._replace(cells=cells), *rows])
    return sheet


def _has_its_shape(sheet: Sheet) -> bool:
    """Wide, with a player's number in the second column. Other lists wait for no catalogue."""
    rows = sheet.rows
    return len(rows) > 1 and len(rows[0].cells) >= _FEWEST_COLUMNS and rows[1].cell(1).isdecimal()
