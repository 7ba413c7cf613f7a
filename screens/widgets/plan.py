"""A plan for so many players in so many minutes, worked out as the numbers are typed."""

import asyncio
import re
from collections.abc import Mapping

from textual import work
from textual.content import Content

from screens.text import lines, plain
from screens.widgets.plain_text import PlainText
from tournament.core.errors import DreidelError
from tournament.core.model.settings import MAX_PLAYERS, Value
from tournament.core.planning import planner
from tournament.core.planning.planner import Plan
from tournament.core.words import counted, whole_number
from tournament.wording.plans import kit_text, plan_notes, plan_summary, slot_name

_TYPING_PAUSE = 0.3
_ENOUGH_GAMES = 300  # with fewer, luck would pass for a seat's advantage


class PlanView(PlainText):
    def __init__(self, idle: str, *, brief: bool) -> None:
        super().__init__(plain(idle, "$secondary"))
        self._idle, self._brief = idle, brief
        self._known: tuple[object, Plan] | None = None

    def clear(self) -> None:
        self.workers.cancel_node(self)
        self.show("")

    async def plan(self, players: str, minutes: str, chosen: Mapping[str, Value]) -> Plan:
        field = whole_number(
            players, "For a plan, the number of players", 2, MAX_PLAYERS, "players"
        )
        time = re.sub(r"\s*min\w*\.?$", "", minutes.strip()) or (30 if field <= 10 else 60)
        question = field, whole_number(time, "The minutes", 1, planner.MAX_MINUTES, "time"), chosen
        if self._known is None or self._known[0] != question:
            self.show(plain("Playing a few thousand games to see…", "$secondary"))
            self._known = question, await asyncio.to_thread(planner.plan, *question)
        return self._known[1]

    @work(exclusive=True)
    async def preview(self, players: str, minutes: str, chosen: Mapping[str, Value]) -> None:
        if not players.strip():
            self.show(plain(self._idle, "$secondary"))
            return
        await asyncio.sleep(_TYPING_PAUSE)
        try:
            self.show(self._described(await self.plan(players, minutes, chosen)))
        except DreidelError as refusal:
            self.show(plain(refusal.message, "$warning"))

    def _described(self, plan: Plan) -> Content:
        summary = plain(plan_summary(plan), "bold $accent")
        kit, notes = kit_text(plan), plan_notes(plan)
        if self._brief:
            return lines(summary, kit, *(notes[:1] if plan.length else ()))
        timetable = (
            f"  {slot.start // 60}:{slot.start % 60:02}  {slot_name(slot):<12} "
            f"{slot.minutes:>3} min"
            + (f"   {slot.players:,} at {counted(slot.tables, 'table')}" if slot.tables else "")
            for slot in plan.timetable
        )
        if plan.odds and plan.odds.games >= _ENOUGH_GAMES:
            chances = ", ".join(f"{share:.0%}" for share in plan.odds.win_share)
            notes.append(f"Each seat's chance of winning: about {chances}.")
        return lines(summary, *timetable, kit, *(plain(note, "$secondary") for note in notes))
