"""Small pieces of English, and numbers as people type them."""

import re
from collections.abc import Iterable

from tournament.core.errors import DreidelError
from tournament.core.phrases import Phrase, plural, translatable


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """As in "1 table" and "3 tables". It is English only, so it is for the desk."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], *, most: int = 8, joiner: str = "and") -> Phrase:
    """As in "A, B and C", ending in "and 4 more" past `most`."""
    shown = list(items)
    if len(shown) > most:
        shown[most - 1 :] = [plural("{count} more", "{count} more", len(shown) - most + 1)]
    words = [str(item) for item in shown]
    english = f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
    return translatable(english, lambda speaker: speaker.listed(shown, either=joiner == "or"))


def ordinal(number: int) -> Phrase:
    """As in "3rd". Other languages get the figure alone, as its ending depends on the sentence."""
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return translatable(f"{number}{suffix or 'th'}", lambda _: str(number))


def one_stop(sentence: Phrase) -> Phrase:
    """“Miriam A.” brings its own full stop, perhaps inside the marks that isolate a name."""

    def mended(text: str) -> str:
        return re.sub(r"([.!?]\u2069*)\.$", r"\1", text)

    return translatable(mended(sentence), lambda speaker: mended(sentence.said_by(speaker)))


def whole_number(typed: object, what: str, low: int, high: int, field: str | None = None) -> int:
    text = str(typed).strip()
    if not re.fullmatch(r"-?\d{1,18}", text) or not low <= int(text) <= high:
        instead = f", not “{text[:30]}”" if text else ""
        raise DreidelError(
            f"{what} must be a whole number from {low:,} to {high:,}{instead}.", field=field
        )
    return int(text)
