"""The roll of honour."""

from collections.abc import Sequence

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.labels import public_name
from tournament.core.model import Tournament
from tournament.core.names import same_name
from tournament.core.seeding import defenders
from tournament.core.words import ordinal
from tournament.core.years import Honour
from tournament.printing.sheets import Data, sheet


def roll_of_honour(event: Tournament, division_name: str | None) -> Data:
    """Every year's champions, or those of the division with that name."""
    winners: dict[int, list[Honour]] = {}
    for title in event.honours:
        if division_name is None or same_name(title.division, division_name):
            winners.setdefault(title.entrant_id, []).append(title)
    if not winners:
        raise DreidelError(
            "The roll of honour is empty. Crown a champion, or add those of earlier years."
        )
    # The roll spans the divisions, so it is as discreet as the most discreet of them.
    full = all(division.settings.public_names == "full" for division in event.divisions)
    style = "full" if full else "short"
    record = event.spin_record
    return sheet(
        "roll",
        "Roll of honour",
        division_name,
        rows=[_row(members, event.honours, style) for members in winners.values()],
        record=record
        and {
            "seconds": record.seconds,
            "name": public_name(record.name, style),
            "year": record.hebrew_year,
        },
    )


def _row(members: Sequence[Honour], titles: Sequence[Honour], style: str) -> Data:
    first = members[0]
    names = [public_name(member.name, style) for member in members]
    so_far = sum(title.person_id == first.person_id for title in titles[titles.index(first) :])
    return {
        "year": first.hebrew_year,
        "civil_year": hanukkah.civil_year(first.hebrew_year),
        "person": {
            "name": first.team_name or names[0],
            "members": names if first.team_name else [],
            "crown": first in defenders(titles, first.division, first.scoring),
        },
        "contest": first.division or ("Longest spin" if first.scoring == "seconds" else None),
        "remark": f"{ordinal(so_far)} title" if so_far > 1 and not first.team_name else None,
    }
