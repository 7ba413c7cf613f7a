"""A few fields and a button. A refusal shows beside its field, and what was typed stays."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Input, Select

from screens.dialogs.base import Dialog
from screens.shell.base_app import Flow
from screens.text import plain
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from screens.widgets.search import is_for_importing
from tournament.core.errors import DreidelError

T = TypeVar("T")


class Field(NamedTuple):
    key: str
    label: str
    value: object = None
    hint: str = ""
    choices: Mapping[str, str] | None = None


class _Box(Input):
    def on_paste(self, event: events.Paste) -> None:
        if not self.screen.is_modal and is_for_importing(event.text):
            event.prevent_default()  # The page takes it.


class Fields(VerticalGroup):
    def __init__(self, fields: Sequence[Field]) -> None:
        super().__init__()
        self._fields = fields
        self._inputs = {field.key: _input(field) for field in fields}
        self._errors = {key: PlainText(classes="error") for key in (*self._inputs, None)}

    def compose(self) -> ComposeResult:
        for field in self._fields:
            with HorizontalGroup(id=f"row-{field.key}"):
                yield PlainText(field.label, classes="field-label")
                yield self._inputs[field.key]
            yield self._errors[field.key]
        yield self._errors[None]

    @property
    def values(self) -> dict[str, str]:
        return {key: str(widget.value) for key, widget in self._inputs.items()}

    def fill(self, **values: str) -> None:
        for key, value in values.items():
            self._inputs[key].value = value

    def offer(self, key: str, choices: Mapping[str, str]) -> None:
        """Replace a field's choices, and choose the first."""
        select = self.query_one(f"#{key}", Select)
        select.set_options((plain(label), value) for value, label in choices.items())

    def show_refusal(self, refusal: DreidelError | None) -> None:
        at_fault = refusal.field if refusal and refusal.field in self._inputs else None
        if at_fault and not self.values[at_fault] and not self._inputs[at_fault].has_focus:
            refusal = None  # Enter was pressed to move on, which needs no telling off.
        for key, error in self._errors.items():
            error.show_if_any(f"✗ {refusal.message}" if refusal and key == at_fault else "")
        if at_fault:
            self._inputs[at_fault].focus()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._errors[event.input.id].show_if_any("")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """A double click opens and closes a list of choices, and leaves the focus inside it."""
        select = event.widget.parent
        if isinstance(select, Select) and event.widget.has_focus and not select.expanded:
            select.focus()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("up", "down") and isinstance(self.screen.focused, Input):
            event.stop()
            (self.screen.focus_next if event.key == "down" else self.screen.focus_previous)()


class Form(Dialog[T]):
    HELP = "Tab or a click moves to a box. Enter saves them all, and Esc saves nothing."

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        submit: Callable[[dict[str, str]], T],
        *,
        text: str = "",
        button: str = "Save",
        extras: Mapping[str, Flow] | None = None,
        start_at: str | None = None,
    ) -> None:
        """`extras` are further buttons, whose flows run with the form still open."""
        super().__init__(title, text)
        self._extras, self._start_at = extras or {}, start_at
        self._fields, self._submit, self._button = Fields(fields), submit, button

    def body(self) -> ComposeResult:
        yield self._fields
        save = FlowButton(f"{self._button} (Enter)", lambda _: self.on_input_submitted(), main=True)
        extras = (FlowButton(label, flow) for label, flow in self._extras.items())
        yield Buttons(save, *extras, self.cancel_button())

    def on_mount(self) -> None:
        if self._start_at:
            self.query_one(f"#{self._start_at}").focus()
        elif self.query(Select) and isinstance(self.query("Input, Select").first(), Select):
            self.query_one(".main").focus()  # Choices are usually right as they are.

    def on_input_submitted(self) -> None:
        try:
            self.close(self._submit(self._fields.values))
        except DreidelError as refusal:
            self._fields.show_refusal(refusal)


def _input(field: Field) -> Input | Select[str]:
    value = "" if field.value is None else str(field.value)
    if field.choices:
        options = [(plain(label), key) for key, label in field.choices.items()]
        chosen = value if value in field.choices else options[0][1]
        return Select(options, value=chosen, allow_blank=False, compact=True, id=field.key)
    box = _Box(value, field.hint, compact=True, id=field.key)
    box.cursor_blink = False
    return box
