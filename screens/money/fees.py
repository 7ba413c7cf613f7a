"""Setting the fees, the charity and the prizes."""

from screens.dialogs.choosing import pick_scope
from screens.dialogs.form import Field, Form
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.model.settings import MONEY_KEYS, SETTINGS, WHOLE_EVENT_KEYS
from tournament.core.money.accounts import has_money
from tournament.service.setup.settings import change_settings

_HINTS = {
    "entry_fee": "none, or such as 18 or 18.50",
    "rebuy_fee": "none, or the price of coming back in",
    "currency": "such as USD, EUR or ILS",
    "charity": "who benefits",
    "charity_share": "0 to 100",
    "prizes": "such as 50,30,20",
}
_ABOUT = (
    "The app keeps a record, and takes no payments. The charity's share is a per cent of the fees. "
    "The rest goes to prizes, by place: 50,30,20 gives the champion half of it."
)


def uses_money(app: BaseApp) -> bool:
    return app.tournament is not None and has_money(app.tournament)


@command("Fees and prizes", "Raise money: an entry fee, a charity and its share")
async def set_fees(app: BaseApp) -> None:
    scope = await pick_scope(app, "Fees for whom?", "All divisions") if app.event.named else 0
    if scope is None:
        return
    settings = (app.event.division(scope) if scope else app.event.general).settings
    keys = [key for key in MONEY_KEYS if not (scope and key in WHOLE_EVENT_KEYS)]
    shown = {key: str(getattr(settings, key)) for key in keys}
    shown |= {key: "" for key in keys if key.endswith("_fee") and shown[key] == "0"}
    fields = [Field(key, SETTINGS[key].label, shown[key], _HINTS[key]) for key in keys]

    def save(typed: dict[str, str]) -> None:
        changes = {key: value for key, value in typed.items() if value != shown[key]}
        if changes:
            app.do(change_settings, changes, scope or None)

    await app.ask(Form("Fees and prizes", fields, save, text=_ABOUT))
