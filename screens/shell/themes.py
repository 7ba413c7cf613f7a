"""Blue and gold, by night and for a projector."""

from textual.theme import Theme

# Gold fills whatever has the focus in both themes. As text on white it must be darker.
_GOLD, _MIDNIGHT = "#F6C445", "#0B1430"


def _theme(name: str, *, dark: bool, line: str, **colours: str) -> Theme:
    accent = colours["accent"]
    variables = {
        "line": line,
        "gold": _GOLD,
        "on-gold": _MIDNIGHT,
        "border": accent,
        "border-blurred": line,
        "block-cursor-background": _GOLD,
        "block-cursor-foreground": _MIDNIGHT,
        "input-selection-background": f"{colours['primary']} 45%",
        "scrollbar": line,
        "scrollbar-background": colours["background"],
    }
    return Theme(name=name, dark=dark, variables=variables, **colours)  # type: ignore[arg-type]


NIGHT = _theme(
    "night",
    dark=True,
    primary="#7FB0FF",
    secondary="#93A4C8",
    accent=_GOLD,
    foreground="#E9EEFA",
    background=_MIDNIGHT,
    surface="#14214A",
    panel="#223468",
    success="#7BDCA0",
    warning="#FFB066",
    error="#FF8A8A",
    line="#34497F",
)
DAY = _theme(
    "day",
    dark=False,
    primary="#1747A6",
    secondary="#55617D",
    accent="#946200",
    foreground="#131C36",
    background="#FCFAF4",
    surface="#EBEFF8",
    panel="#D3DDF2",
    success="#17683A",
    warning="#A34700",
    error="#B3202C",
    line="#A3B2D4",
)
