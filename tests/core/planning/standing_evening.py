"""Last one standing across tables, played by chance on the rules engine."""

from itertools import count
from random import Random
from typing import NamedTuple

from tournament.core import model
from tournament.core.formats.last_standing.moves import due
from tournament.core.game.engine import Game
from tournament.core.game.faces import Face
from tournament.core.game.simulation import SECONDS_A_SPIN
from tournament.core.model.clock import Clock
from tournament.core.seating.sizes import table_sizes

SECONDS_A_MOVE = 30
FACES = tuple(Face)


class Evening(NamedTuple):
    minutes: float
    first_out: float
    moves: int
    announcements: int


class Table:
    def __init__(self, settings, players):
        self.settings, self.players = settings, list(players)
        self.game = Game(settings, len(self.players))
        self.resumes = 0

    @property
    def stacks(self):
        """By player, from whoever spins next."""
        game = self.game
        seats = game.leaders[:1] if game.over else game.playing
        in_turn = sorted(seats, key=lambda seat: seat < (game.turn or 0))
        return {self.players[seat - 1]: game.stacks[seat - 1] for seat in in_turn}

    def reseat(self, stacks, pot, now):
        self.players = list(stacks)
        self.game = Game(
            self.settings, len(stacks), stacks=[*stacks.values()], pot=pot, elapsed_seconds=now
        )
        self.resumes = now + SECONDS_A_MOVE


def play_evening(settings, entrants, seed):
    """Everyone who may rebuy does. A table that gains or loses a player waits for the move."""
    chance, numbers = Random(seed), count()
    tables = {
        number: Table(settings, (next(numbers) for _ in range(size)))
        for number, size in enumerate(table_sizes(entrants, settings.table_size), 1)
    }
    first_out, announced, unsettled = 0, [], False
    rebuys_left = dict.fromkeys(range(entrants), settings.rebuys)
    for now in count(SECONDS_A_SPIN, SECONDS_A_SPIN):
        for table in tables.values():
            game = table.game
            if now > table.resumes and not game.over:
                before = len(game.playing)
                game.set_clock(now)
                game.spin(chance.choice(FACES))
                unsettled |= game.over or len(game.playing) < before
        if unsettled:
            first_out = first_out or now
            if now < 60 * settings.rebuy_minutes:
                rebuy(tables, rebuys_left, settings, now)
            if len(tables) == 1 and next(iter(tables.values())).game.over:
                return Evening(now / 60, first_out / 60, sum(announced), len(announced))
            unsettled = make_moves(tables, settings, now, announced)
    raise AssertionError


def rebuy(tables, rebuys_left, settings, now):
    seated = {player for table in tables.values() for player in table.stacks}
    for player in [p for p, left in rebuys_left.items() if left and p not in seated]:
        rebuys_left[player] -= 1
        smallest = min(tables.values(), key=lambda table: len(table.stacks))
        smallest.reseat(smallest.stacks | {player: settings.purse}, smallest.game.pot, now)


def make_moves(tables, settings, now, announced):
    """Whether anyone moved. Those who leave a broken table share its pot."""
    stacks = {number: table.stacks for number, table in tables.items()}
    seated = tuple(model.Table(n, n, tuple(map(model.Seat, held))) for n, held in stacks.items())
    round_ = model.Round(1, 1, model.LAST_STANDING, 1, settings, seated, Clock(None))
    moves, broken = due(round_)
    pots = {number: table.game.pot for number, table in tables.items()}
    for player, source, target in moves:
        share = pots[source] // len(stacks[source]) if source in broken else 0
        pots[source] -= share
        stacks[target][player] = stacks[source].pop(player) + share
    for number in broken:
        del tables[number]
    for number in {number for _, *ends in moves for number in ends} - {*broken}:
        tables[number].reseat(stacks[number], pots[number], now)
    if moves:
        announced.append(len(moves))
    return bool(moves)


def share_on_time(plan, entrants, evenings):
    """Of so many evenings, the share whose play ends within 15% of the length planned."""
    settings, planned = plan.schedule.settings, plan.schedule.minutes
    lengths = (play_evening(settings, entrants, seed).minutes for seed in range(evenings))
    return sum(abs(minutes - planned) <= 0.15 * planned for minutes in lengths) / evenings
