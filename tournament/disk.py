"""Putting a file in place so that neither a failure nor a power cut leaves half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4


@contextmanager
def draft_for(target: Path) -> Iterator[Path]:
    """A free name beside `target`, to write to and then `move`. What is left there is removed."""
    draft = target.parent / f".{uuid4().hex}.partial"
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write(target: Path, content: bytes) -> None:
    with draft_for(target) as draft:
        draft.write_bytes(content)
        move(draft, target)


def move(source: Path, target: Path) -> None:
    """Rename within a folder. The bytes reach the disk first, and then the new name."""
    if os.access(source, os.W_OK):  # Windows flushes only what it can write.
        _flush(source, os.O_RDWR)
    source.replace(target)
    flush_folder(target.parent)


def flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows, and some network disks, cannot flush a folder.
        _flush(folder, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
