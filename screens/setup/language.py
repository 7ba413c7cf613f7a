"""Choosing the language that the room reads."""

from screens.dialogs.menu import Menu, Option, confirm
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament import languages
from tournament.core.model.settings import SETTINGS
from tournament.service.setup.settings import change_settings
from tournament.service.setup.whole_event import may_want_peh

_PEH = "Dreidels from Israel have peh in place of shin. The rule card should match yours."


@command("Choose the language", "Hebrew, French, Spanish or Russian, for all that the room reads")
async def choose_language(app: BaseApp) -> None:
    setting, names = SETTINGS["language"], languages.english_names()
    options = [Option(name, code) for code, name in names.items()]
    start = list(names).index(languages.language(app.event.language).code)
    if code := await app.ask(Menu(setting.label, options, f"{setting.help}.", start=start)):
        app.do(change_settings, {"language": code})
        if may_want_peh(app.event) and await confirm(
            app, "Peh or shin?", _PEH, "Ours have peh", "Ours have shin"
        ):
            app.do(change_settings, {"letters": "peh"})
