"""The pages that only a teacher's packet has: a heat's tables together, and the slip."""

from tournament.core.scoring import scoring_of
from tournament.printing.sheets.parts import Data, Job, sheet


def heat_sheet(job: Job, score_sheets: list[Data]) -> Data:
    """The score sheets of one heat, several to a page."""
    first = score_sheets[0]
    timed = scoring_of(job.division.settings).has_stopwatch
    total = f"With the pot, these add up to {first['purse']} for each {first['noun']} who played."
    if first["stakes"]:
        total += " Add 1 for each token from the bank."
    return sheet(
        "class-heat",
        "Score sheet",
        *first["context"],
        tables=[{"number": one["table"], "players": one["players"]} for one in score_sheets],
        lines=max(len(one["players"]) + one["empty_seats"] for one in score_sheets) + 2,
        heading=first["heading"],
        boxes=["Spin 1", "Spin 2", "Spin 3", "Best"] if timed else ["Tokens"],
        total=None if timed else total,
        note="The top name spins first. Write A if absent. Change the names to match your tables."
        + (" Times are in seconds." if timed else ""),
    )


def slip(job: Job, class_name: str, places: int) -> Data:
    return sheet(
        "slip",
        "Who goes on",
        job.division.name,
        class_name,
        places=places,
        note="Copy the top names from the tally, best first, and send this slip with them.",
    )
