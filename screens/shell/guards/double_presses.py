"""Telling a double press from two presses that are both meant."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakSet

from textual import events
from textual.message import Message
from textual.message_pump import MessagePump
from textual.widget import Widget
from textual.widgets import Button


class Presses:
    """A press is one too many while its flow is under way, or after that flow has led elsewhere.

    A flow that waits for nothing, such as a spin or an undo, is over before the next one starts.
    Those run once for every press, however fast.
    """

    def __init__(self) -> None:
        self._under_way: list[object] = []
        self._left_behind: WeakSet[MessagePump] = WeakSet()

    def is_repeat(self, flow: object, source: MessagePump) -> bool:
        if _in_view(source):
            self._left_behind.discard(source)
        return source in self._left_behind or any(
            mark in self._under_way for mark in _marks(flow, source)
        )

    @contextmanager
    def running(self, flow: object, source: MessagePump) -> Iterator[None]:
        marks, was_in_view = _marks(flow, source), _in_view(source)
        self._under_way += marks
        try:
            yield
        finally:
            for mark in marks:
                self._under_way.remove(mark)
            if was_in_view and not _in_view(source):
                self._left_behind.add(source)


def comes_too_late(message: Message, node: MessagePump) -> bool:
    """A second press that was on its way to a dialog when the first one closed it."""
    is_press = isinstance(message, events.InputEvent) or message.control is not None
    return is_press and isinstance(node, Widget) and not _is_open(node)


def _marks(flow: object, source: MessagePump) -> list[object]:
    """A button counts too, since its flow may give it another before it is pressed again."""
    return [_comparable(flow), source] if isinstance(source, Button) else [_comparable(flow)]


def _comparable(value: object) -> object:
    """Each press makes its own partial, and its own refusal, and those never compare equal."""
    if isinstance(value, partial):
        return value.func, value.args, {key: _comparable(v) for key, v in value.keywords.items()}
    return (type(value), value.args) if isinstance(value, Exception) else value


def _in_view(source: MessagePump) -> bool:
    if not isinstance(source, Widget):
        return True
    return _is_open(source) and all(node.display for node in source.ancestors_with_self)


def _is_open(widget: Widget) -> bool:
    return widget.is_attached and widget.screen in widget.app.screen_stack
