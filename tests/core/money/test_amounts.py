import random

import pytest

from tournament.core.amounts import read_amount, read_fee, read_shares
from tournament.core.currencies import Currency
from tournament.core.errors import DreidelError

USD = Currency("USD")


@pytest.mark.parametrize(
    ("typed", "code", "amount"),
    [
        ("18", "USD", 1800),
        ("18,50", "USD", 1850),
        ("18.5", "USD", 1850),
        (" $ 18 ", "CAD", 1800),
        (".50", "USD", 50),
        ("0.29", "USD", 29),
        ("18 usd", "USD", 1800),
        ("1,850.00", "USD", 185000),
        ("1.850,25 €", "EUR", 185025),
        ("1\u202f850", "EUR", 185000),
        ("CHF 1'850.-", "CHF", 185000),
        ("\u200f18 ש״ח", "ILS", 1800),
        ("¥1800", "JPY", 1800),
        ("1800.00", "JPY", 1800),
        ("1.850", "KWD", 1850),
        ("18,5", "KWD", 18500),
    ],
)
def test_an_amount_is_read_as_it_is_meant(typed, code, amount):
    assert read_amount(typed, Currency(code)) == amount


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "two ways") for typed in ("1,850", "1.850", "$18,000", "18.500")),
        *((typed, "negative") for typed in ("-5", "$-5", "-$5", "(5)", "−5")),
        *(
            (typed, "not an amount")
            for typed in ("ten", ".", "1e3", "18 50", "1,85,0", "1.2.3", "18k", "nan", "²")
        ),
        ("", "no amount"),
        ("€18", "not in USD"),
        ("0.125", "2 decimals"),
        ("9" * 5000, "too large"),
    ],
)
def test_an_amount_in_doubt_is_refused(typed, cause):
    with pytest.raises(DreidelError, match=cause):
        read_amount(typed, USD)


@pytest.mark.parametrize("code", ["USD", "CHF", "JPY", "KWD"])
def test_what_is_written_plainly_is_read_back(code):
    currency, dice = Currency(code), random.Random(1)
    for amount in (dice.randrange(10 ** dice.randint(1, 9)) for _ in range(300)):
        assert read_amount(read_fee(currency.plain(amount), "fee"), currency) == amount


def test_an_amount_is_shown_with_its_currency():
    assert [USD.show(n) for n in (1800, 185005, -50)] == ["$18", "$1,850.05", "-$0.50"]
    assert (Currency("JPY").show(1800), Currency("KWD").show(1850)) == ("¥1,800", "KWD 1.850")


def test_shares_make_a_hundred():
    assert read_shares("50% / 30% / 20%", "prizes") == "50,30,20"
    for typed, cause in (("50,30", "make 80"), ("110,-10", "whole"), ("half", "whole")):
        with pytest.raises(DreidelError, match=cause):
            read_shares(typed, "prizes")
