"""The tournaments in a file, and turning to one of them."""

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.model.years import Edition
from tournament.core.names import name_key
from tournament.core.words import listed
from tournament.service.tournament_file import TournamentFile


def editions(file: TournamentFile) -> list[Edition]:
    """The tournaments run with this program, newest first."""
    with file.reading() as stored:
        return [edition for edition in stored.history().editions if edition.date]


def choose_year(file: TournamentFile, name_or_year: str) -> None:
    everything = editions(file)
    matches = [
        edition
        for edition in everything
        if name_key(edition.name) == name_key(name_or_year)
        or name_or_year in (str(edition.hebrew_year), str(hanukkah.civil_year(edition.hebrew_year)))
    ]
    if len(matches) != 1:
        known = listed(f"{e.name} ({e.hebrew_year})" for e in matches or everything) or "none yet"
        problem = "fits more than one tournament" if matches else "fits no tournament"
        raise DreidelError(f"“{name_or_year}” {problem}. Give the name or year of one: {known}.")
    file.tournament_id = matches[0].id
