"""The errors that front ends show to people."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

WayOut = Literal["seat-ahead", "accept-sum", "keep-seating", "reseat"]


class DreidelError(Exception):
    """A refusal: `message` gives the cause and the remedy, and nothing has changed.

    `field` names the input at fault, so that a form can show the message beside it.
    `ways_out` are the remedies that a front end can offer in its own way, such as by a flag.
    `names_division` means that the message already says which division refused.
    """

    def __init__(
        self,
        message: str,
        *,
        title: str = "Not done",
        field: str | None = None,
        ways_out: Sequence[WayOut] = (),
        names_division: bool = False,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.title = title
        self.field = field
        self.ways_out = tuple(ways_out)
        self.names_division = names_division


class AllRefusedError(DreidelError):
    """Every division refused, each for a reason of its own."""

    def __init__(self, refusals: Sequence[DreidelError]) -> None:
        super().__init__("\n".join(refusal.message for refusal in refusals))
        self.refusals = tuple(refusals)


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
