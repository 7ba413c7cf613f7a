from tests import evening
from tournament.service.play.seating_ahead import seat_every_heat


def test_every_heat_is_seated_and_nothing_after_them(file):
    evening.begin(file, 8, heats=3)
    seat_every_heat(file, evening.division(file).id)
    assert [r.name for r in evening.division(file).rounds] == ["Heat 1", "Heat 2", "Heat 3"]
