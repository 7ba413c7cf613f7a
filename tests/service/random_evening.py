"""Things an organiser might do next, sensible or not, drawn from the state of the evening."""

from collections.abc import Callable
from functools import partial
from random import Random

from tests.evening import NAMES
from tournament.core.formats import format_of
from tournament.core.game.faces import Face
from tournament.core.model import Division, Entrant, Round, TableInRound, Tournament
from tournament.core.scoring import Result, round_scoring, scoring_of
from tournament.service.people import players, teams
from tournament.service.people.registration import Details
from tournament.service.play import (
    clocks,
    finishing,
    last_standing,
    live_table,
    open_games,
    results,
    rounds,
    sheets,
    tables,
)
from tournament.service.setup import divisions
from tournament.service.setup.settings import change_settings
from tournament.service.tournament_file import TournamentFile
from tournament.service.unit_of_work import Done

Action = Callable[[], Done]
REMOVED = Entrant(0, 1, 0, (), "Nobody")
FORMATS = {
    "heats": (0, 1, 1, 2, 3),
    "qualifiers": (0, 1, 2, 3, 5, 8),
    "table_size": (2, 3, 4, 6),
    "advance": (1, 2, 3),
    "wildcards": (0, 1, 3),
    "minutes": (0, 5),
    "final_minutes": (0, 10),
    "heats_by": ("mixed", "class"),
    "class_wildcards": (0, 0, 1, 3),
    "champion_bye": (False, True),
    "for_title": (True, False),
    "first_spinner": ("drawn", "youngest"),
    "public_names": ("full", "short", "number"),
    "scoring": ("tokens", "tokens", "seconds"),
    "team_size": (1, 1, 1, 2),
}


def some_child(name: str, chance: Random) -> Details:
    return Details(
        name,
        family=chance.choice([None, None, "Adler", "Roth"]),
        grade=chance.choice([None, "1", "1", "4", "4", "4"]),
        class_name=chance.choice([None, "A", "A", "A", "B", "B", "C"]),
    )


def some_result(placed: TableInRound, chance: Random, absence: float) -> Result:
    """Counts from a narrow range, so that ties are common."""
    seats, settings = placed.table.seats, placed.round.settings
    counts = tuple(None if chance.random() < absence else chance.randrange(4) for _ in seats)
    if (scoring := round_scoring(placed.round)).key == "games":
        won = chance.sample([scoring.needed, chance.randrange(scoring.needed)], 2)
        return Result(tuple(None if c is None else w for c, w in zip(counts, won, strict=True)))
    if scoring_of(settings).has_stopwatch:
        return Result(counts)
    went_out = tuple(chance.choice([None, 1, 2]) if count == 0 else None for count in counts)
    return Result(counts, scoring_of(settings).given(counts) - sum(filter(None, counts)), went_out)


