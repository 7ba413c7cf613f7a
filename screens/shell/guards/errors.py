"""An app that outlives an error in one of its screens.

Textual ends the app at the first error, and has no setting to say otherwise, so this file
overrides private methods. tests/screens/shell/test_sturdy.py shows whether a new Textual still has
them.
"""

import traceback
from collections.abc import Awaitable, Callable
from functools import partial

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import WorkerFailed

from screens.shell.guards.double_presses import comes_too_late
from tournament.core.errors import DreidelError
from tournament.service.files.crashes import report_crash


class SturdyApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.crash: str | None = None
        """Why the app could not start or go on."""
        self._reports: dict[object, str] = {}

    def refused(self, refusal: DreidelError) -> None:
        """Tell the organiser."""
        raise NotImplementedError

    def failed(self, error: BaseException) -> None:
        """Say what went wrong, and carry on."""
        if isinstance(error, WorkerFailed):
            error = error.error
        if not isinstance(error, DreidelError):
            error = DreidelError(self._report(error))
        self.refused(error)

    def _report(self, error: BaseException) -> str:
        """Each fault is logged once, or a broken timer would fill the disk."""
        path = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        fault = type(error), *path
        if fault not in self._reports:
            self._reports[fault] = report_crash(error)
        return self._reports[fault]

    @property
    def _has_started(self) -> bool:
        return self.is_running and self._is_mounted

    def _handle_exception(self, error: Exception) -> None:
        """Errors in timers, workers, callbacks and layout arrive here."""
        if self._has_started:
            self.failed(error)
        else:
            super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual would print a traceback, with children's names among its variables."""
        error = self._exception or RuntimeError()
        self.crash = error.message if isinstance(error, DreidelError) else report_crash(error)
        self._close_messages_no_wait()

    async def _dispatch_message(self, message: Message) -> None:
        if self._has_started:
            await self._deliver(self, super()._dispatch_message, message)
        else:
            await super()._dispatch_message(message)

    def _register_child(
        self, parent: DOMNode, child: Widget, before: int | None, after: int | None
    ) -> None:
        """Every screen and widget passes here, the libraries' as well as ours."""
        if child not in self._registry:
            vars(child).update(
                _dispatch_message=partial(self._deliver, child, child._dispatch_message),
                render_lines=partial(self._draw, child.render_lines),
            )
        super()._register_child(parent, child, before, after)

    async def _deliver(
        self, node: DOMNode, dispatch: Callable[[Message], Awaitable[None]], message: Message
    ) -> None:
        """A widget whose handler raised would never take another message."""
        try:
            if not comes_too_late(message, node):
                await dispatch(message)
        except Exception as error:  # noqa: BLE001
            self.failed(error)
            if isinstance(message, events.Key) and message.key == "escape" and node.parent:
                node.parent.post_message(message)  # The way out of a broken screen stays open.

    def _draw(self, render: Callable[[Region], list[Strip]], crop: Region) -> list[Strip]:
        """A widget that cannot be drawn is left blank, so that the rest can be."""
        try:
            return render(crop)
        except Exception as error:  # noqa: BLE001
            self.call_next(self.failed, error)
            return [Strip.blank(crop.width, self.screen.rich_style)] * crop.height
