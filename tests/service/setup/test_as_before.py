from tests import evening
from tournament.service.setup import tournaments
from tournament.service.setup.settings import change_settings


def test_what_was_cut_during_the_evening_is_not_carried_over(file):
    evening.begin(file, 12)
    change_settings(file, {"minutes": 12, "heats": 3})
    evening.play_round(file)
    change_settings(file, {"minutes": 5, "final_minutes": 4, "heats": 2, "tokens": 14})
    tournaments.start(file, "Again", like=file.event().id)
    again = evening.division(file).settings
    assert (again.minutes, again.final_minutes, again.heats, again.tokens) == (12, 12, 3, 14)


def test_nor_is_what_was_cut_for_one_division(file):
    evening.begin(file, 12)
    evening.play_round(file)
    change_settings(file, {"minutes": 5}, evening.division(file).id)
    tournaments.start(file, "Again", like=file.event().id)
    assert evening.division(file).settings.minutes == 15
