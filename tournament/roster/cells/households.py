"""Cells that give a surname once for several children."""

import re
from typing import NamedTuple

from tournament.spelling.vocabulary import vocabulary

_WITH_MEMBERS = re.compile(r"([^(:,]+?)(?: ?\((.+)\)|: (.+)| [-–—] (.+))")


class Household(NamedTuple):
    surname: str
    members: str
    certain: bool
    """It is called a family. "Les Cohen (Leslie)" is not, and may be one person."""


def household_in(text: str) -> Household | None:
    """As in "The Goldbergs (Noah, Maya)" and "Famille Amar : Noé et Léa"."""
    if not (found := _WITH_MEMBERS.fullmatch(text)):
        return None
    label, members = found[1].strip(), found[2] or found[3] or found[4]
    patterns = vocabulary(dict[str, str], "names", "households")
    for kind, pattern in patterns.items():
        if named := re.fullmatch(pattern, label, re.IGNORECASE):
            return Household("".join(named.groups("")), members, certain=kind != "perhaps")
    return None
