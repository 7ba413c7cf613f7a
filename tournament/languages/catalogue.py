"""A language read from its gettext catalogue, with Babel's dates, numbers and lists."""

import datetime
import gettext
import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_currency, format_decimal

from tournament.core.errors import DreidelError
from tournament.core.phrases import Message, Phrase
from tournament.languages.language import Language, T

ARGUMENT = re.compile(r"\{(\w+)\}")
# Plural rules repeat with each hundred after the first, so the pages can look the form up.
_COUNTS_LISTED = 200
_OTHER_WAY = {"ltr": {"R", "AL"}, "rtl": {"L"}}
_NOT_HEBREW_FIRST = re.compile("^(?![א-ת])")


def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError) as error:
        raise DreidelError(
            f"The catalogue {code}.po is not named after a language. Name it like de.po."
        ) from error


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open("rb") as source:
            return read_po(source, abort_invalid=True)
    except (OSError, PoFileError, ValueError) as error:
        raise DreidelError(
            f"The catalogue {path} cannot be read ({error}). Mend it, or take it away."
        ) from error


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    """An entry has one text, or one for each plural form."""
    return [text] if isinstance(text, str) else list(text or [""])


class Translation(Language):
    def __init__(self, path: Path) -> None:
        self.code = path.stem.lower()
        self._locale = locale_of(self.code)
        self.direction = self._locale.text_direction
        catalogue = read_catalogue(path)
        self._form_for = gettext.c2py(catalogue.plural_expr)
        self._entries = {
            Message(forms_of(entry.id)[0], entry.context): forms_of(entry.string)
            for entry in catalogue
            if entry.id and not entry.fuzzy and all(forms_of(entry.string))
        }

    def translated(self, value: T) -> T:
        result: Any = value
        if isinstance(value, Phrase):
            result = value.said_by(self)
        elif isinstance(value, dict):
            result = {key: self.translated(part) for key, part in value.items()}
        elif isinstance(value, list | tuple):
            parts = [self.translated(part) for part in value]
            result = getattr(value, "_make", type(value))(parts)
        return result  # type: ignore[no-any-return]

    def for_templates(self) -> dict[str, Any]:
        return super().for_templates() | {
            "messages": {
                f"{context}\x04{template}" if context else template: forms
                for (template, context), forms in self._entries.items()
            },
            "forms": [self._form_for(count) for count in range(_COUNTS_LISTED)],
        }

    def sentence(self, message: Message, values: Mapping[str, object], count: int | None) -> str:
        forms = self._entries.get(message, [message.template])
        form = forms[0 if count is None else min(self._form_for(count), len(forms) - 1)]
        return ARGUMENT.sub(lambda found: self._apart(values.get(found[1], found[0])), form)

    def joined(self, separator: str, parts: Sequence[object]) -> str:
        return separator.join(map(self._apart, parts))

    def listed(self, items: Sequence[object], *, either: bool) -> str:
        words = [self._apart(item) for item in items]
        if self._locale.language == "he" and len(words) > 1 and not either:
            # Its "and" is a prefix, which needs a hyphen before a figure or a foreign name.
            words[-1] = _NOT_HEBREW_FIRST.sub("\N{HEBREW PUNCTUATION MAQAF}", words[-1])
        return format_list(words, "or" if either else "standard", self._locale)

    def number(self, number: float, decimals: int) -> str:
        return format_decimal(
            number, "#,##0." + "0" * decimals if decimals else "#,##0", self._locale
        )

    def date(self, day: datetime.date, skeleton: str) -> str:
        return format_skeleton(skeleton, day, locale=self._locale)

    def long_date(self, day: datetime.date) -> str:
        """With the month in full, for which most locales have no skeleton."""
        return format_date(day, "long", self._locale)

    def money(self, amount: int, currency: str, decimals: int) -> str:
        """`amount` is in minor units. As in English, a whole amount has no decimals."""
        value = Decimal(amount).scaleb(-decimals)
        pattern = self._locale.currency_formats["standard"].pattern
        whole = value == int(value)
        pattern = pattern.replace(".00", "") if whole else pattern
        return format_currency(value, currency, pattern, self._locale, currency_digits=not whole)

    def _apart(self, value: object) -> str:
        """Typed text that runs the other way is isolated, so it cannot reorder its sentence."""
        if isinstance(value, Phrase):
            return value.said_by(self)
        text = str(value)
        if _OTHER_WAY[self.direction].isdisjoint(map(unicodedata.bidirectional, text)):
            return text
        return f"\u2068{text}\u2069"
