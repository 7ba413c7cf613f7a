"""Keeps the catalogues in step with the source.

python -m tournament.languages.upkeep [CODE...]   updates them all, or updates or starts those named
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import write_po

import tournament
from tournament.languages import FOLDER, catalogues
from tournament.languages.catalogue import ARGUMENT, forms_of, locale_of, read_catalogue

_SOURCE = Path(tournament.__file__).parent
_MARKERS = {"phrase": None, "phrase_as": ((1, "c"), 2), "phraseAs": ((1, "c"), 2), "plural": (1, 2)}
_IN_TYPST = re.compile(r'(?:// Translators: (.*)\n.*?)?\bphrase\(\s*"([^"]+)"')
_NOTE = "Translators:"


def template() -> Catalog:
    """Every phrase in the Python, the Typst templates and the pages' scripts."""
    found = Catalog()
    for path in sorted(p for kind in ("py", "typ", "js") for p in _SOURCE.rglob(f"*.{kind}")):
        place = [(path.relative_to(_SOURCE).as_posix(), 0)]
        for text, notes, context in _phrases_in(path):
            found.add(text, locations=place, auto_comments=notes, context=context)
    for entry in found:
        entry.flags.clear()  # Babel takes "100% sure" for a format of another kind.
    return found


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """What is missing or stale, or names other arguments than its English does."""
    for entry in catalogue:
        source = entry.id and wanted.get(forms_of(entry.id)[0], entry.context)
        if entry.id and (not source or source.id != entry.id):
            yield f"no longer used: {entry.id!r}"
    for source in filter(lambda entry: entry.id, wanted):
        translation = catalogue.get(forms_of(source.id)[0], source.context)
        if translation is None or not all(forms_of(translation.string)):
            yield f"missing: {source.id!r}"
        elif translation.fuzzy:
            yield f"stale: {source.id!r}"
        elif not _same_arguments(translation):
            yield f"other arguments: {source.id!r}"


def update(code: str, wanted: Catalog) -> list[str]:
    """Rewrite one catalogue, and say what is left to translate."""
    path = catalogues().get(code, FOLDER / f"{code}.po")
    catalogue = read_catalogue(path) if path.exists() else Catalog(locale_of(code), fuzzy=False)
    catalogue.update(wanted, update_creation_date=False)
    with path.open("wb") as target:
        write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return [f"{path.name}: {fault}" for fault in faults(catalogue, wanted)]


def _phrases_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], list[str], str | None]]:
    source = path.read_bytes()
    if path.suffix == ".typ":
        for note, text in _IN_TYPST.findall(source.decode("utf-8")):
            yield text, [note.strip()] if note else [], None
    elif path.suffix == ".js" or b"tournament.core.phrases import" in source:
        method = "javascript" if path.suffix == ".js" else "python"
        options = {"parse_template_string": True}
        for _, text, notes, context in extract(
            method, BytesIO(source), _MARKERS, [_NOTE], options, strip_comment_tags=True
        ):
            yield text, notes, context


def _same_arguments(entry: Message) -> bool:
    """A plural form may leave the count out, as in "one table"."""
    wanted = {name for form in forms_of(entry.id) for name in ARGUMENT.findall(form)}
    optional = {"count"} if entry.pluralizable else set()
    return all(
        set(ARGUMENT.findall(form)) | optional == wanted | optional
        for form in forms_of(entry.string)
    )


if __name__ == "__main__":
    phrases = template()
    for one in sys.argv[1:] or catalogues():
        print("\n".join(update(one, phrases)) or f"{one}.po is complete.")
