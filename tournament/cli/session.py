"""One run of the command, and its file."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tournament.cli.output import note
from tournament.core.errors import DreidelError
from tournament.core.model import Division, Entrant, Tournament
from tournament.service.files import backups
from tournament.service.play import system_time
from tournament.service.play.hall import DisplayFactory
from tournament.service.setup.years import choose_year
from tournament.service.tournament_file import TournamentFile, default_file
from tournament.service.unit_of_work import Done


@dataclass
class Session:
    """One run of the command. The file is opened only by commands that need it."""

    open_app: Callable[[Path, str | None, bool], None]
    """Takes the file, the tournament's name or year, and whether it is for practice."""
    make_display: DisplayFactory
    path: Path = field(default_factory=default_file)
    tournament: str | None = None
    division: str | None = None
    _file: TournamentFile | None = None

    def choose(self, db: str | None, tournament: str | None) -> None:
        """Take the options that come before any subcommand."""
        if name := db or os.environ.get("DREIDEL_DB"):
            path = Path(name)
            with suppress(RuntimeError):  # A leading ~ that names nobody's home is just a name.
                path = path.expanduser()
            self.path = path.absolute()
        self.tournament = tournament

    @property
    def file(self) -> TournamentFile:
        """A mistyped `--db` leaves no new file behind: only `write` makes one."""
        if self._file is None:
            self._file = backups.open_if_there(self.path)
            if self._file.path != self.path and (kept := backups.automatic_backups(self.path)):
                # Not a refusal: a script may delete its file in order to start again.
                note(
                    f"{self.path} is missing, but its backups are beside it. To go on from the "
                    f'latest: dreidel --db "{self.path}" restore "{kept[0]}"'
                )
            system_time.keep_clocks_running(self._file)
            if self.tournament is not None:
                choose_year(self._file, self.tournament)
        return self._file

    def write(self, action: Callable[[TournamentFile], Done]) -> Done:
        """Run an action that may be the file's first. If it is refused, no file is made."""
        if self.file.path != self.path:
            action(self.file)
            self.close()
            if backups.automatic_backups(self.path):
                backups.start_afresh(self.path)
            self._file = TournamentFile(self.path)
        return action(self.file)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def division_name(self, name: str | None) -> str | None:
        """`--division` may come before the subcommand or after it."""
        return self.division if name is None else name

    def division_id(self, name: str | None) -> int | None:
        name = self.division_name(name)
        return None if name is None else self.file.event().division_called(name).id

    def entrants(self, numbers: Iterable[int], division: str | None) -> list[Entrant]:
        """A number says enough, but one from outside the named division is a slip."""
        division_id = self.division_id(division)
        event = self.file.event()
        # A second contest's sheets carry each player's first number.
        on_paper = {e.shown_number: e for e in event.entrants if e.division_id == division_id}
        found = [on_paper.get(number) or event.entrant(number) for number in numbers]
        for entrant in found:
            if division_id not in (None, entrant.division_id):
                raise DreidelError(f"{entrant.label} is not in that division. Check the number.")
        return found

    def scope(self, name: str | None) -> tuple[Tournament, Sequence[Division]]:
        """The tournament, and the divisions that a list should cover."""
        event, name = self.file.event(), self.division_name(name)
        return event, event.divisions if name is None else [event.division_called(name)]
