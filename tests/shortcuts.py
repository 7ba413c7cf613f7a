"""Work that the program does once as it starts, and that each test would otherwise do again.

Each result is kept under all that it was made from, so no test can tell whether it came first.
"""

from functools import cache

import pytest
import sqlalchemy
import typer.main
from textual.css.stylesheet import Stylesheet

from tournament.store.file import opening


def share_compiled_sql(patch: pytest.MonkeyPatch) -> None:
    """Each open file has its own engine, and a statement is compiled for an engine's dialect."""
    model = sqlalchemy.create_engine("sqlite://")
    model.connect().close()  # A dialect learns what SQLite can do from its first connection.
    model.dispose()

    def create_engine(*arguments, **options):
        engine = sqlalchemy.create_engine(*arguments, **options)
        engine.dialect = model.dialect
        engine.update_execution_options(compiled_cache=model._compiled_cache)
        return engine

    patch.setattr(opening, "create_engine", create_engine)


def share_parsed_styles(patch: pytest.MonkeyPatch) -> None:
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, *source, **options):
        key = source, *options.items(), frozenset(sheet._variables.items())
        if key not in parsed:
            parsed[key] = parse(sheet, *source, **options)
        return parsed[key]

    patch.setattr(Stylesheet, "_parse_rules", parse_once)


def share_the_command_line(patch: pytest.MonkeyPatch) -> None:
    """Typer reads every command's signature before it runs one."""
    patch.setattr(typer.main, "get_command", cache(typer.main.get_command))
