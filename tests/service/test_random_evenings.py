"""Whatever the format and whatever has happened, the evening can reach a champion.

For a longer search: DREIDEL_EVENINGS=500 pytest tests/service/test_random_evenings.py
"""

import os
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.evening import NAMES, FakeClock, read_afresh
from tests.service import plain_bracket, plain_model, plain_open_play
from tests.service.random_evening import (
    FORMATS,
    WHIMS,
    Action,
    StandingWhims,
    Whims,
    some_child,
    some_result,
)
from tournament.core.errors import DreidelError
from tournament.core.formats import cautions, format_of
from tournament.core.formats.choosing import applies, format_chosen
from tournament.core.formats.rounds.cuts import cut_after
from tournament.core.formats.rounds.heats import heats_due
from tournament.core.formats.standings import standings
from tournament.core.history.titles import defence
from tournament.core.model import OPEN, Division, TableInRound
from tournament.core.model.progress import awaited
from tournament.roster.model import Proposed, Roster
from tournament.service.files import undo
from tournament.service.people import champions, forgetting, imports, players, teams
from tournament.service.play import finishing, results, rounds, sheets
from tournament.service.setup import divisions, tournaments
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done

SEEDS = st.integers(0, 2**32)
MOST_STEPS = 200


class Evening(RuleBasedStateMachine):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.file = TournamentFile(path, FakeClock())
        self.event = None
        self.reseated = Counter()

    @initialize(seed=SEEDS)
    def begin(self, seed, fewest=2, **fixed):
        file, chance = self.file, Random(seed)
        chosen = {key: chance.choice(values) for key, values in FORMATS.items()} | fixed
        chosen = {k: v for k, v in chosen.items() if applies(k, format_chosen(chosen))}
        tournaments.start(file, "Night", date(2026, 12, 6), {**chosen, "random_seed": seed})
        champions.add(file, [("2025", NAMES[0])])
        if chance.random() < 0.25:
            divisions.add(file, "Young", "K-2")
            divisions.add(file, "Old", "3-5")
            champions.add(file, [("2025", NAMES[1])], "Old")
        field = NAMES[: chance.randint(fewest, fewest + 10) * chosen["team_size"]]
        roster = Roster(tuple(Proposed(*some_child(name, chance)) for name in field))
        imports.take(file, roster, check_in=True)
        for division in file.event().divisions:
            if chosen["team_size"] > 1 and len(division.entrants) > 1:
                teams.form_all(file, division.id, by_family=False)
        self.event = file.event()

    @rule(seed=SEEDS)
    def act_on_a_whim(self, seed):
        chance = Random(seed)
        for whim in chance.sample(WHIMS, 3):
            self._attempt(getattr(Whims(self.file, self.event, chance), whim)())

    def go_out_or_come_back(self, seed):
        chance = Random(seed)
        for whim in chance.choices(("go_out", "go_out", "come_back"), k=3):
            self._attempt(getattr(StandingWhims(self.file, self.event, chance), whim)())

    @rule(seed=SEEDS)
    def follow_the_next_step(self, seed):
        chance = Random(seed)
        division = chance.choice(self.event.divisions)
        if format_of(division).next_step().action in ("seat", "results", "place", "tie"):
            assert self._attempt(self._way_forward(division, chance))

    @rule(seed=SEEDS)
    def correct_a_result_behind_a_cut(self, seed):
        chance = Random(seed)
        before = chance.choice(self.event.divisions)
        if not _just_cut(before):
            return
        *_, corrected, following = before.rounds
        here = {entrant.id for entrant in before.ready_to_play} | following.seats.keys()
        table = chance.choice(corrected.tables)
        result = some_result(TableInRound(before, corrected, table), chance, absence=0)
        record = partial(results.record, self.file, table, result)
        asked = not self._attempt(record)
        assert not asked or self._attempt(partial(record, on_upset="reseat"))
        after = self.event.division(before.id)
        old, new = (
            plain_model.cut(d, d.rounds[corrected.number - 1], here) for d in (before, after)
        )
        assert asked or new.must - old.may <= following.seats.keys()
        if asked and len(after.rounds) == following.number:
            ready = {entrant.id for entrant in after.ready_to_play}
            due = plain_model.cut(after, after.rounds[-2], ready)
            assert due.must <= after.latest.seats.keys() <= due.may
            self.reseated[corrected.stage.kind] += 1

    @rule(seed=SEEDS)
    def forget_someone(self, seed):
        if not self.event.entrants:
            return
        before = [_outcome(division) for division in self.event.divisions]
        entrant = Random(seed).choice(self.event.entrants)
        forgetting.forget(self.file, forgetting.of_entrant(self.file, entrant))
        self.event = self.file.event()
        assert [_outcome(division) for division in self.event.divisions] == before

    def wander_to_a_champion(self, chance, seed):
        for _ in range(10):
            self.follow_the_next_step(chance.random())
            self.follow_the_next_step(chance.random())
            self.act_on_a_whim(chance.random())
        self.forget_someone(seed)
        self.teardown()

    def teardown(self):
        try:
            for division in self.event.divisions if self.event else ():
                self._play_to_a_champion(division.id)
        finally:
            self.file.close()

    def _attempt(self, action: Action) -> bool:
        file, before = self.file, self.event
        content, undo_state = file.path.read_bytes(), undo.undo_state(file)
        try:
            action()
        except DreidelError:
            assert file.path.read_bytes() == content
            return False
        self.event = file.event()
        assert self.event == read_afresh(file)
        if undo.undo_state(file) != undo_state:
            undo.undo(file)
            assert _without_clocks(file.event()) == _without_clocks(before)
            undo.redo(file)
            assert file.event() == self.event
        for division in self.event.divisions:
            _check(division)
            cautions.cautions(self.event, division)
            defence(division)
        return True

    def _play_to_a_champion(self, division_id: int) -> None:
        chance = Random(0)
        for _ in range(MOST_STEPS):
            division = self.file.event().division(division_id)
            _check(division)
            if division.finished:
                assert [row.place for row in standings(division).rows].count(1) == 1
                return
            self._way_forward(division, chance, closing=True)()
        raise AssertionError(
            f"No champion after {MOST_STEPS} steps: {format_of(division).next_step()}"
        )

    def _way_forward(self, division: Division, chance: Random, closing=False) -> Action:
        """Just what the next step asks for or, when `closing`, what it takes to end."""
        file, format_ = self.file, format_of(division)
        step = format_.closing_step() if closing else format_.next_step()
        if step.action == "tie":
            tied = [division.by_id[i] for i in step.cut.ties[0].entrants]
            return partial(results.break_tie, file, chance.sample(tied, len(tied)))
        if step.action == "results":
            round_, table = next(
                (r, t)
                for r in division.rounds
                for t in r.missing
                if format_.keeps_stacks or not t.lone
            )
            result = some_result(TableInRound(division, round_, table), chance, absence=0)
            return partial(results.record, file, table, result)
        if step.action == "place":
            heat, stray = division.strays[0]
            return partial(sheets.mark_absent, file, division.by_id[stray], heat.number)
        if step.action == "check-in":
            return partial(self._find_players, division, chance)
        if step.action == "seat":
            return partial(rounds.seat, file, division.id, final=step.stage.final)
        return partial(finishing.finish, file, division.id)

    def _find_players(self, division: Division, chance: Random) -> Done:
        """Check in those who left; failing that, correct a round of absentees or add players."""
        if not all(entrant.present for entrant in division.entrants):
            return players.set_all_present(self.file, True, division.id)
        last = division.latest
        if (
            last
            and format_of(division).open_ended
            and not division.past_heats
            and len(division.ready_to_play) > 1
        ):
            return rounds.seat(self.file, division.id)  # Too few have played to make a final.
        if last and all(seat.absent for seat in last.seats.values()):
            result = some_result(TableInRound(division, last, last.tables[0]), chance, absence=0)
            return results.record(self.file, last.tables[0], result)
        name = f"Guest {len(self.file.event().entrants)}"
        if division.settings.team_size > 1:
            members = [f"{name}a", f"{name}b"]
            return teams.add(self.file, some_child(name, chance), members, division.id)
        return players.add(self.file, some_child(name, chance), division.id)


