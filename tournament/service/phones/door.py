"""What the door's phone may do: check players in, and add a walk-in."""

from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.phones import Card, Submission
from tournament.core.phrases import phrase
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.phones import cards
from tournament.service.phones.submitting import keep, submit
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

MOST_WALK_INS = 1000


@use_case
def check_in(work: UnitOfWork, code: str, number: int, shown_name: str | None = None) -> Done:
    card = cards.holder(work, code, "door")
    entrant = work.event.entrant(number)
    if shown_name not in (None, entrant.name):
        raise DreidelError(
            phrase(
                "Number {number} is no longer {name}. Look them up again.",
                number=number,
                name=shown_name,
            )
        )
    return players.set_present(work, [entrant], True)._replace(sender=cards.name_of(card))


def add_walk_in(
    file: TournamentFile, code: str, key: str, details: Details, division_id: int | None = None
) -> Entrant | None:
    """The new player, also for a repeat. None if the desk has since taken them off the list."""

    def take(work: UnitOfWork, card: Card) -> Done:
        done = players.add(work, details, division_id)
        added = work.event.entrant(done.numbers[0])
        new = Submission(key, None, "walk-in", line_up=(added.id,), state="saved")
        keep(work, card, new, MOST_WALK_INS)
        return done

    submit(file, code, "door", key, take)
    with file.database.reading():
        work = UnitOfWork(file)
        sent = work.submissions.sent_from(cards.holder(work, code, "door"))
        added = (i for one in sent if one.key == key for i in one.line_up)
        return work.event.by_id.get(next(added, 0))
