"""Setting sheets as a PDF. Typst lets go of the GIL while it works, so a thread can run this."""

import json
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import typst

from tournament.core.words import listed
from tournament.printing.sheets import Data

_TEMPLATES = Path(__file__).with_name("templates")


def typeset(document: Data) -> tuple[bytes, list[str]]:
    """The PDF, and a note for each name with characters that no font can draw."""
    texts = list(dict.fromkeys(text for text in _texts(document) if not text.isascii()))
    # Typst's own fonts give every machine the same pages; the machine's only fill their gaps.
    fonts = typst.Fonts(include_system_fonts=False)
    if lacking := _lacking(set("".join(texts)), fonts):
        fonts = typst.Fonts()
        lacking = _lacking(lacking, fonts)
    pdf = typst.compile(
        _TEMPLATES / "main.typ",
        font_paths=fonts,
        sys_inputs={"document": json.dumps(document)},
        pdf_tags=False,
    )
    return pdf, [_lack_note(text, lacking) for text in texts if lacking.intersection(text)]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def _lacking(characters: set[str], fonts: typst.Fonts) -> set[str]:
    """An ordinary PDF hides a missing glyph behind a box. An archival one fails, and names it."""
    visible = [c for c in characters if not c.isascii() and unicodedata.category(c) != "Cf"]
    try:
        typst.compile(
            b"#sys.inputs.characters.codepoints().join(linebreak())",
            font_paths=fonts,
            sys_inputs={"characters": "".join(visible)},
            pdf_standards="a-2b",
        )
    except typst.TypstError as error:
        named = error.diagnostic
        return {c for c in visible if f'"{c}"' in named or f"\\u{{{ord(c):x}}}" in named}
    return set()


def _lack_note(text: str, lacking: set[str]) -> str:
    characters = listed(f"“{c}”" for c in dict.fromkeys(text) if c in lacking)
    return (
        f"No font here has {characters}, so “{text}” prints with a box in it. "
        "Respell it, or install a font that covers it."
    )
