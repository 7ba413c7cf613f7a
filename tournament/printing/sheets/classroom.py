"""The pages that only a teacher's packet has: a heat's tables together, and the slip."""

from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase, phrase_as
from tournament.core.scoring import scoring_of
from tournament.printing.data import Data
from tournament.printing.sheets.parts import Job, sheet
from tournament.wording.contests.base import sentences, when


def heat_sheet(job: Job, score_sheets: list[Data]) -> Data:
    """The score sheets of one heat, several to a page."""
    first = score_sheets[0]
    timed = scoring_of(job.division.settings).has_stopwatch
    spins = [phrase("Spin {number}", number=number) for number in (1, 2, 3)]
    # Translators: A is the one letter that stands for “absent” on the tally sheet.
    note = phrase(
        "The top name spins first. Write A if absent. Change the names to match your tables."
    )
    return sheet(
        "class-heat",
        phrase("Score sheet"),
        *first["context"],
        tables=[{"number": one["table"], "players": one["players"]} for one in score_sheets],
        lines=max(len(one["players"]) + one["empty_seats"] for one in score_sheets) + 2,
        boxes=[*spins, phrase("Best")] if timed else [phrase("Tokens")],
        total=None if timed else _total(job.division.settings, first),
        note=sentences(note, when(timed, phrase("Times are in seconds."))),
    )


def slip(job: Job, class_name: str, places: int) -> Data:
    return sheet(
        "slip",
        phrase("Who goes on"),
        job.division.name,
        class_name,
        places=places,
        headings=[phrase_as("rank", "Place"), phrase("Name"), phrase("Score")],
        note=phrase("Copy the top names from the tally, best first, and send this slip with them."),
    )


def _total(settings: Settings, score_sheet: Data) -> str:
    adding_up = (
        phrase("With the pot, these add up to {tokens} for each team who played.")
        if settings.team_size > 1
        else phrase("With the pot, these add up to {tokens} for each player who played.")
    )
    return sentences(
        adding_up.format(tokens=score_sheet["purse"]),
        when(score_sheet["stakes"], phrase("Add 1 for each token from the bank.")),
    )
