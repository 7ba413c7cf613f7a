"""The roll of honour."""

from collections.abc import Sequence

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.history.seeding import defenders
from tournament.core.model import Tournament
from tournament.core.model.years import Honour, by_title
from tournament.core.names import same_name
from tournament.core.phrases import figure, phrase
from tournament.core.words import ordinal
from tournament.printing.data import Data
from tournament.printing.sheets.parts import sheet
from tournament.views.public_names import PublicNames, Winner


def roll_of_honour(event: Tournament, division_name: str | None) -> Data:
    """Every year's champions, or those of the division with that name."""
    winners = by_title(
        title
        for title in event.honours
        if division_name is None or same_name(title.division, division_name)
    )
    if not winners:
        raise DreidelError(
            "The roll of honour is empty. Crown a champion, or add those of earlier years."
        )
    names, record = PublicNames.across(event), event.spin_record
    return sheet(
        "roll",
        phrase("Roll of honour"),
        division_name,
        rows=[_row(members, event.honours, names) for members in winners],
        record=record
        and {
            "seconds": figure(record.hundredths / 100, 2),
            "name": names.record_holder(record),
            "year": hanukkah.year_name(record.hebrew_year),
        },
    )


def _row(members: Sequence[Honour], titles: Sequence[Honour], names: PublicNames) -> Data:
    first = members[0]
    winner = names.winner(members) or Winner(phrase("Not named"))
    so_far = sum(title.person_id == first.person_id for title in titles[titles.index(first) :])
    # Translators: Beside one who has won before. {nth} is a bare figure, from 2.
    nth_title = phrase("{nth} title", nth=ordinal(so_far))
    return {
        "year": hanukkah.year_name(first.hebrew_year),
        "civil_year": hanukkah.civil_year(first.hebrew_year),
        "person": {
            "name": winner.name,
            "members": winner.members,
            "crown": first in defenders(titles, first.division, first.scoring),
        },
        "contest": first.division
        or (phrase("Longest spin") if first.scoring == "seconds" else None),
        "remark": nth_title if so_far > 1 and not first.team_name else None,
    }
