"""Currencies, and how an amount is shown."""

import re
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.phrases import Phrase, translatable

SIGNS = {"USD": "$", "CAD": "$", "AUD": "$", "NZD": "$", "MXN": "$", "ARS": "$", "BRL": "R$"} | {
    "EUR": "€",
    "GBP": "£",
    "ILS": "₪",
    "JPY": "¥",
}
# ISO 4217 gives every other currency two decimals.
_NO_DECIMALS = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"
_THREE_DECIMALS = "BHD IQD JOD KWD LYD OMR TND"
_DECIMALS = dict.fromkeys(_NO_DECIMALS.split(), 0) | dict.fromkeys(_THREE_DECIMALS.split(), 3)


class Currency(NamedTuple):
    code: str

    @property
    def decimals(self) -> int:
        return _DECIMALS.get(self.code, 2)

    @property
    def unit(self) -> int:
        """The minor units in a whole one."""
        return int(10**self.decimals)

    def show(self, amount: int) -> Phrase:
        """As in "$18", "$1,850.50" and "CHF 18"."""
        whole, part = divmod(abs(amount), self.unit)
        figure = f"{whole:,}.{part:0{self.decimals}}" if part else f"{whole:,}"
        english = f"{'-' if amount < 0 else ''}{SIGNS.get(self.code, self.code + ' ')}{figure}"
        return translatable(
            english, lambda speaker: speaker.money(amount, self.code, self.decimals)
        )

    def figure(self, amount: int) -> Phrase:
        """With no sign, for a printed column."""
        return translatable(
            self.plain(amount), lambda speaker: speaker.number(amount / self.unit, self.decimals)
        )

    def plain(self, amount: int) -> str:
        """As in "1850.50", for a spreadsheet or a box to type in."""
        whole, part = divmod(abs(amount), self.unit)
        figure = f"{whole}.{part:0{self.decimals}}" if self.decimals else str(whole)
        return f"-{figure}" if amount < 0 else figure


def code_named(typed: str) -> str | None:
    """The code that a sign or three letters stand for."""
    word = typed.strip().upper()
    if word in ("NIS", 'ש"ח', "ש״ח", "שח"):
        return "ILS"
    by_sign = next((code for code, sign in SIGNS.items() if sign == word), None)
    return by_sign or (word if re.fullmatch("[A-Z]{3}", word) else None)


def read_code(typed: object, field: str) -> str:
    if code := code_named(str(typed)):
        return code
    raise DreidelError(
        f"A currency is a code of three letters, such as USD or ILS, not “{str(typed)[:30]}”.",
        field=field,
    )
