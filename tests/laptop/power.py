"""Stands in for the system that is asked to stay awake."""

import threading
from contextlib import contextmanager

from wakepy import keep

PATIENCE_SECONDS = 60


class Power:
    def __init__(self, monkeypatch):
        join_holders()  # An earlier test's may not have asked yet.
        self.held, self.let_go = threading.Event(), threading.Event()
        monkeypatch.setattr(keep, "presenting", self._presenting)

    @contextmanager
    def _presenting(self, **_):
        self.let_go.clear()
        self.held.set()
        yield
        self.held.clear()
        self.let_go.set()


def join_holders():
    for thread in threading.enumerate():
        if thread.name == "awake":
            thread.join(PATIENCE_SECONDS)