def _check(division: Division) -> None:
    for round_ in division.rounds:
        sitting = Counter(i for table in round_.tables for i in table.line_up)
        assert set(sitting.values()) == {1}
        assert sitting.keys() <= division.by_id.keys()
        fewest = 2 if round_.stage.eliminates and not round_.stage.keeps_stacks else 1
        assert min(len(table.seats) for table in round_.tables) >= fewest
        seatless = (*round_.awaiting, *round_.excused, *round_.out)
        assert len(round_.drawn) == len(sitting) + len(seatless)
        assert len({table.number for table in round_.tables}) == len(round_.tables)
        assert not round_.stage.final or len(round_.tables) == 1
    step = format_of(division).next_step()
    assert not (division.strays and (step.champion or step.after_cut))
    rows = standings(division).rows
    played = {
        seat.entrant_id
        for round_ in division.rounds
        for seat in round_.seats.values()
        if seat.score is not None and not (seat.absent and round_.stage is OPEN)
    }
    assert played <= {row.entrant.id for row in rows}
    for index, row in enumerate(rows):
        assert row.place == index + 1 or row.place == rows[index - 1].place
    _check_against_the_model(division)


def _check_against_the_model(division: Division) -> None:
    last = division.latest
    if format_of(division).open_ended:
        plain_open_play.check(division)
        return
    if format_of(division).keeps_stacks:
        _check_places_from_the_bottom(division)
        return
    if last and last.field:
        plain_bracket.check(division)
        return
    if not last or division.finished or awaited(division) or heats_due(division) or _bye(division):
        return
    if division.strays:
        return
    if last.stage.final:
        earned = ()
    else:
        earned = cut_after(division, last, division.by_id).going_on
        for here in (division.by_id, {entrant.id for entrant in division.ready_to_play}):
            cut, due = cut_after(division, last, here), plain_model.cut(division, last, here)
            assert due.must <= set(cut.going_on) <= due.may
            assert cut.ties or len(cut.going_on) == due.places
    places = {row.entrant.id: row.place for row in standings(division).rows}
    plain_model.check_places(division, places, earned)


