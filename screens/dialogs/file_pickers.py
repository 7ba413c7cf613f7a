"""The file pickers, ready for a typed, pasted or dropped name."""

from contextlib import suppress

from textual import on
from textual.app import ComposeResult
from textual.message import Message
from textual.widgets import Button, Input
from textual_fspicker import FileOpen, FileSave
from textual_fspicker.base_dialog import FileSystemPickerScreen
from textual_fspicker.parts import CurrentDirectory, DirectoryNavigation

from screens.widgets.search import dropped_file


class _ReadyToType(FileSystemPickerScreen):
    def _header_area(self) -> ComposeResult:
        yield CurrentDirectory(markup=False)

    def on_mount(self) -> None:
        box = self.query_one(Input)
        box.placeholder = "Type a name, or double-click above"
        box.suggester = None  # The library's raises on a long name, and on "**".
        self.call_after_refresh(box.focus)

    @on(Input.Submitted)
    @on(Button.Pressed, "#select")
    def _check_name(self, event: Message) -> None:
        """Runs before the library's handler, which expects a name that the system accepts."""
        box = self.query_one(Input)
        box.value = str(dropped_file(box.value) or box.value)
        try:
            with suppress(FileNotFoundError):
                (self.query_one(DirectoryNavigation).location / box.value).stat()
        except (OSError, ValueError):
            self._set_error("That name or folder cannot be used. Try another.")
            event.prevent_default()
            event.stop()


class OpenPicker(_ReadyToType, FileOpen):
    pass


class SavePicker(_ReadyToType, FileSave):
    pass
