"""The file pickers, ready for a typed, pasted or dropped name."""

from textual.widgets import Input
from textual_fspicker import FileOpen, FileSave
from textual_fspicker.base_dialog import FileSystemPickerScreen


class _ReadyToType(FileSystemPickerScreen):
    def on_mount(self) -> None:
        box = self.query_one(Input)
        box.placeholder = "Type a name, or double-click above"
        self.call_after_refresh(box.focus)


class OpenPicker(_ReadyToType, FileOpen):
    pass


class SavePicker(_ReadyToType, FileSave):
    pass
