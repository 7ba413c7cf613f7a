"""Imports that wait until one of their functions is called.

Home offers nearly every flow, and importing them all would be a tenth of the start. Written as
ordinary imports, they are still checked by mypy and the import contracts.
"""

import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from typing import Any


@dataclass(frozen=True)
class _Later:
    """Stands for a module, or for whatever these names lead to from it."""

    _module: str
    _names: tuple[str, ...] = ()

    def __getattr__(self, name: str) -> "_Later":
        if name.startswith("_"):  # `partial`, `copy` and `inspect` probe for such names.
            raise AttributeError(name)
        return _Later(self._module, (*self._names, name))

    def __call__(self, *args: object, **kwargs: object) -> object:
        module = __import__(self._module, fromlist=self._names[:1])
        return attrgetter(".".join(self._names))(module)(*args, **kwargs)


@contextmanager
def imported_when_called() -> Iterator[None]:
    """For `from screens… import` of functions, or of modules used only for their functions."""
    usual = builtins.__import__

    def put_off(name: str, *args: Any, **kwargs: Any) -> object:
        # Other threads may be importing meanwhile, but never a screen.
        return _Later(name) if name.startswith("screens.") else usual(name, *args, **kwargs)

    vars(builtins)["__import__"] = put_off
    try:
        yield
    finally:
        builtins.__import__ = usual
