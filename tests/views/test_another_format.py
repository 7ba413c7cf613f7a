"""A format that no front end has heard of is listed, printed, exported and shown in the hall."""

import pytest

from tests.printing.events import NOW, play, pupils, seat, staged
from tournament.core import formats
from tournament.core.formats.answers import Draw, Step
from tournament.core.formats.ranking import ranked
from tournament.core.model import Stage
from tournament.printing.output.spreadsheets import standings_rows
from tournament.web.hall_state import hall_state

NIGHT = Stage("night", "Night {n}", "N{n}", "night {n}")


class Nights(formats.Format):
    key = "nights"
    title = "Two nights"
    stages = (NIGHT,)

    def next_step(self):
        rounds = self.division.rounds
        if any(round_.missing for round_ in rounds):
            return Step("results")
        if len(rounds) < 2:
            return Step("seat", NIGHT, len(rounds) + 1)
        return Step("finish", champion=self.order()[0][0])

    def draws(self, *, ahead):
        return [Draw(len(self.division.rounds) + 1, NIGHT, {None: self.division.ready_to_play})]

    def order(self):
        return ranked(self.tallies())

    def title_played(self):
        return self.next_step().action == "finish"
