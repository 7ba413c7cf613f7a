"""Choices such as the theme and the paper size. They are kept in the file, outside undo."""

from tournament.service.tournament_file import TournamentFile


def preferences(file: TournamentFile) -> dict[str, str]:
    with file.reading() as stored:
        return stored.preferences.all()


def prefer(file: TournamentFile, key: str, value: str) -> None:
    with file.writing() as stored:
        stored.preferences.put(key, value)


def time_allowed(file: TournamentFile, tournament_id: int) -> int | None:
    """The minutes that the planner was last given for that tournament."""
    minutes = preferences(file).get(f"time_allowed.{tournament_id}")
    return int(minutes) if minutes else None


def allow_time(file: TournamentFile, tournament_id: int, minutes: int) -> None:
    prefer(file, f"time_allowed.{tournament_id}", str(minutes))
