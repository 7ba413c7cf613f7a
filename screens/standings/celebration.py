"""The champion, celebrated."""

from random import Random

from textual.app import ComposeResult
from textual.content import Content

from screens.dialogs.base import Dialog
from screens.shell.base_app import Flow
from screens.text import lines, plain
from screens.widgets.art import hanukkiah
from screens.widgets.buttons import Buttons, FlowButton
from screens.widgets.plain_text import PlainText
from tournament.core.model import CROWN, Division, Entrant, Tournament
from tournament.core.words import listed
from tournament.wording.titles import title_story


class Celebration(Dialog[Flow]):
    def __init__(
        self, event: Tournament, division: Division, champion: Entrant, offers: dict[str, Flow]
    ) -> None:
        super().__init__("Mazal tov!")
        self._offers = offers
        self._sparkle = Random(champion.id)
        title = "Champion" if division.settings.for_title else "Winner"
        self._words = lines(
            plain(f"{CROWN}  {champion.label}  {CROWN}", "bold $accent"),
            *([listed(champion.member_names, most=10)] if champion.member_names else []),
            "",
            division.prefixed(f"{title} of {event.name}, {event.hebrew_year}"),
            plain(title_story(division), "$primary"),
        )

    def body(self) -> ComposeResult:
        yield PlainText(self._confetti(), classes="confetti")
        yield PlainText(hanukkiah(8), classes="art")
        yield PlainText(self._words, id="champion")
        yield PlainText(self._confetti(), classes="confetti")
        yield Buttons(*map(self._button, self._offers), self.cancel_button("Close"))

    def on_mount(self) -> None:
        if self.app.animation_level != "none":
            self.set_interval(0.4, self._throw, repeat=50)

    def _button(self, label: str) -> FlowButton:
        return FlowButton(label, lambda _: self.close(self._offers[label]))

    def _throw(self) -> None:
        for strip in self.query(".confetti").results(PlainText):
            strip.show(self._confetti(), layout=False)

    def _confetti(self) -> Content:
        colours = ("$accent", "$primary", "$success", "$warning")
        pieces = (
            (self._sparkle.choice("*·•+     "), self._sparkle.choice(colours)) for _ in range(64)
        )
        return Content.assemble(*pieces)
