"""How the app looks in this terminal."""

from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.shell.themes import DAY, NIGHT
from screens.text import Terminal

_PEACE = "שלום"


@command("Light or dark", "Switch the theme; light suits a projector")
def switch_theme(app: BaseApp) -> None:
    app.theme = DAY.name if app.theme == NIGHT.name else NIGHT.name
    app.prefer("theme", app.theme)


@command("Hebrew reads backwards", "Choose how Hebrew names are drawn in this terminal")
async def hebrew_direction(app: BaseApp) -> None:
    # Menus reorder what they show, so the line for the other kind of terminal is spelled backwards.
    same, other = ("terminal", "app") if Terminal.reorders else ("app", "terminal")
    text = (
        "Terminals differ. Which word reads “shalom”, with the three-armed letter at its "
        "right-hand end? If you cannot tell, cancel: paper is right either way."
    )
    options = [Option(_PEACE, same), Option(_PEACE[::-1], other)]
    answer = await app.ask(Menu("Hebrew names", options, text))
    app.prefer("hebrew", answer or same)
