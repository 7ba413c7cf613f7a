from itertools import product
from typing import get_args

from tests.languages.made_up import LONG, english_in
from tournament import languages
from tournament.core.game.faces import Face
from tournament.core.game.live import LiveSeat
from tournament.core.game.live_events import AnteChanged, Change, Ended, Notice, SeatsChanged, Spun
from tournament.core.game.live_moves import Brought, Eaten, Loan
from tournament.core.model.settings import Settings
from tournament.wording.story import move_text

SEATS = [LiveSeat("Ari"), LiveSeat("Lions", ("Dov", "Eli"))]
EVENTS = [
    *(Spun(*spin) for spin in product(Face, (1, 2), (0,), (0, 3), (False, True))),
    *(SeatsChanged(*change) for change in product(get_args(Change), [(1,), (1, 2)])),
    *(Ended(winners, 9) for winners in [(), (1,), (1, 2)]),
    *get_args(Notice),
    AnteChanged(2),
    Brought((4, 5)),
    Loan(1, 2, 1),
    Eaten(1, 1),
    Eaten(None, 2),
]


def test_every_move_of_a_live_game_is_told_in_the_language(made_up_languages):
    told = languages.language(LONG).translated(move_text(Settings(), SEATS, EVENTS))
    assert english_in(told) == {"Ari", "Lions", "Dov"}
