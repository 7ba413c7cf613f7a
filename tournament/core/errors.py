"""The errors that front ends show to people."""

from pathlib import Path


class DreidelError(Exception):
    """A refusal: `message` gives the cause and the remedy, and nothing has changed.

    `field` names the input at fault, so that a form can show the message beside it.
    """

    def __init__(self, message: str, *, title: str = "Not done", field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.title = title
        self.field = field


class FileError(DreidelError):
    """The tournament file cannot be used. `backup` is its latest automatic backup, if any.

    `damaged` means that its contents are spoiled or gone, so a backup may take its place.
    `rescued` means that `backup` was made just now, and holds everything that was open.
    """

    def __init__(
        self, message: str, *, path: Path, backup: Path | None, damaged: bool, rescued: bool = False
    ) -> None:
        super().__init__(message, title="Trouble with the file")
        self.path = path
        self.backup = backup
        self.damaged = damaged
        self.rescued = rescued
