"""Each contest's own words. `contest_of` is to sentences what `scoring_of` is to sums."""

from tournament.core.model.settings import Settings
from tournament.wording.contests.base import Contest, Detail
from tournament.wording.contests.longest_spin import LongestSpin
from tournament.wording.contests.tokens import TokenGame

__all__ = ["Contest", "Detail", "contest_of"]

_CONTESTS = {contest.key: contest for contest in (TokenGame, LongestSpin)}


def contest_of(settings: Settings) -> Contest:
    return _CONTESTS[settings.scoring](settings)
