"""Blue and gold, by night and for a projector."""

from textual.theme import Theme

# Gold fills whatever has the focus in both themes. As text on white, the accent, it is darker.
_NIGHT = {
    "primary": "#7FB0FF",
    "secondary": "#93A4C8",
    "accent": "#F6C445",
    "foreground": "#E9EEFA",
    "background": "#0B1430",
    "surface": "#14214A",
    "panel": "#223468",
    "success": "#7BDCA0",
    "warning": "#FFB066",
    "error": "#FF8A8A",
    "line": "#34497F",
    "gold": "#F6C445",
    "on_gold": "#0B1430",
}
_DAY = _NIGHT | {
    "primary": "#1747A6",
    "secondary": "#55617D",
    "accent": "#946200",
    "foreground": "#131C36",
    "background": "#FCFAF4",
    "surface": "#EBEFF8",
    "panel": "#D3DDF2",
    "success": "#17683A",
    "warning": "#A34700",
    "error": "#B3202C",
    "line": "#A3B2D4",
}

# Rounded to a small palette, neighbouring shades become one. These are the palettes' own.
_NIGHT_IN_256 = _NIGHT | {
    "background": "#121212",
    "surface": "#00005F",
    "panel": "#0000AF",
    "line": "#5F5F87",
}
_DAY_IN_256 = _DAY | {
    "background": "#FFFFFF",
    "surface": "#DADADA",
    "panel": "#AFD7FF",
    "line": "#87AFD7",
}
_NIGHT_IN_16 = {
    "primary": "#55FFFF",
    "secondary": "#AAAAAA",
    "accent": "#FFFF55",
    "foreground": "#FFFFFF",
    "background": "#000000",
    "surface": "#0000AA",
    "panel": "#555555",
    "success": "#55FF55",
    "warning": "#FFFF55",
    "error": "#FF5555",
    "line": "#5555FF",
    "gold": "#FFFF55",
    "on_gold": "#000000",
}
_DAY_IN_16 = _NIGHT_IN_16 | {
    "primary": "#0000AA",
    "secondary": "#555555",
    "accent": "#AA5500",
    "foreground": "#000000",
    "background": "#FFFFFF",
    "surface": "#AAAAAA",
    "panel": "#55FFFF",
    "success": "#00AA00",
    "warning": "#AA5500",
    "error": "#AA0000",
    "line": "#00AAAA",
}


def _theme(name: str, *, dark: bool, line: str, gold: str, on_gold: str, **colours: str) -> Theme:
    variables = {
        "line": line,
        "gold": gold,
        "on-gold": on_gold,
        "border": colours["accent"],
        "border-blurred": line,
        "block-cursor-background": gold,
        "block-cursor-foreground": on_gold,
        "input-selection-background": f"{colours['primary']} 45%",
        "scrollbar": line,
        "scrollbar-background": colours["background"],
    }
    return Theme(name=name, dark=dark, variables=variables, **colours)  # type: ignore[arg-type]


def _pair(night: dict[str, str], day: dict[str, str]) -> tuple[Theme, Theme]:
    return _theme("night", dark=True, **night), _theme("day", dark=False, **day)


NIGHT, DAY = _pair(_NIGHT, _DAY)
IN_FEWER_COLOURS = {
    "256": _pair(_NIGHT_IN_256, _DAY_IN_256),
    "standard": _pair(_NIGHT_IN_16, _DAY_IN_16),
}
"""By Rich's name for the terminal's colours. They take the place of the themes of their names."""
