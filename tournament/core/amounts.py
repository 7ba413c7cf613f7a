"""Amounts and shares as people type them."""

import re

from tournament.core.currencies import SIGNS, Currency, code_named
from tournament.core.errors import DreidelError

_MOST_DIGITS = 9
_SIGNED = re.compile(r"([^\d.,]*)([\d.,][\d.,'’ ]*?)(?:[.,]-)? ?([^\d.,]*)", re.ASCII)
_NUMBER = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<gap>[,.'’ ])\d{3}(?:(?P=gap)\d{3})*)"
    r"(?:(?!(?P=gap))[.,](?P<part>\d{1,3}))?"
)
_IN_DOUBT = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def read_amount(typed: object, currency: Currency, field: str = "amount") -> int:
    """In minor units. Nothing is rounded or guessed."""
    sign, figure = _sign_and_figure(typed, field)
    if sign and sign != SIGNS.get(currency.code) and code_named(sign) != currency.code:
        raise DreidelError(
            f"“{typed}” is not in {currency.code}. Give the amount in {currency.code}, "
            "or change “Currency” (currency).",
            field=field,
        )
    if _IN_DOUBT.fullmatch(figure) and currency.decimals != 3:
        raise _ambiguous(figure, field)
    whole, _, part = figure.partition(".")
    if len(part := part.rstrip("0")) > currency.decimals:
        raise DreidelError(
            f"{figure} cannot be paid in {currency.code}, which has "
            f"{currency.decimals or 'no'} decimals. Round it.",
            field=field,
        )
    return int(whole + part.ljust(currency.decimals, "0"))


def read_fee(typed: object, field: str) -> str:
    """As in "18.50". It is kept as text, to mean the same if the currency is chosen later."""
    return _sign_and_figure(str(typed).strip() or "0", field)[1]


def read_shares(typed: object, field: str) -> str:
    """As in "50,30,20". Nothing means no prizes."""
    words = re.findall(r"[^\s,;/%]+", str(typed))
    if not all(re.fullmatch("[0-9]{1,3}", word) and int(word) for word in words):
        raise DreidelError(
            f"Give the prizes as whole per cents, such as 50,30,20, not “{str(typed)[:30]}”.",
            field=field,
        )
    if words and (total := sum(map(int, words))) != 100:
        raise DreidelError(
            f"The prizes' shares make {total}. They must make 100, as 50,30,20 do.", field=field
        )
    return ",".join(str(int(word)) for word in words)


def _sign_and_figure(typed: object, field: str) -> tuple[str, str]:
    """The currency's sign or code, if any, and the number with a point and no grouping."""
    text = " ".join(str(typed).replace("\u200e", "").replace("\u200f", "").split())
    signed = _SIGNED.fullmatch(text)
    if signed and set(signed[1] + signed[3]) & set("-−("):
        raise DreidelError("An amount cannot be negative. Leave out the minus.", field=field)
    sign = (signed[1] + signed[3]).strip() if signed else ""
    number = signed and _NUMBER.fullmatch(signed[2])
    if not number or (sign and not code_named(sign)):
        problem = f"“{text[:30]}” is not an amount" if text else "There is no amount"
        raise DreidelError(f"{problem}. Type one such as 18 or 18.50.", field=field)
    if _IN_DOUBT.fullmatch(number[0]):
        if "," in number[0]:
            raise _ambiguous(number[0], field)
        return sign, number[0]  # Only the currency can tell whether those are decimals.
    whole = re.sub(r"\D", "", number["whole"]).lstrip("0") or "0"
    if len(whole) > _MOST_DIGITS:
        raise DreidelError(f"“{text[:30]}” is too large. Check the amount.", field=field)
    return sign, f"{whole}.{number['part']}" if number["part"] else whole


def _ambiguous(figure: str, field: str) -> DreidelError:
    whole, part = re.split("[.,]", figure)
    return DreidelError(
        f"“{figure}” can be read in two ways. Type {whole}{part}, or {whole}.{part[:2]}.",
        field=field,
    )