class Whims:
    """Each public method picks an action, without doing it."""

    def __init__(self, file: TournamentFile, event: Tournament, chance: Random) -> None:
        self.file, self.event, self.chance = file, event, chance
        self.division: Division = chance.choice(event.divisions)

    def _player(self) -> Entrant:
        return self.chance.choice(self.division.entrants or self.event.entrants or [REMOVED])

    def _table(self, *, recorded: bool) -> TableInRound | None:
        found = [placed for placed in self.event.tables() if placed.table.recorded == recorded]
        return self.chance.choice(found) if found else None

    def _record(self, placed: TableInRound | None, absence: float) -> Action:
        if placed is None:
            return self.seat()
        result = some_result(placed, self.chance, absence)
        choice = self.chance.choice([None, "keep", "reseat"])
        return partial(results.record, self.file, placed.table, result, on_upset=choice)

    def walk_in(self) -> Action:
        return partial(players.add, self.file, some_child(self.chance.choice(NAMES), self.chance))

    def edit(self) -> Action:
        details = some_child(self.chance.choice(NAMES), self.chance)
        return partial(players.edit, self.file, self._player(), details)

    def come_or_go(self) -> Action:
        chosen = [self._player() for _ in range(self.chance.choice([1, 1, 3]))]
        return partial(players.set_present, self.file, chosen, self.chance.random() < 0.4)

    def everyone_comes_or_goes(self) -> Action:
        return partial(players.set_all_present, self.file, self.chance.random() < 0.8)

    def remove(self) -> Action:
        return partial(players.remove, self.file, self._player())

    def transfer(self) -> Action:
        target = self.chance.choice(self.event.divisions)
        return partial(divisions.transfer, self.file, self._player(), target.id)

    def change_divisions(self) -> Action:
        if self.chance.random() < 0.3:
            return partial(divisions.remove, self.file, self.division.id)
        name, grades, scoring = self.chance.choice(
            [("Young", "K-2", "tokens"), ("Old", "3-5", "tokens"), ("Spin", None, "seconds")]
        )
        return partial(divisions.add, self.file, name, grades, {"scoring": scoring})

    def enter_also(self) -> Action:
        target = self.chance.choice(self.event.divisions)
        return partial(players.enter_also, self.file, [self._player(), self._player()], target.id)

    def change_teams(self) -> Action:
        if self.chance.random() < 0.3:
            return partial(teams.split, self.file, self._player())
        by_family = self.chance.random() < 0.3
        return partial(teams.form_all, self.file, self.division.id, by_family=by_family)

    def change_setting(self) -> Action:
        key = self.chance.choice(list(FORMATS))
        scope = self.chance.choice([None, self.division.id])
        return partial(change_settings, self.file, {key: self.chance.choice(FORMATS[key])}, scope)

    def seat(self) -> Action:
        return partial(rounds.seat, self.file, ahead=self.chance.random() < 0.5)

    def seat_by_hand(self) -> Action:
        chosen = [self._player() for _ in range(self.chance.randint(2, 4))]
        if self.chance.random() < 0.2:
            return partial(rounds.seat, self.file, final=True)
        if self.chance.random() < 0.5 or not format_of(self.division).open_ended:
            return partial(rounds.seat_these, self.file, chosen)
        result = Result(tuple(self.chance.randrange(4) for _ in chosen))
        table, round_number = self.chance.randint(1, 2), self.chance.choice([None, None, 1])
        options = {"round_number": round_number, "reason": "eaten", "on_upset": "reseat"}
        return partial(open_games.record, self.file, chosen, table, result, **options)

    def unseat(self) -> Action:
        use_case = self.chance.choice([rounds.unseat, rounds.draw_again])
        return partial(use_case, self.file, self.division.id)

    def move(self) -> Action:
        first, second, table = self._player(), self._player(), self.chance.randint(1, 4)
        return self.chance.choice(
            [
                partial(tables.move, self.file, first, table),
                partial(tables.seat_late, self.file, [first]),
                partial(tables.swap, self.file, first, second),
                partial(tables.pin, self.file, first, table),
                partial(tables.pair, self.file, first, second, table > 2),
            ]
        )

    def result(self) -> Action:
        return self._record(self._table(recorded=False), self.chance.choice([0, 0.2, 0.2, 1]))

    def _heat(self) -> Round | None:
        return self.chance.choice(self.division.heats or [None])

    def sheet_as_played(self) -> Action:
        heat, number, field = self._heat(), self.chance.randint(1, 5), self.division.entrants
        table = heat and heat.table(number)
        free = [
            e
            for e in field
            if not heat
            or e.id not in heat.seats
            or heat.table_of[e.id] == table
            or not heat.seats[e.id].score
        ]
        chosen = self.chance.sample(free, min(len(free), self.chance.randint(2, 5)))
        counts = tuple(self.chance.choice([None, 0, 1, 2, 3]) for _ in chosen)
        nth = heat.number + (self.chance.random() < 0.2) if heat else 1
        options = {
            "correcting": table,
            "reason": "eaten",
            "on_upset": self.chance.choice(["keep", "reseat"]),
        }
        return partial(sheets.record, self.file, chosen, nth, number, Result(counts), **options)

    def absent(self) -> Action:
        return partial(sheets.mark_absent, self.file, self._player(), self.chance.randint(1, 2))

    def move_in_any_heat(self) -> Action:
        heat, table = self._heat(), self.chance.randint(1, 5)
        return partial(tables.move, self.file, self._player(), table, heat and heat.id)

    def correction(self) -> Action:
        return self._record(self._table(recorded=True), 0.2)

    def spin(self) -> Action:
        placed = self._table(recorded=False)
        if placed is None or placed.table.lone or not round_scoring(placed.round).has_pot:
            return self.clock()
        shown = live_table.view(self.file, placed)
        moves = shown.after_spin(self.chance.choice(list(Face)), self.file.now())
        return partial(live_table.write_moves, self.file, shown, moves)

    def break_tie(self) -> Action:
        ties = format_of(self.division).open_ties()
        tied = self.chance.choice(ties).entrants if ties else ()
        here = [self.division.by_id[i] for i in tied if self.division.by_id[i].present]
        return partial(results.break_tie, self.file, self.chance.sample(here, len(here)))

    def clock(self) -> Action:
        return partial(self.chance.choice([clocks.start, clocks.pause, clocks.stop]), self.file)

    def finish(self) -> Action:
        return partial(self.chance.choice([finishing.finish, finishing.reopen]), self.file)


class StandingWhims(Whims):
    def go_out(self) -> Action:
        chosen = [self._player() for _ in range(self.chance.choice([1, 1, 2]))]
        return partial(last_standing.out, self.file, chosen)

    def come_back(self) -> Action:
        out = [self.division.by_id[i] for round_ in self.division.rounds for i in round_.out]
        who = self.chance.choice(out or [self._player()])
        if self.chance.random() < 0.5:
            return partial(last_standing.cancel_out, self.file, [who])
        return partial(last_standing.rebuy, self.file, who)


WHIMS = [name for name in vars(Whims) if not name.startswith("_")]
