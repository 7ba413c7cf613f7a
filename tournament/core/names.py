"""Cleaning, comparing and ordering people's names."""

import re
import unicodedata
from functools import lru_cache

from tournament.core.errors import DreidelError
from tournament.core.phrases import phrase

MAX_LENGTH = 100
FORGOTTEN = "(forgotten)"

# Joiners shape Persian words and emoji; other invisible characters only do harm.
_JOINERS = "\u200c\u200d"
# Letters with no decomposition to take an accent from, and look-alike punctuation.
_PLAIN = str.maketrans(
    dict(zip("øłđıæœ", ["o", "l", "d", "i", "ae", "oe"], strict=True))
    | dict.fromkeys("-‐‑–—־,", " ")
    | dict.fromkeys("'’‘`׳״\"." + _JOINERS, "")
)


def tidy(text: str) -> str:
    """One line of text, without control, direction or other invisible characters."""
    if not text.isprintable():
        text = "".join(
            letter
            for letter in re.sub(r"\s", " ", text)
            if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
        )
    return " ".join(unicodedata.normalize("NFC", text).split()).strip(_JOINERS + " ")


def optional_text(text: str | None, field: str) -> str | None:
    cleaned = tidy(text or "")
    if len(cleaned) > MAX_LENGTH:
        raise DreidelError(
            f"The {field} has {len(cleaned):,} characters. Shorten it to {MAX_LENGTH} or fewer.",
            field=field,
        )
    return cleaned or None


def required_text(text: str, field: str = "name") -> str:
    if cleaned := optional_text(text, field):
        return cleaned
    if field == "name":  # The door's phone can be told this one.
        raise DreidelError(phrase("The name is empty. Type a name."), field=field)
    raise DreidelError(f"The {field} is empty. Type a {field}.", field=field)


def plain(name: str) -> str:
    """The name's words without case, accents, niqqud or punctuation."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name)
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(name.casefold().translate(_PLAIN).split())


@lru_cache(maxsize=2**15)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, accents, niqqud, punctuation or spacing."""
    return plain(name).replace(" ", "") or name


def same_name(one: str | None, other: str | None) -> bool:
    """None, as for the unnamed division, is like no name but itself."""
    return name_key(one or "") == name_key(other or "")


def family_name(family: str | None) -> str | None:
    """A family as people know it, without the (2) that keeps two Stern households apart."""
    return family and re.sub(r"(?: \(\d+\))+$", "", family)


def class_key(class_name: str) -> tuple[str, ...]:
    """Equal for 4B, 4b and 4-B, but not for 1-1 and 11."""
    return tuple(re.findall(r"\d+|\S", plain(class_name) or class_name))


def alphabetical(text: str | None) -> tuple[bool, str, str]:
    """The order of names and classes: 2A before 10A, whatever the case or accents; None last."""
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(9), plain(text or ""))
    return text is None, padded, text or ""
