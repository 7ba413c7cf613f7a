"""The options that several commands take."""

from typing import Annotated

import typer

from tournament.cli.session import Session
from tournament.core.errors import DreidelError
from tournament.service.play.results import OnUpset
from tournament.service.setup.kinds import kind_named, kinds
from tournament.service.setup.settings import preset, presets
from tournament.service.setup.whole_event import refuse_unknown_language

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
InDivision = Annotated[
    str | None, typer.Option("--division", metavar="NAME", help="Only this division.")
]
Sets = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A setting. Repeats.")
]
Preset = Annotated[
    str | None, typer.Option("--rules", metavar="PRESET", help=f"One of: {', '.join(presets())}.")
]
KINDS_HELP = f"One of: {', '.join(kinds())}."
OfKind = Annotated[str | None, typer.Option("--kind", metavar="KIND", help=KINDS_HELP)]
InLanguage = Annotated[
    str | None,
    typer.Option("--language", metavar="CODE", help="Such as he. The default is the event's."),
]
InRound = Annotated[int | None, typer.Option("--round", metavar="N", help="The round's number.")]
Accept = Annotated[
    str | None, typer.Option("--accept", metavar="REASON", help="Accept a wrong sum.")
]
Reseat = Annotated[bool, typer.Option("--reseat", help="If this changes who qualified.")]
KeepSeating = Annotated[bool, typer.Option("--keep-seating", help="If this changes who qualified.")]


def on_upset(reseat: bool, keep: bool) -> OnUpset | None:
    if reseat and keep:
        raise typer.BadParameter("Choose --reseat or --keep-seating, not both.")
    return "reseat" if reseat else "keep" if keep else None


def session(context: typer.Context) -> Session:
    found: Session = context.obj
    return found


def chosen_settings(
    sets: list[str] | None, preset_name: str | None = None, kind: str | None = None
) -> dict[str, str]:
    """A kind's settings give way to a preset's, and both to those that are set by hand."""
    bundled = {
        **({} if kind is None else kind_named(kind).chosen),
        **({} if preset_name is None else preset(preset_name)),
    }
    chosen = {key: str(value) for key, value in bundled.items()}
    for pair in sets or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise DreidelError(f"“{pair}” has no value. Write it as KEY=VALUE, like heats=3.")
        chosen[key.strip()] = value
    refuse_unknown_language(chosen)
    return chosen
