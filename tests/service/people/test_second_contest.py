from tests import evening
from tournament.core.entries import may_also_enter
from tournament.service.people import players
from tournament.service.setup import divisions


def test_nobody_is_offered_a_contest_that_they_play_in_another_division(file):
    evening.begin(file, 3)
    for name in ("Early spin", "Late spin"):
        divisions.add(file, name, None, divisions.SIDE_CONTEST)
    players.enter_also(file, evening.entrants(file, 1), evening.division(file, "Early spin").id)
    offered = may_also_enter(file.event(), evening.division(file, "Late spin"))
    assert [entrant.number for entrant in offered] == [2, 3]
