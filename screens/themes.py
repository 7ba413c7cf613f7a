"""Blue and gold, by night and for a projector."""

from textual.theme import Theme


def _theme(name: str, *, dark: bool, line: str, on_accent: str, **colours: str) -> Theme:
    accent = colours["accent"]
    variables = {
        "line": line,
        "on-accent": on_accent,
        "border": accent,
        "border-blurred": line,
        "block-cursor-background": accent,
        "block-cursor-foreground": on_accent,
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
    accent="#F6C445",
    foreground="#E9EEFA",
    background="#0B1430",
    surface="#14214A",
    panel="#223468",
    success="#7BDCA0",
    warning="#FFB066",
    error="#FF8A8A",
    line="#34497F",
    on_accent="#0B1430",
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
    on_accent="#FFFFFF",
)
