"""A preset puts back the usual rules, which are the format's own."""

from tests.evening import begin, division
from tournament.service.setup.settings import change_settings, preset_in_full


def test_a_preset_leaves_last_one_standing_its_rising_ante(file):
    begin(file, format="last-standing", ante_doubles=8, tokens=30)
    change_settings(file, preset_in_full("family", division(file)))
    settings = division(file).settings
    assert (settings.shin, settings.ante_doubles, settings.tokens) == (2, 5, 18)
