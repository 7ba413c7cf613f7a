"""What follows from choosing a fee or a currency."""

from collections.abc import Mapping

from tournament.core.amounts import read_amount
from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.core.model.settings import FEE_KEYS
from tournament.core.money.accounts import currency_of, has_money
from tournament.service.unit_of_work import UnitOfWork

GAMING_LAW = (
    "Prizes paid from entry fees may fall under local gaming law. Check before you offer any."
)
_SAID = "gaming_law_said"


def follow_settings(
    work: UnitOfWork, typed: Mapping[str, object], before: Tournament | None = None
) -> tuple[str, ...]:
    """Call once the settings that were `typed` are written. Gives notes, or refuses."""
    event = work.event
    for key in FEE_KEYS:
        if str(typed.get(key, "")).strip():
            read_amount(typed[key], currency_of(event), key)  # "€18" must not become $18
    notes = _change_currency(work, before, event) if before else []
    if has_money(event) and _SAID not in work.preferences.all():
        work.preferences.put(_SAID, "yes")
        notes.append(GAMING_LAW)
    return tuple(notes)


def _change_currency(work: UnitOfWork, before: Tournament, event: Tournament) -> list[str]:
    """Payments keep their figures, as fees do: the old currency was a slip."""
    old, new = currency_of(before), currency_of(event)
    if old == new or not event.payments:
        return []
    payments = []
    for payment in event.payments:
        amount, lost = divmod(payment.amount * new.unit, old.unit)
        if lost:
            raise DreidelError(
                f"{old.show(abs(payment.amount))} is on record, and {new.code} has too few "
                "decimals for it. Undo that payment first.",
                field="currency",
            )
        payments.append(payment._replace(amount=amount))
    work.payments.replace(event.id, payments)
    return [f"The payments so far keep their figures, now in {new.code}. Nothing is converted."]
