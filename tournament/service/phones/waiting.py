"""What waits in the inbox. A window reads it at every reload, and so at its start."""

from tournament.core.model import Tournament
from tournament.core.phones import Item, waiting_items
from tournament.service.tournament_file import TournamentFile


def in_the_inbox(file: TournamentFile, event: Tournament) -> list[Item]:
    with file.reading() as stored:
        return waiting_items(stored.submissions.waiting(event.id), event)
