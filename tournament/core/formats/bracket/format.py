"""The bracket, as the rest of the program sees it. Its heats are those of `Rounds`."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property

from tournament.core import seating
from tournament.core.formats.answers import Cut, Draw, Edge, ExpectedRound, Status, Step, Tie, Upset
from tournament.core.formats.bracket import corrections, placing, shape
from tournament.core.formats.bracket.order import overall_order
from tournament.core.formats.bracket.tree import Tree
from tournament.core.formats.draws import request_for
from tournament.core.formats.ranking import Group, Tally
from tournament.core.formats.rounds import order
from tournament.core.formats.rounds.format import Rounds
from tournament.core.model import FINAL, KNOCKOUT, Division, Entrant, Round, Table
from tournament.core.model.progress import awaited
from tournament.core.model.settings import Settings


class Bracket(Rounds):
    key = "bracket"
    title = "A bracket"
    own_settings = ("heats", "heats_by", "qualifiers", "class_wildcards", "best_of")

    @cached_property
    def _tree(self) -> Tree | None:
        """None until its first round is seated. A round has no tables while it is being drawn."""
        rounds = [round_ for round_ in self.division.past_heats if round_.tables]
        return Tree(self.division, rounds[0].field, rounds) if rounds else None

    def tree(self) -> Tree:
        if self._tree:
            return self._tree
        division = self.division
        if self.settings.heats:
            field = self.cut(division.by_id).through
            step = super().next_step()
            field = step.cut.through if step.after_cut else field
        else:
            everyone = [entrant for entrant in division.entrants if division.can_seat(entrant)]
            here = division.ready_to_play
            field = tuple(entrant.id for entrant in (here if len(here) > 1 else everyone))
        return Tree(division, placing.best_first(division, field), ())

    def next_step(self) -> Step:
        division, tree = self.division, self._tree
        if tree is None or division.finished:
            step = super().next_step()
            if step.stage and step.stage.eliminates:
                return step._replace(stage=FINAL if len(step.cut.through) == 2 else KNOCKOUT)
            return step
        here = [i for i in tree.still_in if division.by_id[i].present]
        last_one = here[0] if len(here) == 1 and not division.strays else None
        if any(not table.lone for round_ in awaited(division) for table in round_.missing):
            return Step("results", champion=last_one)
        if division.strays:  # A heat's sheet has been corrected since the draw.
            return Step("place")
        if tree.champion:
            return Step("finish", champion=tree.champion)
        if tree.ties:
            return Step("tie", cut=self.cut(here), champion=last_one)
        if not here:
            return Step("check-in", obstacle="qualifiers-away")
        final = tree.next_level == tree.depth - 1
        stage, nth = (FINAL, 1) if final else (KNOCKOUT, len(tree.rounds) + 1)
        return Step("seat", stage, nth, Cut(tree.still_in), champion=last_one)

    def draws(self, *, ahead: bool) -> list[Draw]:
        draws = super().draws(ahead=ahead)
        if not draws or not draws[0].stage.eliminates:
            return draws
        tree = self.tree()
        players = tuple(self.division.by_id[i] for pair in tree.next_pairs for i in pair)
        return [draws[0]._replace(pools={None: players}, field=tree.still_in)]

    def order(self) -> list[Group]:
        return overall_order(self._tree) if self._tree else super().order()

    def title_played(self) -> bool:
        if self._tree is None or self.division.finished:
            return super().title_played()
        return bool(self._tree.champion or self.title_tie())

    def tables_in(self, round_: Round, players: int) -> int:
        return players // 2 if round_.field else super().tables_in(round_, players)

    def arrange(
        self,
        round_: Round,
        players: Sequence[Entrant],
        numbers: Sequence[int],
        plan: tuple[seating.Tables, ...],
    ) -> seating.Draw:
        if not round_.field:
            return super().arrange(round_, players, numbers, plan)
        rounds = self.division.past_heats
        pairs = Tree(self.division, rounds[0].field, rounds[:-1]).next_pairs
        request = request_for(self.division, round_, players, numbers)
        return seating.Draw(placing.at_tables(request, pairs), plan=())

    def review(self, round_: Round) -> seating.Review | None:
        return None if round_.field else super().review(round_)

    def entitled(self, round_: Round) -> set[int]:
        return set() if round_.field else super().entitled(round_)

    def tables_open_to(self, round_: Round, entrant: Entrant) -> list[Table]:
        return [] if round_.field else super().tables_open_to(round_, entrant)

    def first_tables(self) -> dict[str | None, int]:
        return super().first_tables() if self.settings.heats else {None: self.most_tables()}

    def most_tables(self) -> int:
        rounds = self.rounds_to_come() if self._tree else self.planned_rounds()
        return max((round_.tables for round_ in rounds if round_.stage.eliminates), default=0)

    def statuses(self) -> Mapping[int, Status]:
        if self._tree is None or self.division.finished:
            return super().statuses()
        through: dict[int, Status] = dict.fromkeys(self._tree.still_in, "through")
        tied = (i for tie in self._tree.ties for i in tie.entrants)
        return {} if self._tree.champion else through | dict.fromkeys(tied, "tied")

    def edge(self, ahead: int, behind: int, tallies: Mapping[int, Tally]) -> Edge | None:
        if tree := self._tree:
            round_ = tree.rounds.get(tree.reached.get(behind, -1))
            table = round_.table_of.get(behind) if round_ else None
            met = table is not None and ahead in table.line_up
            if not met and tree.reached.get(ahead) != tree.reached.get(behind):
                return None
        return super().edge(ahead, behind, tallies)

    def cut(self, here: Container[int]) -> Cut:
        """Once the bracket is drawn there are no reserves: a leaver gives a walkover."""
        if self._tree is None:
            return super().cut(here)
        tied = {i for tie in self._tree.ties for i in tie.entrants}
        return Cut(tuple(i for i in self._tree.still_in if i not in tied), self._tree.ties)

    def open_ties(self) -> list[Tie]:
        if self._tree is None:
            return super().open_ties()
        return [*self._tree.ties, *order.lesser_ties(self.division, self.order())]

    def ties_at(self, round_: Round, table: Table) -> list[Tie]:
        if self._tree is None:
            return super().ties_at(round_, table)
        ties = (tie for tie in self._tree.ties if tie.round_id == round_.id)
        return [tie for tie in ties if tie.entrants[0] in table.line_up]

    def title_tie(self) -> Tie | None:
        if self._tree is None:
            return super().title_tie()
        return next((tie for tie in self._tree.ties if tie.stake.what == "title"), None)

    def upset(self, before: Division, corrected: Round) -> Upset | None:
        return corrections.find_upset(before, self.division, corrected)

    def planned_rounds(self) -> list[ExpectedRound]:
        return self._in_pairs(super().planned_rounds())

    def rounds_to_come(self) -> list[ExpectedRound]:
        if self._tree is None or self.division.finished:
            return self._in_pairs(super().rounds_to_come())
        left = self._tree.depth - max(self._tree.rounds) - 1
        players = 0 if self._tree.champion else 2**left
        return shape.expected_rounds(self.settings, players, len(self._tree.rounds) + 1)

    def _in_pairs(self, rounds: list[ExpectedRound]) -> list[ExpectedRound]:
        """The same heats, and a bracket for those who go on from them."""
        heats = [round_ for round_ in rounds if not round_.stage.eliminates]
        field = next((round_.players for round_ in rounds if round_.stage.eliminates), 0)
        return [*heats, *shape.expected_rounds(self.settings, field)]

    @classmethod
    def objections(cls, settings: Settings) -> dict[str, str]:
        found = {}
        if settings.best_of % 2 == 0:
            found["best_of"] = (
                f"The best of {settings.best_of} games can end level. Set best_of to 1, 3 or 5."
            )
        if not cls.has_a_final(settings):
            found["qualifiers"] = (
                "A bracket needs at least two to go on from the heats. "
                "Raise qualifiers, or set heats to 0 to put everyone in it."
            )
        return found
