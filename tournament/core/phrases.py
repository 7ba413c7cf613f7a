"""Words that the room may read: English text that remembers how it was made.

The desk uses a phrase as the string that it is. Paper and pages hand it to a language, which makes
it again from the same values. Cutting one, or gluing it into an f-string, leaves only the English.
"""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol


class Message(NamedTuple):
    """An entry of the catalogues."""

    template: str
    context: str | None = None


class Speaker(Protocol):
    """A language other than English."""

    code: str

    def sentence(
        self, message: Message, values: Mapping[str, object], count: int | None
    ) -> str: ...
    def joined(self, separator: str, parts: Sequence[object]) -> str: ...
    def listed(self, items: Sequence[object], *, either: bool) -> str: ...
    def number(self, number: float, decimals: int) -> str: ...
    def date(self, day: datetime.date, skeleton: str) -> str: ...
    def long_date(self, day: datetime.date) -> str: ...
    def money(self, amount: int, currency: str, decimals: int) -> str: ...


class Phrase(str):
    said_by: Callable[[Speaker], str]
    message: Message | None = None

    def format(self, *_: object, **values: object) -> "Phrase":
        """Fill in a phrase that was declared without its values."""
        return _sentence(self.message, values) if self.message else self


def translatable(english: str, said_by: Callable[[Speaker], str]) -> Phrase:
    made = Phrase(english)
    made.said_by = said_by
    return made


def phrase(template: str, /, **values: object) -> Phrase:
    """A whole sentence or label, with `{named}` values. The template must be a literal."""
    return _sentence(Message(template), values)


def phrase_as(context: str, template: str, /, **values: object) -> Phrase:
    """For English that has several meanings, each with its own translation."""
    return _sentence(Message(template, context), values)


def plural(one: str, many: str, count: int, /, **values: object) -> Phrase:
    """The form that suits the count, which either may show as `{count}`."""
    values["count"] = figure(count)
    english = (one if count == 1 else many).format_map(values)
    return translatable(english, lambda speaker: speaker.sentence(Message(one), values, count))


def joined(separator: str, parts: Iterable[object]) -> Phrase:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    kept = [part for part in parts if part not in (None, "")]
    english = separator.join(map(str, kept))
    return translatable(english, lambda speaker: speaker.joined(separator, kept))


def figure(number: float, decimals: int = 0) -> Phrase:
    """As in "1,850" and "12.50"."""
    return translatable(f"{number:,.{decimals}f}", lambda speaker: speaker.number(number, decimals))


def _sentence(message: Message, values: Mapping[str, object]) -> Phrase:
    english = message.template.format_map(values) if values else message.template
    made = translatable(english, lambda speaker: speaker.sentence(message, values, None))
    made.message = message
    return made
