"""A plan for so many players in so many minutes, worked out as the numbers are typed."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from textual import work
from textual.content import Content
from textual.style import Style

from screens.text import lines, plain
from screens.widgets.plain_text import PlainText
from tournament.core.errors import DreidelError
from tournament.core.model.settings import MAX_PLAYERS, Value
from tournament.core.planning import planner
from tournament.core.planning.planner import Plan
from tournament.core.planning.tokens import with_more_tokens
from tournament.core.words import counted, whole_number
from tournament.wording.plans import kit_text, more_tokens_text, plan_notes, plan_summary, slot_name

MORE_TOKENS_KEY = "ctrl+g"
_TYPING_PAUSE = 0.3
_ENOUGH_GAMES = 300  # with fewer, luck would pass for a seat's advantage


@dataclass(frozen=True)
class _Question:
    """Its answers are slow, so each is worked out once, and only if it is wanted."""

    players: int
    time: int
    chosen: Mapping[str, Value]

    @cached_property
    def usual(self) -> Plan:
        return planner.plan(self.players, self.time, self.chosen)

    @cached_property
    def generous(self) -> Plan | None:
        return with_more_tokens(self.usual, self.players, self.chosen)


class PlanView(PlainText):
    def __init__(self, idle: str, *, brief: bool) -> None:
        super().__init__(plain(idle, "$secondary"))
        self._idle, self._brief = idle, brief
        self._typed: tuple[str, str, Mapping[str, Value]] | None = None
        self._question: _Question | None = None
        self._more_tokens = False

    def clear(self) -> None:
        self.workers.cancel_node(self)
        self._typed = None
        self.show("")

    def preview(self, players: str, minutes: str, chosen: Mapping[str, Value]) -> None:
        if players.strip():
            self._typed = players, minutes, chosen
            self._work_out(*self._typed, pause=_TYPING_PAUSE)
        else:
            self.clear()
            self._more_tokens = False
            self.show(plain(self._idle, "$secondary"))

    def action_more_tokens(self) -> None:
        """Take the offer, or give it back."""
        if self._typed:
            self._more_tokens = not self._more_tokens
            self._work_out(*self._typed, pause=0)

    async def plan(self, players: str, minutes: str, chosen: Mapping[str, Value]) -> Plan:
        return await self._answer(self._asked(players, minutes, chosen))

    def _asked(self, players: str, minutes: str, chosen: Mapping[str, Value]) -> _Question:
        field = whole_number(
            players, "For a plan, the number of players", 2, MAX_PLAYERS, "players"
        )
        typed = re.sub(r"\s*min\w*\.?$", "", minutes.strip()) or (30 if field <= 10 else 60)
        time = whole_number(typed, "The minutes", 1, planner.MAX_MINUTES, "time")
        question = _Question(field, time, chosen)
        if self._question is None or self._question != question:
            self.show(plain("Playing a few thousand games to see…", "$secondary"))
            self._question = question
        return self._question

    async def _answer(self, question: _Question) -> Plan:
        more = self._more_tokens
        return await asyncio.to_thread(
            lambda: (question.generous if more else None) or question.usual
        )

    @work(exclusive=True)
    async def _work_out(
        self, players: str, minutes: str, chosen: Mapping[str, Value], *, pause: float
    ) -> None:
        await asyncio.sleep(pause)
        try:
            question = self._asked(players, minutes, chosen)
            plan = await self._answer(question)
        except DreidelError as refusal:
            self.show(plain(refusal.message, "$warning"))
            return
        self.show(self._described(plan))
        if generous := await asyncio.to_thread(lambda: question.generous):
            self.show(self._described(plan, self._offer(generous)))

    def _offer(self, generous: Plan) -> Content:
        if self._more_tokens:
            each = generous.settings["tokens"]
            text = f"✓ {each} tokens each: under 1 in 10 sits out."
            key = "Undo (Ctrl+G)"
        else:
            text, key = more_tokens_text(generous), "Use (Ctrl+G)"
        link = plain(key).stylize(Style.from_meta({"@click": "more_tokens"}))
        return Content(" ").join([plain(text), link])

    def _described(self, plan: Plan, *offer: Content) -> Content:
        summary = plain(plan_summary(plan), "bold $accent")
        kit, notes = kit_text(plan), plan_notes(plan)
        if self._brief:
            return lines(summary, kit, *offer, *(notes[:1] if plan.length else ()))
        timetable = (
            f"  {slot.start // 60}:{slot.start % 60:02}  {slot_name(slot):<12} "
            f"{slot.minutes:>3} min"
            + (f"   {slot.players:,} at {counted(slot.tables, 'table')}" if slot.tables else "")
            for slot in plan.timetable
        )
        if plan.odds and plan.odds.games >= _ENOUGH_GAMES:
            chances = ", ".join(f"{share:.0%}" for share in plan.odds.win_share)
            notes.append(f"Each seat's chance of winning: about {chances}.")
        return lines(
            summary, *timetable, kit, *offer, *(plain(note, "$secondary") for note in notes)
        )
