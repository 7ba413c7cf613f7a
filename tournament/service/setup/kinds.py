"""The kinds of event that can be started, each a bundle of settings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.model.settings import Value
from tournament.core.words import listed
from tournament.resources import read_toml

USUAL_KIND = "party"


class Kind(NamedTuple):
    title: str
    about: str
    example: str
    """A name that such an event might have."""
    chosen: Mapping[str, Value]
    asks: Sequence[str]
    """The settings worth asking about at the start, and `players` and `time` for a plan."""


def kinds() -> dict[str, Kind]:
    return {
        key: Kind(found["title"], found["about"], found["example"], found["set"], found["asks"])
        for key, found in read_toml("kinds.toml").items()
    }


def kind_key(typed: str) -> str:
    """From the key itself or from the title, so `nights` and `eight-nights` are the same."""
    word = typed.strip().lower().replace(" ", "-")
    for key, kind in kinds().items():
        if word in (key, kind.title.lower().replace(" ", "-")):
            return key
    choices = listed(kinds(), joiner="or", most=len(kinds()))
    raise DreidelError(f"There is no kind of event “{typed[:30]}”. Choose {choices}.")


def kind_named(typed: str) -> Kind:
    return kinds()[kind_key(typed)]
