"""What a corrected result does to a round that is already seated."""

from collections.abc import Callable, Container
from functools import partial

from tournament.core.formats.answers import Cut, Upset
from tournament.core.formats.rounds.cuts import bye_holder, cut_with_bye
from tournament.core.model import Division, Round

CutAmong = Callable[[Container[int]], Cut]


def find_upset(before: Division, after: Division, corrected: Round) -> Upset | None:
    following = next((r for r in after.past_heats if r.number > corrected.number), None)
    if following is None:
        return None
    bye = bye_holder(after) if following.unplayed else following.bye
    old, new = (
        partial(cut_with_bye, division, division.rounds[corrected.number - 1], bye=bye)
        for division in (before, after)
    )
    return upset_by(after, following, old, new, bye)


def upset_by(
    after: Division, following: Round, old_cut: CutAmong, new_cut: CutAmong, bye: int | None = None
) -> Upset | None:
    """How the cut that `following` was seated on differs from the one that now holds."""
    seated = [entrant_id for entrant_id in following.contenders if entrant_id != bye]
    here = after.ready_ids | {*following.contenders}
    # Failing that, look at everyone: by the time of a correction most may have gone home.
    for eligible in (here, after.by_id.keys()):
        old, new = old_cut(eligible), new_cut(eligible)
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
