"""What a corrected result does to a round that is already seated."""

from typing import NamedTuple

from tournament.core.cuts import Cut, bye_holder, cut_with_bye
from tournament.core.errors import DreidelError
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
        self.can_reseat = not upset.round.has_results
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
    here = {entrant.id for entrant in after.ready_to_play} | following.seats.keys()
    bye = following.bye if following.has_results else bye_holder(after)
    # Failing that, look at everyone: by the time of a correction most may have gone home.
    for eligible in (here, after.by_id.keys()):
        old, new = (cut_with_bye(one, corrected, eligible, bye) for one in (before, after))
        if set(old.going_on) == set(new.going_on) and _tied(old) == _tied(new):
            continue
        if not new.ties and set(new.going_on) == following.seats.keys() - {bye}:
            return None  # The correction agrees with the seating that was kept.
        return Upset(
            following,
            coming_in=tuple(i for i in new.going_on if i not in old.going_on),
            going_out=tuple(i for i in old.going_on if i not in (*new.going_on, *_tied(new))),
            tied=_tied(new),
        )
    return None


def _tied(cut: Cut) -> tuple[int, ...]:
    return tuple(sorted(entrant_id for tie in cut.ties for entrant_id in tie.entrants))
