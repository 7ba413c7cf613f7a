"""Welcome's first question, with all its answers in view."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message

from screens.widgets.plain_text import PlainText
from screens.widgets.tab_row import TabRow
from tournament.service.setup.kinds import USUAL_KIND, Kind, kinds


class KindRow(VerticalGroup, can_focus=True):
    class Changed(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._kinds: Mapping[str, Kind] = kinds()
        self.key = USUAL_KIND

    @property
    def kind(self) -> Kind:
        return self._kinds[self.key]

    def compose(self) -> ComposeResult:
        yield PlainText("What are you running? Click one, or press ↑ and then ← →", id="question")
        yield TabRow(id="kinds")
        yield PlainText(id="kind-about")

    def offer(self, answers: Mapping[str, Kind]) -> None:
        """Replace the answers, and choose the first."""
        self._kinds = answers
        self._choose(0)

    def turn(self, step: int) -> None:
        self._choose([*self._kinds].index(self.key) + step)

    def on_tab_row_chosen(self, event: TabRow.Chosen) -> None:
        event.stop()
        self._choose(event.index)

    def _choose(self, index: int) -> None:
        index %= len(self._kinds)
        self.key = [*self._kinds][index]
        self.query_one(TabRow).show([(kind.title, "") for kind in self._kinds.values()], index)
        self.query_one("#kind-about", PlainText).show(self.kind.about)
        self.post_message(self.Changed())
