"""Telling what a picture is from its bytes, and whether it can be printed."""

import re
from xml.etree import ElementTree

from tournament.core.errors import DreidelError
from tournament.languages.language import ENGLISH
from tournament.printing.output import pdf
from tournament.printing.sheets.parts import sheet

_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_SVG = "{http://www.w3.org/2000/svg}"
_WITHIN = re.compile(r"\s*(#|data:(image/(png|jpe?g|gif|webp)|(application/(x-)?)?font))")
"""What a drawing may refer to. Not an embedded SVG, which could have links of its own."""
_STYLE_LINK = re.compile(r"""(?:url\(|@import\s*(?=['"]))[\s'"]*([^)'"]*)""", re.IGNORECASE)


def check(content: bytes, name: str) -> None:
    """Refuse all but a PNG, a JPEG or an SVG that is whole in itself."""
    if not content.startswith(_SIGNATURES):
        links = _links(_drawing(content, name))
        if outside := next((link for link in links if not _WITHIN.match(link)), None):
            raise DreidelError(
                f"“{name}” pulls in another file ({outside[:40]}). "
                "Save it with its pictures embedded, or as a PNG."
            )
    if pdf.typst_runs_here():
        trial = {"title": "", "event": "", "paper": "a4", "sheets": [sheet("logo", "")]}
        try:
            pdf.typeset(trial | {"language": ENGLISH.for_templates()}, content)
        except DreidelError:
            raise DreidelError(
                f"“{name}” cannot be drawn, so it may be damaged. Save it again as a PNG."
            ) from None


def _drawing(content: bytes, name: str) -> ElementTree.Element:
    try:
        # The parser fetches nothing, and limits how far entities may expand.
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError):
        root = None
    if root is None or root.tag != f"{_SVG}svg":
        raise DreidelError(f"“{name}” is not a PNG, JPEG or SVG picture. Save the logo as one.")
    return root


def _links(drawing: ElementTree.Element) -> list[str]:
    links = []
    for element in drawing.iter():
        if element.tag == f"{_SVG}style":
            links += _STYLE_LINK.findall(element.text or "")
        for attribute, value in element.items():
            if attribute.rpartition("}")[2] != "href":
                links += _STYLE_LINK.findall(value)
            elif element.tag != f"{_SVG}a":  # A hyperlink draws nothing.
                links.append(value)
    return [link for link in links if link]
