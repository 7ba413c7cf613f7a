"""Terminals with few symbols or few colours."""

import ast
import unicodedata
from itertools import combinations
from pathlib import Path

import pytest
from rich.cells import cell_len
from rich.color import Color, ColorSystem
from textual._border import BORDER_CHARS
from textual.app import App
from textual.renderables.digits import DIGITS3X3, DIGITS3X3_BOLD
from textual.scrollbar import ScrollBarRender

from screens.shell import glyphs
from tests.robot import Robot, app_at
from tests.screens.scenes import SCENES

ROOT = Path(__file__).parents[3]
# Windows Glyph List 4, without its alphabets beyond Latin-1.
WGL4 = {
    *map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x2550, 0x256D)]),
    *"–—―‗‘’‚‛“”„†‡•…‰′″‹›‼‾⁄₣₤₧€℅№™℮⅛⅜⅝⅞←↑→↓↔↕↨∂∆∏∑−∕∙√∞∟∩∫≈≠≡≤≥⌂⌐⌠⌡",
    *"─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫",
}


def risky(text):
    return set(text) - WGL4 - {"\n"}


def test_every_stand_in_is_safe_and_as_wide_as_its_glyph():
    for code, stand_in in glyphs.STAND_INS.items():
        assert risky(chr(code))
        assert not risky(stand_in)
        assert cell_len(stand_in) == cell_len(chr(code))


def test_every_symbol_in_the_source_is_safe_or_has_a_stand_in():
    """The scenes cannot show every state."""
    folders = ("screens", "tournament/wording", "tournament/views", "tournament/core/model")
    found = {
        (path.name, glyph)
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for glyph in risky(node.value.translate(glyphs.STAND_INS))
        if unicodedata.category(glyph)[0] in "SP"
        and path.name not in ("text.py", "short_names.py", "layouts.py")  # Matched, never drawn.
    }
    assert not found


def test_textuals_borders_bars_and_digits_have_stand_ins():
    bars = ScrollBarRender.VERTICAL_BARS, ScrollBarRender.HORIZONTAL_BARS
    drawn = f"{BORDER_CHARS}{bars}{DIGITS3X3}{DIGITS3X3_BOLD}"
    assert not risky(drawn.translate(glyphs.STAND_INS))


def old_console_app(file):
    app = app_at(file.path, file.now)
    app.suit_terminal("256", plain_glyphs=True)
    return app


@pytest.mark.parametrize("name", SCENES)
async def test_the_old_console_is_sent_nothing_that_it_lacks(file, name):
    scene = SCENES[name]
    scene.prepare(file)
    async with old_console_app(file).run_test(size=(80, 24)) as pilot:
        robot = Robot(pilot)
        await scene.play(robot)
        assert not risky(robot.screen)


async def test_nor_by_the_palette_or_the_file_picker(file, tmp_path, monkeypatch):
    monkeypatch.setattr("screens.dialogs.files.user_documents_path", lambda: tmp_path)
    SCENES["home"].prepare(file)
    async with old_console_app(file).run_test(size=(80, 24)) as pilot:
        robot = Robot(pilot)
        await robot.settle()
        await robot.press("ctrl+p")
        await robot.sees("Search for commands")
        assert not risky(robot.screen)
        await robot.press("escape")
        await robot.command("Back up")
        await robot.sees("event.db")
        assert not risky(robot.screen)


@pytest.mark.parametrize(
    ("window", "choice", "plain"),
    [
        ("ConsoleWindowClass", "", True),
        ("PseudoConsoleWindow", "", False),
        ("", "", False),
        ("ConsoleWindowClass", "all", False),
        ("", "plain", True),
    ],
)
def test_only_the_old_console_gets_stand_ins_unasked(monkeypatch, window, choice, plain):
    monkeypatch.setattr(glyphs, "_console_window_class", lambda: window)
    monkeypatch.setenv("DREIDEL_SYMBOLS", choice)
    assert glyphs.needs_plain_glyphs() == plain


@pytest.mark.parametrize("name", ["night", "day"])
@pytest.mark.parametrize(
    ("colours", "system"), [("256", ColorSystem.EIGHT_BIT), ("standard", ColorSystem.STANDARD)]
)
def test_colours_stay_apart_in_a_small_palette(file, name, colours, system):
    app = app_at(file.path, file.now)
    app.suit_terminal(colours, plain_glyphs=False)
    app.set_reactive(App.theme, name)
    theme = app.get_css_variables()

    def shown(role):
        return Color.parse(theme[role]).downgrade(system).number

    grounds = "background", "surface", "panel"  # The panel is a list's cursor.
    inks = "foreground", "primary", "accent", "success", "warning", "error"
    pairs = [
        *combinations((*grounds, "gold", "line"), 2),
        *((ink, ground) for ink in inks for ground in grounds),
        ("secondary", "background"),
        ("secondary", "surface"),
        ("on-gold", "gold"),
    ]
    assert [pair for pair in pairs if shown(pair[0]) == shown(pair[1])] == []
