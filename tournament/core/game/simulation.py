"""Odds and lengths of games, from playing many of them on the rules engine."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, islice, repeat
from random import Random
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.game.engine import MAX_SEATS, Game
from tournament.core.game.faces import Face
from tournament.core.model.settings import SETTINGS, Rules
from tournament.core.words import counted, whole_number

SECONDS_A_SPIN = 8
MAX_SPINS = 200_000_000
SAMPLE_SPINS = 250_000
SAMPLE_GAMES = 5_000
_ENOUGH_GAMES = 10  # with fewer, a sample says little about how long a game lasts
_FACE_OF_BYTE = tuple(Face) * 64


@dataclass(frozen=True)
class Odds:
    games: int
    mean_spins: float
    win_share: tuple[float, ...]
    """By seat. A tied win is split."""
    tie_share: float
    mean_out: float
    """How many are out when the game ends."""
    usual_spins: int
    """Half of games are over by then."""
    worst_spins: int
    """Nineteen games in twenty are over by then."""

    @property
    def out_share(self) -> float:
        return self.mean_out / len(self.win_share)


class Length(NamedTuple):
    """Minutes for a game with no bell: half end by `usual`, and 19 in 20 by `worst`."""

    usual: int
    worst: int


def simulate(rules: Rules, players: int, games: int, *, minutes: int = 0, seed: int = 0) -> Odds:
    """Play whole games, with a bell after `minutes` unless that is 0. Nobody makes a loan."""
    players = whole_number(players, "The number of players", 2, MAX_SEATS, field="players")
    games = whole_number(games, "The number of games", 1, MAX_SPINS, field="games")
    SETTINGS["minutes"].parse("minutes", minutes)

    if games * _most_spins(rules, players, minutes) > MAX_SPINS:
        pilot = sample(rules, players, minutes=minutes, seed=seed)
        spins_a_game = pilot.mean_spins if pilot else _rough_spins(rules, players, minutes)
        if games * spins_a_game > MAX_SPINS:
            raise _too_long(games, spins_a_game)

    odds = _tally(_finished_games(rules, players, minutes, seed, MAX_SPINS), players, games)
    if odds is None or odds.games < games:
        raise _too_long(games, MAX_SPINS / (odds.games if odds else 0.5))
    return odds


def sample(
    rules: Rules, players: int, *, minutes: int = 0, seed: int = 0, spins: int = SAMPLE_SPINS
) -> Odds | None:
    """The odds from as many games as a small budget buys, or None if that is too few to go by."""
    # Antes make a spin dearer at a bigger table.
    budget = spins * 12 // max(players + 6, 12)
    odds = _tally(_finished_games(rules, players, minutes, seed, budget), players, SAMPLE_GAMES)
    return odds if odds and odds.games >= _ENOUGH_GAMES else None


def game_length(rules: Rules, players: int, *, spins: int = SAMPLE_SPINS) -> Length:
    if odds := sample(rules, players, spins=spins):
        return Length(_minutes(odds.usual_spins), _minutes(odds.worst_spins))
    mean = _rough_spins(rules, players, 0)
    # Lengths have a long tail: one game in twenty lasts over two and a half times the mean.
    return Length(_minutes(mean), _minutes(min(2.5 * mean, _most_spins(rules, players, 0))))


def _minutes(spins: float) -> int:
    return math.ceil(spins * SECONDS_A_SPIN / 60)


def _rough_spins(rules: Rules, players: int, minutes: int) -> float:
    """The likely length of a game too long to sample.

    Stacks take a random walk, so the length grows with the square of the tokens on the table.
    """
    stride = (rules.ante * rules.team_size + rules.shin) / 2
    return min((players * rules.purse / stride) ** 2 / 2, _most_spins(rules, players, minutes))


def _most_spins(rules: Rules, players: int, minutes: int) -> float:
    """Where the bell, the laps or an ante bigger than any stack ends the game."""
    per_minute = 60 / SECONDS_A_SPIN
    doublings = (players * rules.tokens // rules.ante).bit_length() + 1
    limits = (
        minutes and minutes * per_minute + players,
        rules.laps * players,
        rules.ante_doubles * per_minute * doublings,
    )
    return min((limit for limit in limits if limit), default=math.inf)


def _too_long(games: int, spins_a_game: float) -> DreidelError:
    fit = int(MAX_SPINS / spins_a_game)
    fewer = f"Ask for fewer than {counted(fit, 'game')}, use" if fit > 1 else "Use"
    return DreidelError(
        f"{counted(games, 'game')} of about {counted(round(spins_a_game), 'spin')} would pass the "
        f"limit of {MAX_SPINS // 10**6} million spins. {fewer} fewer tokens, or set minutes.",
        field="games",
    )


def _finished_games(
    rules: Rules, players: int, minutes: int, seed: int, budget: int
) -> Iterator[Game]:
    """One game after another, until the budget of spins runs out."""
    blocks = map(Random(seed).randbytes, repeat(4096))
    faces = islice(map(_FACE_OF_BYTE.__getitem__, chain.from_iterable(blocks)), budget)
    # The bell rings during this spin, counting from 0.
    bell_spin = math.ceil(minutes * 60 / SECONDS_A_SPIN) - 1
    last_second = minutes * 60 or math.inf
    while True:
        game = Game(rules, players)
        for spin, face in enumerate(faces):
            # The ante only ever changes on the minute.
            if rules.ante_doubles and spin * SECONDS_A_SPIN % 60 < SECONDS_A_SPIN:
                game.set_clock(min(spin * SECONDS_A_SPIN, last_second))
            if spin == bell_spin:
                game.ring_bell()
            game.spin(face)
            if game.over:
                break
        else:
            return
        yield game


def _tally(finished: Iterator[Game], players: int, most: int) -> Odds | None:
    lengths: Counter[int] = Counter()
    wins = [0.0] * players
    ties = out = 0
    for game in islice(finished, most):
        lengths[game.spins] += 1
        winners = game.leaders
        for seat in winners:
            wins[seat - 1] += 1 / len(winners)
        ties += len(winners) > 1
        out += players - game.out_on_spin.count(None)
    games = lengths.total()
    if not games:
        return None
    return Odds(
        games=games,
        mean_spins=sum(spins * times for spins, times in lengths.items()) / games,
        win_share=tuple(won / games for won in wins),
        tie_share=ties / games,
        mean_out=out / games,
        usual_spins=_over_by(lengths, 0.5),
        worst_spins=_over_by(lengths, 0.95),
    )


def _over_by(lengths: Counter[int], share: float) -> int:
    """The length by which this share of the games had ended."""
    ordered, needed = sorted(lengths), share * lengths.total()
    ended = accumulate(lengths[spins] for spins in ordered)
    return next(spins for spins, games in zip(ordered, ended, strict=True) if games >= needed)