def _check_places_from_the_bottom(division: Division) -> None:
    places = {row.entrant.id: row.place for row in standings(division).rows}
    for round_ in division.rounds:
        assert places.keys() == round_.drawn
        for entrant_id, how in round_.out.items():
            later = sum(other.step > how.step for other in round_.out.values())
            assert places[entrant_id] == len(round_.seats) + later + 1


def _bye(division: Division) -> bool:
    return division.settings.champion_bye or any(round_.bye for round_ in division.rounds)


def _just_cut(division: Division) -> bool:
    """Whether a round past the heats is seated on earlier results, and has none of its own."""
    if division.latest and division.latest.field:
        return False  # The plain model of a cut knows nothing of byes.
    waiting = division.past_heats and not division.strays and awaited(division) == [division.latest]
    return (
        waiting and division.last_scored and not division.latest.has_results and not _bye(division)
    )


def _outcome(division: Division):
    step = format_of(division).next_step()
    rows = [(row.entrant.id, row.place, row.status) for row in standings(division).rows]
    return rows, step.action, step.champion, set(step.cut.through), set(step.cut.reserves)


def _without_clocks(event):
    """Undo leaves clocks alone."""
    return [
        replace(division, rounds=tuple(replace(round_, clock=None) for round_ in division.rounds))
        for division in (event.general, *event.named)
    ]


def test_every_evening_undoes_cleanly_and_reaches_a_champion(empty_file, tmp_path):
    paths = (tmp_path / f"{number}.db" for number in count())
    evenings = int(os.environ.get("DREIDEL_EVENINGS", "7"))
    run_state_machine_as_test(
        lambda: Evening(shutil.copyfile(empty_file, next(paths))),
        settings=settings(max_examples=evenings, stateful_step_count=20),
    )


@pytest.mark.parametrize("heats_by", ["mixed", "class"])
def test_evenings_in_which_every_cut_is_corrected_and_people_are_forgotten(file, heats_by):
    evening = Evening(file.path)
    knockouts = {"heats": 1, "qualifiers": 8, "table_size": 4, "advance": 2, "team_size": 1}
    evening.begin(1, fewest=14, heats_by=heats_by, champion_bye=False, **knockouts)
    for seed in range(30):
        evening.follow_the_next_step(seed)
        for again in range(3):
            evening.correct_a_result_behind_a_cut(seed * 3 + again)
        if seed % 4 == 0:
            evening.forget_someone(seed)
    evening.teardown()
    assert evening.reseated["knockout"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("DREIDEL_EVENINGS", "4"))))
def test_every_bracket_undoes_cleanly_and_reaches_a_champion(file, seed):
    evening, chance = Evening(file.path), Random(seed)
    shape = {"heats": seed % 2, "qualifiers": chance.randint(2, 9)}
    evening.begin(seed, format="bracket", best_of=chance.choice([1, 1, 3, 5]), **shape)
    evening.wander_to_a_champion(chance, seed)


@pytest.mark.parametrize("seed", range(int(os.environ.get("DREIDEL_EVENINGS", "4"))))
def test_all_open_play_undoes_cleanly_and_reaches_a_champion(file, seed):
    evening, chance = Evening(file.path), Random(seed)
    shape = {"after_game": ("stay", "leave")[seed % 2], "qualifiers": (0, 2)[seed // 2 % 2]}
    evening.begin(seed, format="open", rank_by=chance.choice(["total", "best", "wins"]), **shape)
    evening.wander_to_a_champion(chance, seed)


@pytest.mark.parametrize("seed", range(int(os.environ.get("DREIDEL_EVENINGS", "4"))))
def test_every_last_one_standing_undoes_cleanly_and_reaches_a_champion(file, seed):
    evening, chance = Evening(file.path), Random(seed)
    evening.begin(seed, fewest=5, format="last-standing", scoring="tokens", rebuys=seed % 3)
    evening.follow_the_next_step(seed)
    for _ in range(8):
        evening.go_out_or_come_back(chance.random())
        if any(format_of(one).next_step().moves for one in evening.event.divisions):
            evening.follow_the_next_step(chance.random())
        if seed % 2 or chance.random() < 0.3:
            evening.act_on_a_whim(chance.random())
    evening.forget_someone(seed)
    evening.teardown()
