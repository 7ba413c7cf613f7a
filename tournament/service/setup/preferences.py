"""Choices such as the theme and the paper size. They are kept in the file, outside undo."""

from tournament.service.tournament_file import TournamentFile


def preferences(file: TournamentFile) -> dict[str, str]:
    with file.reading() as stored:
        return stored.preferences.all()


def prefer(file: TournamentFile, key: str, value: str) -> None:
    with file.writing() as stored:
        stored.preferences.put(key, value)
