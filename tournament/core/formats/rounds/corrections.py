"""What a corrected result does to a round that is already seated."""

from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.formats.rounds.cuts import Cut, bye_holder, cut_with_bye
from tournament.core.model import Division, Round


class Upset(NamedTuple):
    round: Round
    """The round that was seated on the old result."""
    coming_in: tuple[int, ...]
    going_out: tuple[int, ...]
    tied: tuple[int, ...]


class UpsetError(DreidelError):
    """The correction changes who qualified, and the organiser has yet to choose what to do."""

    def __init__(self, division: Division, upset: Upset) -> None:
        self.can_reseat = upset.round.unplayed
        self.effects = [
            f"{heading}: {division.labels(entrants)}."
            for heading, entrants in (
                ("Would come in", upset.coming_in),
                ("Would go out", upset.going_out),
                ("Would be tied at the cut", upset.tied),
            )
            if entrants
        ]
        choice = (
            "Keep the seating, or reseat it."
            if self.can_reseat
            else "It has been played, so the seating can only be kept."
        )
        super().__init__(
            f"This changes who qualified for {upset.round.name}. {' '.join(self.effects)} {choice}",
            title=f"This changes who plays in {upset.round.name}",
        )


def find_upset(before: Division, after: Division, corrected: Round) -> Upset | None:
    following = next((r for r in after.past_heats if r.number > corrected.number), None)
    if following is None:
        return None
    bye = bye_holder(after) if following.unplayed else following.bye
    seated = [entrant_id for entrant_id in following.seats if entrant_id != bye]
    here = {entrant.id for entrant in after.ready_to_play} | following.seats.keys()
    # Failing that, look at everyone: by the time of a correction most may have gone home.
    for eligible in (here, after.by_id.keys()):
        old, new = (
            cut_with_bye(division, division.rounds[corrected.number - 1], eligible, bye)
            for division in (before, after)
        )
        if set(old.going_on) == set(new.going_on) and _tied(old) == _tied(new):
            continue
        if not new.ties and set(new.going_on) == set(seated):
            return None  # The correction agrees with the seating that was kept.
        # An earlier correction may have been kept, so the old cut need not be who is seated.
        held_a_place = seated if eligible is here else old.going_on
        return Upset(
            following,
            coming_in=tuple(i for i in new.going_on if i not in held_a_place),
            going_out=tuple(i for i in held_a_place if i not in (*new.going_on, *_tied(new))),
            tied=_tied(new),
        )
    return None


def _tied(cut: Cut) -> tuple[int, ...]:
    return tuple(sorted(entrant_id for tie in cut.ties for entrant_id in tie.entrants))
