"""Saving the sheet on show, and whatever must be asked first."""

from collections.abc import Callable
from datetime import date
from functools import partial

from screens.dialogs.choosing import item_for
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import confirm
from screens.dialogs.pick import PickOrder
from screens.results import corrections
from screens.results.any_sheet import AnySheet
from screens.results.draft import Draft
from screens.results.score_sheet import NUMBER
from screens.shell.base_app import BaseApp, app_of
from screens.standings import spin_offs
from tournament.core.errors import DreidelError
from tournament.core.names import required_text
from tournament.core.scoring import WrongSumError
from tournament.service.play import results, sheets
from tournament.service.play.results import UpsetError
from tournament.service.unit_of_work import Done


class Saving:
    def __init__(
        self,
        sheet: AnySheet,
        on_saved: Callable[[Done], None],
        on_wrong_sum: Callable[[str, int], None],
    ) -> None:
        """`on_wrong_sum` is given what to say, and how far out the count is."""
        self._sheet, self._on_saved, self._on_wrong_sum = sheet, on_saved, on_wrong_sum
        self.days: dict[int, date] = {}
        """By table id, the day chosen for a sheet that is not saved yet."""

    @property
    def _app(self) -> BaseApp:
        return app_of(self._sheet)

    def save(self, reason: str | None = None, on_upset: results.OnUpset | None = None) -> None:
        draft, app = self._sheet.draft, self._app
        if draft is None or not self._sheet.take_heading():
            return
        for box in range(len(draft.boxes)):
            if fault := draft.fault(box):
                self._sheet.move_to(box, fault)
                return
        if draft.placed.division.finished:
            app.launch(self._reopen_and_save)
            return
        if draft.as_played and draft.replaces not in (None, draft.correcting):
            app.launch(partial(self._replace_and_save, draft=draft, reason=reason))
            return
        try:
            done = self._record(draft, reason, on_upset)
        except WrongSumError as wrong:
            way = "E if eaten or lost" if wrong.surplus < 0 else "E to explain"
            self._sheet.move_to(self._sheet.cursor)
            how = f"{abs(wrong.surplus)} {'short' if wrong.surplus < 0 else 'too many'}"
            self._on_wrong_sum(
                f"{how}, so not saved. Count again (↑), or press {way}.", wrong.surplus
            )
        except UpsetError as upset:
            app.launch(partial(self._settle, upset=upset, reason=reason))
        except DreidelError as refusal:
            app.follow_other_windows()
            self._sheet.move_to(self._sheet.cursor, refusal.message)
        else:
            draft.touched = False
            self._sheet.move_to(NUMBER)
            table_id = done.tables[0] if draft.as_played else draft.placed.table.id
            if draft.as_played:
                self._sheet.draft = None
            self._on_saved(done)
            app.launch(partial(spin_offs.raise_ties, table_id=table_id))

    def _record(self, draft: Draft, reason: str | None, on_upset: results.OnUpset | None) -> Done:
        file, (division, heat, table) = self._app.file, draft.placed
        if not draft.as_played:
            day = self.days.get(table.id)
            done = results.record(
                file, table, draft.result(), reason=reason, on_upset=on_upset, day=day
            )
            self.days.pop(table.id, None)
            return done
        players = [division.by_id[i] for i in table.line_up]
        return sheets.record(
            file, players, heat.number, table.number, draft.result(),
            correcting=draft.correcting, reason=reason, on_upset=on_upset,
        )  # fmt: skip

    async def _replace_and_save(self, app: BaseApp, draft: Draft, reason: str | None) -> None:
        if old := draft.replaces:
            text = f"It is saved with {draft.placed.division.labels(old.line_up)}."
            title = f"Table {old.number} has a result"
            if await confirm(app, title, text, "Replace it", "Give this sheet another number"):
                draft.correcting = old
                self.save(reason)
            else:
                self._sheet.move_to(NUMBER)

    def accept(self, surplus: int | None) -> None:
        """Save a count that does not add up."""
        if (surplus or 0) < 0:
            self.save(results.EATEN)
        else:
            self._app.launch(self._explain)

    async def _explain(self, app: BaseApp) -> None:
        fields = [Field("reason", "Reason", hint="such as a token from the bank")]
        form = Form(
            "Why are there extra tokens?",
            fields,
            lambda typed: required_text(typed["reason"], "reason"),
        )
        if reason := await app.ask(form):
            self.save(reason)

    async def _settle(self, app: BaseApp, upset: UpsetError, reason: str | None) -> None:
        if choice := await corrections.choose_after_upset(app, upset):
            self.save(reason, choice)

    async def _reopen_and_save(self, app: BaseApp) -> None:
        if self._sheet.draft and await corrections.offer_to_reopen(
            app, self._sheet.draft.placed.division
        ):
            self.save()

    async def order_of_going_out(self, app: BaseApp) -> None:
        if draft := self._sheet.draft:
            items = [item_for(draft.placed.division.by_id[i]) for i in draft.on_zero()]
            text = "Choose whoever went out first, then the next. Lasting longer ranks higher."
            if order := await app.ask(PickOrder("The order of going out", items, text)):
                draft.went_out = {entrant.id: when for when, entrant in enumerate(order, start=1)}
                draft.touched = True
                self.save(draft.placed.table.reason)
