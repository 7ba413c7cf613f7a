"""Choices such as the theme and the paper size. They are kept in the file, outside undo."""

from tournament.service.tournament_file import TournamentFile
from tournament.store import lookups, schema
from tournament.store.records.base import Rows


def preferences(file: TournamentFile) -> dict[str, str]:
    with file.database.reading() as connection:
        return lookups.texts(connection, schema.preference, "value")


def prefer(file: TournamentFile, key: str, value: str) -> None:
    with file.database.writing() as connection:
        Rows(connection).put(schema.preference, key, value=value)
