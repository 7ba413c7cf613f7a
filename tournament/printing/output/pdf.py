"""Setting a document as a PDF."""

import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tournament.core.errors import DreidelError
from tournament.core.words import listed
from tournament.printing.sheets.parts import Data

_TYPESETTER = Path(__file__).with_name("typesetter.py")


def typst_runs_here() -> bool:
    try:
        import_module("typst")
    except ImportError:
        return False
    return True


def typeset(document: Data, logo: bytes | None = None) -> tuple[bytes, list[str]]:
    """The PDF, and a note for each name with letters that no font can draw.

    Typst gets a process of its own because it keeps what it has laid out, which after a few large
    packs would leave the app holding a gigabyte.
    """
    done = subprocess.run(
        [sys.executable, "-P", _TYPESETTER],
        input=json.dumps(document).encode("ascii") + b"\n" + (logo or b""),
        # One thread takes the least memory, and leaves a core for the interface.
        env=os.environ | {"RAYON_NUM_THREADS": "1"},
        capture_output=True,
        check=False,
    )
    if done.returncode:
        complaint = done.stderr.decode("utf-8", errors="replace").strip().rpartition("\n")[2]
        raise DreidelError(
            f"Typst stopped before the PDF was ready ({complaint or 'perhaps out of memory'}). "
            "Try again with less: one division, class or table.",
        )
    gaps, _, pdf = done.stdout.partition(b"\n")
    return pdf, [_gap_note(text, letters) for text, letters in json.loads(gaps).items()]


def _gap_note(text: str, letters: list[str]) -> str:
    lacking = listed(f"“{letter}”" for letter in letters)
    return (
        f"No font here has {lacking}, so “{text}” prints with a box in it. "
        "Respell it, or install a font that covers it."
    )
