"""Setting a document as a PDF."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.words import listed
from tournament.printing.data import Data
from tournament.printing.output.batches import batches, weight
from tournament.printing.output.page_numbers import page_numbers

_TYPESETTER = Path(__file__).with_name("typesetter.py")
_BINDER = Path(__file__).with_name("binder.py")
_SECONDS_BETWEEN_REPORTS = 0.1
_SETTING, _NUMBERING = 0.8, 0.05
"""Their shares of a large document's time. Binding takes the rest."""

Progress = Callable[[float], None]
"""Is told often what share of a large document is done, and stops the work by raising."""


class _Set(NamedTuple):
    pdf: bytes
    lacking: dict[str, list[str]]
    marks: list[Data]


def unwatched(share: float) -> None:
    """The `Progress` for when nobody is waiting."""


def typst_runs_here() -> bool:
    try:
        import_module("typst")
    except ImportError:
        return False
    return True


def typeset(
    document: Data, logo: bytes | None = None, progress: Progress = unwatched
) -> tuple[bytes, list[str]]:
    """The PDF, and a note for each name with letters that no font can draw."""
    parts = batches(document["sheets"])
    done = _set(document, logo) if len(parts) == 1 else _set_in(parts, document, logo, progress)
    return done.pdf, [_gap_note(text, letters) for text, letters in done.lacking.items()]


def _set_in(
    parts: list[list[Data]], document: Data, logo: bytes | None, progress: Progress
) -> _Set:
    """Nothing goes to disk, so that stopping at any point leaves nothing behind."""
    done, share, total = [], 0.0, sum(map(weight, parts))
    for sheets in parts:
        batch = document | {"sheets": sheets, "in_batches": True}
        done.append(_set(batch, logo, partial(progress, share)))
        share += _SETTING * weight(sheets) / total
    numbers = page_numbers([batch.marks for batch in done])
    overlay = document | {"sheets": [{"template": "page-numbers", "gaps": [*numbers.values()]}]}
    pdfs = [_set(overlay, None, partial(progress, share)).pdf, *(batch.pdf for batch in done)]
    order = {"lengths": [len(pdf) for pdf in pdfs], "numbered": list(numbers)}
    whole = _run(_BINDER, order, pdfs, partial(progress, share + _NUMBERING))
    progress(1)
    lacking = {text: letters for batch in done for text, letters in batch.lacking.items()}
    return _Set(whole, lacking, [])


def _set(document: Data, logo: bytes | None, waiting: Callable[[], None] = lambda: None) -> _Set:
    found, _, pdf = _run(_TYPESETTER, document, [logo or b""], waiting).partition(b"\n")
    return _Set(pdf, *json.loads(found))


def _run(script: Path, order: Data, files: list[bytes], waiting: Callable[[], None]) -> bytes:
    """In a process of its own, which gives its memory back and can be stopped at once."""
    request = b"".join([json.dumps(order).encode("ascii"), b"\n", *files])
    with (
        subprocess.Popen(
            [sys.executable, "-P", script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # One thread takes the least memory, and leaves a core for the interface.
            env=os.environ | {"RAYON_NUM_THREADS": "1"},
        ) as child,
        ThreadPoolExecutor(1) as thread,
    ):
        try:
            answer = thread.submit(child.communicate, request)
            while not answer.done():
                waiting()
                wait([answer], _SECONDS_BETWEEN_REPORTS)
        except BaseException:
            child.kill()
            raise
    output, errors = answer.result()
    if child.returncode:
        complaint = errors.decode("utf-8", errors="replace").strip().rpartition("\n")[2]
        raise DreidelError(
            f"Typst stopped before the PDF was ready ({complaint or 'perhaps out of memory'}). "
            "Try again with less: one division, class or table.",
        )
    return output


def _gap_note(text: str, letters: list[str]) -> str:
    lacking = listed(f"“{letter}”" for letter in letters)
    return (
        f"No font here has {lacking}, so “{text}” prints with a box in it. "
        "Respell it, or install a font that covers it."
    )
