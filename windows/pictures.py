"""The icon and the installer's side picture, drawn from the hall display's dreidel."""

import io
from pathlib import Path

import typst
from PIL import Image

from windows.tools import ROOT

_DREIDEL = ROOT / "tournament" / "web" / "page" / "dreidel.svg"
_NIGHT = 'rgb("#0c2260")'


def draw_icon(path: Path) -> None:
    """On a tile, since gold alone is faint on a white folder."""
    sizes = [(side, side) for side in (16, 20, 24, 32, 40, 48, 64, 256)]
    _tile(256, 256, corner=48, dreidel=216).save(path, sizes=sizes)


def draw_side_picture(path: Path) -> None:
    """Twice the size of its place in the window, for fine screens."""
    _tile(328, 628, corner=0, dreidel=260).convert("RGB").save(path)


def _tile(width: int, height: int, *, corner: int, dreidel: int) -> Image.Image:
    svg = _DREIDEL.read_text(encoding="utf-8")
    source = f"""
        #set page(width: {width}pt, height: {height}pt, margin: 0pt, fill: none)
        #block(width: 100%, height: 100%, radius: {corner}pt, fill: {_NIGHT},
            align(center + horizon, image(bytes(sys.inputs.svg), height: {dreidel}pt)))
    """
    png = typst.compile(source.encode(), format="png", ppi=72, sys_inputs={"svg": svg})
    return Image.open(io.BytesIO(png))
