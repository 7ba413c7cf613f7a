"""The format of heats, knock-out rounds and a final, as the rest of the program sees it."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import ClassVar

from tournament.core import seating
from tournament.core.formats.answers import (
    Caution,
    Cut,
    Draw,
    Edge,
    ExpectedRound,
    Status,
    Step,
    Tie,
    Upset,
)
from tournament.core.formats.base import Format
from tournament.core.formats.draws import request_for
from tournament.core.formats.ranking import Group, Tally
from tournament.core.formats.rounds import corrections, cuts, heats, order, shape, steps
from tournament.core.model import FINAL, HEAT, KNOCKOUT, Division, Entrant, Round, Table
from tournament.core.model.settings import Settings


class Rounds(Format):
    key = "rounds"
    title = "Heats and a final"
    stages = (HEAT, KNOCKOUT, FINAL)
    own_settings: ClassVar[tuple[str, ...]] = (
        "heats", "heats_by", "qualifiers", "class_wildcards", "advance", "wildcards",
        "champion_bye",
    )  # fmt: skip

    def next_step(self) -> Step:
        return steps.next_step(self.division)

    def draws(self, *, ahead: bool) -> list[Draw]:
        division = self.division
        if due := heats.heats_to_seat(division, ahead=ahead):
            full = groupby((h for h in due if len(h.players) > 1), key=lambda heat: heat.number)
            return [
                *(Draw(n, HEAT, {h.class_name: h.players for h in classes}) for n, classes in full),
                *(Draw(h.number, HEAT, {}, guests=h.players) for h in due if len(h.players) == 1),
            ]
        step = self.next_step()
        if step.stage is None:
            return []
        field = step.cut.through if step.stage.final else step.cut.going_on
        players = tuple(division.by_id[entrant_id] for entrant_id in sorted(field))
        return [Draw(len(division.rounds) + 1, step.stage, {None: players}, step.cut.bye)]

    def order(self) -> list[Group]:
        return order.overall_order(self.division)

    def title_played(self) -> bool:
        return steps.title_played(self.division)

    def arrange(
        self,
        round_: Round,
        players: Sequence[Entrant],
        numbers: Sequence[int],
        plan: tuple[seating.Tables, ...],
    ) -> seating.Draw:
        return seating.draw(replace(self._request(round_, players, numbers), plan=plan))

    def review(self, round_: Round) -> seating.Review | None:
        if round_.stage.final:
            return None
        players = [self.division.by_id[entrant_id] for entrant_id in round_.seats]
        request = self._request(round_, players, [table.number for table in round_.tables])
        return seating.review(request, tuple(table.line_up for table in round_.tables))

    def _request(
        self, round_: Round, players: Sequence[Entrant], numbers: Sequence[int]
    ) -> seating.Request:
        request = request_for(self.division, round_, players, numbers)
        if round_.stage is HEAT:
            return replace(request, heats_left=max(self.settings.heats - round_.number + 1, 1))
        if round_.stage.final:
            return request
        so_far = replace(self.division, rounds=self.division.rounds[: round_.number - 1])
        playing = {player.id for player in players}
        standing = (i for i in chain(*order.overall_order(so_far)) if i in playing)
        return replace(request, standing=tuple(standing))

    def entitled(self, round_: Round) -> set[int]:
        return cuts.entitled(self.division, round_)

    def tables_open_to(self, round_: Round, entrant: Entrant) -> list[Table]:
        if round_.stage is HEAT and self.plays_by_class:
            return [t for t in round_.missing_by_class.get(entrant.class_name, ()) if t.open]
        return super().tables_open_to(round_, entrant)

    @property
    def plays_by_class(self) -> bool:
        return self.settings.heats_by == "class"

    def groups(self) -> dict[str | None, list[Entrant]]:
        return heats.heat_groups(self.division)

    def first_tables(self) -> dict[str | None, int]:
        division, needs = self.division, super().first_tables()
        if self.settings.heats and any(needs.values()):
            return needs
        # Without heats the champion may sit out; classes of one with no host share their tables.
        bye = self.settings.champion_bye and bool(division.holders)
        settings = replace(self.settings, champion_bye=bye)
        rounds = shape.rounds_ahead(settings, division.seats_for(division.entrants))
        return {None: rounds[0].tables if rounds else 0}

    def statuses(self) -> Mapping[int, Status]:
        return order.statuses(self.division)

    def edge(self, ahead: int, behind: int, tallies: Mapping[int, Tally]) -> Edge | None:
        return order.edge(self.division, ahead, behind, tallies)

    def cut(self, here: Container[int]) -> Cut:
        return cuts.cut_after(self.division, self.division.latest, here)

    def open_ties(self) -> list[Tie]:
        return order.open_ties(self.division)

    def ties_at(self, round_: Round, table: Table) -> list[Tie]:
        return steps.ties_at(self.division, round_, table)

    def title_tie(self) -> Tie | None:
        return steps.title_tie(self.division)

    def upset(self, before: Division, corrected: Round) -> Upset | None:
        return corrections.find_upset(before, self.division, corrected)

    def planned_rounds(self) -> list[ExpectedRound]:
        settings, players = self.settings, self.division.seats_for(self.division.entrants)
        # The heats are known even before anyone has registered.
        return list(shape.rounds_ahead(settings, players, len(self.groups()))) or [
            ExpectedRound(HEAT, players, 0, settings.minutes, nth)
            for nth in range(1, settings.heats + 1)
        ]

    def rounds_to_come(self) -> list[ExpectedRound]:
        return shape.rounds_to_come(self.division)

    def cautions(self) -> list[Caution]:
        return heats.cautions(self.division)

    def fixed_settings(self) -> dict[str, Round]:
        keys = ("heats", "qualifiers", "heats_by", "class_wildcards", "champion_bye")
        cut = {key: round_ for round_ in self.division.past_heats[:1] for key in keys}
        return super().fixed_settings() | cut

    @classmethod
    def has_a_final(cls, settings: Settings) -> bool:
        return shape.has_a_final(settings)

    def bye_holder(self) -> int | None:
        return cuts.bye_holder(self.division)

    def bye_would_help(self, champion: Entrant) -> bool:
        can_be_given = not self.division.past_heats and self.settings.qualifiers > 1
        return can_be_given and heats.missed_a_heat(self.division, champion)
