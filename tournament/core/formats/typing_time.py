"""How long the desk needs for a round's results, and when that makes a field a large one."""

from tournament.core.model.settings import Settings

# Estimates, for one table: typing in its sheet, or accepting what its phone has sent.
_SECONDS_EACH = {"desk": 13, "phones-checked": 3, "phones": 0}
UNNOTICED_SECONDS = 180
"""This much is done while the players are getting up and finding their next tables."""


def typing_seconds(tables: int, settings: Settings) -> int:
    return tables * _SECONDS_EACH[settings.results_by]


def slow_to_type(tables: int, settings: Settings) -> bool:
    return typing_seconds(tables, settings) > UNNOTICED_SECONDS
