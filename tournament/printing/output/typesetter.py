"""A script that runs Typst: a line of JSON and any logo in; a line of JSON and the PDF out.

The first line is the document.
The second holds each text that no font can draw in full, with the letters that are lacking, and
the marks that a batch leaves.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import typst

_MAIN = Path(__file__).parents[1] / "templates" / "main.typ"
_NOT_DRAWN = re.compile(r'the text `"(.+?)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")


def main() -> None:
    document = sys.stdin.buffer.readline().decode("utf-8")
    inputs = {"document": document}
    if logo := sys.stdin.buffer.read():
        inputs["logo"] = json.dumps(list(logo))  # Typst's inputs can only be text.
    content = json.loads(document) | {"language": None}  # Most of its catalogue is not printed.
    texts = [text for text in dict.fromkeys(_texts(content)) if not text.isascii()]
    # Typst's own fonts give every machine the same pages; the machine's only fill their gaps.
    fonts = typst.Fonts(include_system_fonts=False)
    if lacking := _lacking(texts, fonts):
        fonts = typst.Fonts()
        lacking = _lacking(texts, fonts)
    gaps = {text: found for text in texts if (found := [c for c in lacking if c in text])}
    compiler = typst.Compiler(_MAIN, font_paths=fonts, sys_inputs=inputs)
    pdf = cast(bytes, compiler.compile(pdf_tags=False))
    marks = json.loads(compiler.query("<mark>", "value")) if content.get("in_batches") else []
    sys.stdout.buffer.write(json.dumps([gaps, marks]).encode("ascii") + b"\n" + pdf)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def _lacking(texts: list[str], fonts: typst.Fonts) -> list[str]:
    """An ordinary PDF hides a missing glyph behind a box. An archival one fails, and names it."""
    try:
        typst.compile(
            b"#sys.inputs.texts",
            font_paths=fonts,
            sys_inputs={"texts": "\n".join(texts)},
            pdf_standards="a-2b",
        )
    except typst.TypstError as error:
        unescaped = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), error.diagnostic)
        return list(dict.fromkeys(_NOT_DRAWN.findall(unescaped)))
    return []


if __name__ == "__main__":
    main()
