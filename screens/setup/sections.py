"""What each section of Setup lists, and its buttons."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from screens.money import fees
from screens.players import forgetting
from screens.publishing import printing
from screens.setup import (
    appearance,
    divisions,
    files,
    language,
    planner,
    settings,
    undoing,
    whereabouts,
    years,
)
from screens.shell.base_app import BaseApp, Flow
from screens.text import division_name
from screens.widgets.column_list import Cell, Column
from tournament import hanukkah, languages
from tournament.core.formats import format_of, setting_for
from tournament.core.formats.choosing import applies
from tournament.core.model.settings import FORMAT_KEYS, RULE_KEYS, SETTINGS
from tournament.service.files import backups, undo
from tournament.service.files.paper import Order
from tournament.service.setup.years import editions

_LOG_LINES = 2000
_LAST = ("format", "team_size", "random_seed")
"""At the foot of Format, where an organiser looks for teams. Welcome has chosen the format."""


class Row(NamedTuple):
    cells: Sequence[Cell]
    about: str = ""
    flow: Flow | None = None


class Section(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Callable[[BaseApp], list[Row]]
    buttons: Mapping[str, Flow]
    empty: str = ""
    explains_beside: bool = False
    """Whether each row's `about` also stands beside it, in a window with room for them all."""


def _settings(keys: Sequence[str], app: BaseApp) -> list[Row]:
    values, format_ = app.division.settings.as_dict(), format_of(app.division)
    return [
        Row(
            [setting.label, (setting.words(values[key]), "gold")],
            f"{setting.help}.",
            partial(settings.change_setting, key=key),
        )
        for key, setting in zip(keys, map(setting_for, keys), strict=True)
        if applies(key, type(format_)) and (key != "class_wildcards" or format_.plays_by_class)
    ]


def _format(app: BaseApp) -> list[Row]:
    usual = [key for key in FORMAT_KEYS if key not in _LAST]
    setting, name = SETTINGS["language"], languages.english_name(app.event.language)
    spoken = Row([setting.label, (name, "gold")], f"{setting.help}.", language.choose_language)
    return [*_settings(usual, app), spoken, *_settings(_LAST, app)]


def _divisions(app: BaseApp) -> list[Row]:
    return [
        Row(
            [
                division_name(d),
                d.grades or "",
                str(len(d.entrants)),
                SETTINGS["scoring"].words(d.settings.scoring),
            ],
            "Its own format and rules are in the first two sections. Ctrl+N changes division.",
            partial(divisions.division_menu, division=d),
        )
        for d in app.event.divisions
        if app.event.named
    ]


def _years(app: BaseApp) -> list[Row]:
    return [
        Row(
            [
                str(e.hebrew_year),
                e.name,
                hanukkah.civil_date(e.date) if e.date else "",
                ("open now" if e.id == app.event.id else "", "gold"),
            ],
            "Enter opens, renames or deletes it.",
            partial(years.year_menu, edition=e),
        )
        for e in editions(app.file)
    ]


def _backups(app: BaseApp) -> list[Row]:
    return [
        Row(
            [backup.stem.partition(" ")[2]],
            f"Enter restores it. Your file is {app.file.real_path}",
            partial(files.restore, path=backup),
        )
        for backup in backups.automatic_backups(app.file.path)
    ]


def _log(app: BaseApp) -> list[Row]:
    return [
        Row(
            [
                (f"{datetime.fromisoformat(entry.time).astimezone():%Y-%m-%d %H:%M}", "dim"),
                (entry.text, "dim" if entry.undone else ""),
            ],
            entry.text,
        )
        for entry in undo.log(app.file, _LOG_LINES)
    ]


_SETTING_COLUMNS = (Column("", 20), Column("", 18))
SECTIONS = (
    Section(
        "Format",
        _SETTING_COLUMNS,
        _format,
        {
            "Plan the evening": planner.plan,
            "Fees and prizes": fees.set_fees,
            "Light or dark": appearance.switch_theme,
        },
        explains_beside=True,
    ),
    Section(
        "House rules",
        _SETTING_COLUMNS,
        partial(_settings, [key for key in RULE_KEYS if key not in _LAST]),
        {
            "Choose a preset": settings.choose_preset,
            "Print the rule card": partial(printing.print_order, order=Order("rules")),
        },
        explains_beside=True,
    ),
    Section(
        "Divisions",
        (
            Column("Division"),
            Column("Grades", 10),
            Column("Players", 7, right=True),
            Column("Contest", 14),
        ),
        _divisions,
        {"Add a division": divisions.add_division},
        "Most events need no divisions.\n\nAdd them to give each age group its own champion,\n"
        "or to hold a longest-spin contest beside the game.",
    ),
    Section(
        "Years",
        (Column("Year", 5), Column("Tournament"), Column("Date", 18), Column("", 9)),
        _years,
        {
            "New tournament": years.new_tournament,
            "Forget a person": forgetting.forget_anyone,
        },
    ),
    Section(
        "Backups",
        (Column("Made automatically"),),
        _backups,
        {
            "Back up to…": files.back_up,
            "Restore from…": files.restore,
            "Open another file": files.open_other_file,
            "Where is my file?": whereabouts.show_file,
        },
        "No automatic backups yet.\n\nOne is made at every round, and at the finish.",
    ),
    Section(
        "Log",
        (Column("", 16), Column("")),
        _log,
        {"Undo": undoing.undo_last, "Redo": undoing.redo_last},
        "Nothing has happened yet.",
    ),
)
