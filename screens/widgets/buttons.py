"""Buttons that run a flow, and say why when they cannot."""

from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.widgets import Button

from screens.shell.base_app import Flow, app_of
from screens.text import plain


class FlowButton(Button, inherit_css=False):
    """Styled by app.tcss alone: Textual's ninety rules for buttons slow the start and each page."""

    FOCUS_ON_CLICK = False  # so that typing carries on where it was
    BINDINGS = [
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(
        self, label: str, flow: Flow, *, id: str | None = None, main: bool = False
    ) -> None:
        super().__init__(plain(label), id=id, classes="main" if main else "")
        self.flow = flow
        self.why_not = ""
        self.active_effect_duration = 0

    def offer(self, label: str | None = None, flow: Flow | None = None, why_not: str = "") -> None:
        """Change what the button says or does. With `why_not` it is dimmed."""
        if label is not None and plain(label) != self.label:
            self.label = plain(label)
            self.refresh(layout=True)
        self.flow = flow or self.flow
        if why_not != self.why_not:
            self.why_not = why_not
            self.tooltip = plain(why_not) if why_not else None
            self.set_class(bool(why_not), "dimmed")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if self.why_not:
            app_of(self).say(self.why_not)
        else:
            app_of(self).launch(self.flow)


class Buttons(HorizontalGroup):
    """A row of buttons."""
