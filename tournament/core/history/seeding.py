"""The defending champion and the seeds. Honours come newest first, from earlier tournaments."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tournament.core.model.division import Division, Elsewhere
from tournament.core.model.years import Honour
from tournament.core.names import same_name


def defenders(earlier: Sequence[Honour], division: str | None, scoring: str) -> tuple[Honour, ...]:
    """Whoever last won the division of this name."""
    titles = [
        honour
        for honour in earlier
        if honour.place == 1 and honour.scoring == scoring and same_name(honour.division, division)
    ]
    return tuple(title for title in titles if title.tournament_id == titles[0].tournament_id)


def with_defenders_elsewhere(division: Division, divisions: Sequence[Division]) -> Division:
    """The division, knowing which of its champions are now in another, as when they move up."""
    people = {honour.person_id for honour in division.defenders}
    found = tuple(
        Elsewhere(entrant, other.name)
        for other in (divisions if people else ())
        if other is not division and other.settings.scoring == division.settings.scoring
        for entrant in other.entrants
        if any(member.person_id in people for member in entrant.members)
    )
    return replace(division, defenders_elsewhere=found) if found else division


def seeds(
    earlier: Sequence[Honour], division: str | None, scoring: str, entrant_of: Mapping[int, int]
) -> dict[int, int]:
    """Each seeded entrant's seed, given the entrant that each registered person belongs to."""
    honours = [honour for honour in earlier if honour.scoring == scoring]
    champions = [honour for honour in honours if honour.place == 1]
    last_final = [honour for honour in honours if honour.tournament_id == honours[0].tournament_id]
    order = [
        *defenders(earlier, division, scoring),
        *champions,
        *sorted(last_final, key=lambda honour: honour.place),
    ]
    entrants = dict.fromkeys(entrant_of[h.person_id] for h in order if h.person_id in entrant_of)
    return {entrant_id: seed for seed, entrant_id in enumerate(entrants, start=1)}
