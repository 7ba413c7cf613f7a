"""A whole format in one module, which the program has never heard of: see docs/architecture.md."""

from tournament.core.formats import Format, ranking
from tournament.core.formats.answers import Cut, Draw, Stake, Step, Tie
from tournament.core.model import Stage

SHOWDOWN = Stage("showdown", "Showdown", "Show", "the showdown")


class OneGame(Format):
    """Everyone plays once, and the best score at any table wins."""

    key = "one-game"
    title = "One game each"
    stages = (SHOWDOWN,)

    def next_step(self):
        division, played = self.division, self.division.latest
        if division.finished:
            return Step("done")
        if played is None:
            return Step("seat", SHOWDOWN) if len(division.ready_to_play) > 1 else Step("check-in")
        if played.missing:
            return Step("results")
        top = self.order()[0]
        if len(top) > 1:
            return Step("tie", cut=Cut(ties=(Tie(played.id, top, Stake("title")),)))
        return Step("finish", champion=top[0])

    def draws(self, *, ahead):
        due = self.next_step().action == "seat"
        return [Draw(1, SHOWDOWN, {None: self.division.ready_to_play})] if due else []

    def order(self):
        played = self.division.latest
        groups = ranking.ranked(self.tallies())
        return ranking.settled(groups, self.division, played) if played else []

    def title_played(self):
        return self.next_step().action in ("tie", "finish", "done")
