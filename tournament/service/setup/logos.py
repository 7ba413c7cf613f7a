"""The logo on a tournament's certificates."""

from pathlib import Path
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

MAX_BYTES = 2 * 2**20


class Logo(NamedTuple):
    """A picture that `read` has found fit to print."""

    content: bytes


def read(path: Path) -> Logo:
    """Slow, as it has the picture drawn once. It does not touch the database."""
    from tournament.printing import pictures  # slow to load, and seldom needed

    try:
        if not path.is_file():
            raise DreidelError(f"There is no file at {path}. Check the name.")
        with path.open("rb") as picture:
            content = picture.read(MAX_BYTES + 1)
    except OSError as error:
        raise DreidelError(f"{path} cannot be read ({error.strerror}). Try a copy.") from None
    if len(content) > MAX_BYTES:
        raise DreidelError(f"“{path.name}” is over 2 MB. Save a smaller copy of the logo.")
    pictures.check(content, path.name)
    return Logo(content)


@use_case
def choose(work: UnitOfWork, logo: Logo) -> Done:
    event = work.event
    work.logos.discard_unused()
    work.logos.choose(event.id, work.logos.keep(logo.content))
    return Done("Put the logo on the certificates")


@use_case
def remove(work: UnitOfWork) -> Done:
    if work.event.logo_id is None:
        raise DreidelError("The certificates have no logo to remove.")
    work.logos.choose(work.event.id, None)
    return Done("Take the logo off the certificates")


def for_document(file: TournamentFile, event: Tournament, document: str) -> bytes | None:
    """The picture, if this document shows it."""
    if document != "certificates":
        return None
    with file.reading() as stored:
        return stored.logos.content(event.logo_id)
