import re
from pathlib import Path

import pytest

from tournament.core.errors import DreidelError
from tournament.core.formats import setting_for
from tournament.core.model.settings import FORMAT_KEYS, OUTSIDE_PLAY, SETTINGS, Settings

MANUAL = Path(__file__).parents[3] / "docs" / "formats.md"


def test_the_default_is_two_heats_and_a_final_of_six():
    settings = Settings.resolve({})
    assert (settings.heats, settings.qualifiers, settings.table_size) == (2, 6, 6)


def test_some_defaults_follow_other_settings():
    assert Settings.resolve({"table_size": 4}).qualifiers == 4
    assert Settings.resolve({"minutes": 5}).final_minutes == 5
    assert Settings.resolve({"minutes": 5, "final_minutes": 0}).final_minutes == 0
    assert Settings.resolve({"team_size": 3}).table_size == 2


def test_values_are_read_as_people_type_them():
    settings = Settings.resolve({"heats": " 3 ", "champion_bye": "Yes", "heats_by": "CLASS"})
    assert (settings.heats, settings.champion_bye, settings.heats_by) == (3, True, "class")


@pytest.mark.parametrize(
    ("key", "most"), [("heats", 20), ("minutes", 240), ("tokens", 1000), ("table_size", 10)]
)
def test_a_limit_is_allowed_and_one_more_is_refused_by_name(key, most):
    assert getattr(Settings.resolve({key: most}), key) == most
    with pytest.raises(DreidelError, match=f"{key}.* to {most:,}") as refusal:
        Settings.resolve({key: most + 1})
    assert refusal.value.field == key


@pytest.mark.parametrize("typed", ["", "-1", "2.5", "two", "9" * 5000, "1_0", "²"])
def test_no_setting_takes_nonsense(typed):
    for key in SETTINGS.keys() - set(OUTSIDE_PLAY):
        with pytest.raises(DreidelError, match=key):
            setting_for(key).parse(key, typed)


def test_a_misspelt_key_gets_a_suggestion():
    with pytest.raises(DreidelError, match="Did you mean table_size"):
        Settings.resolve({"tablesize": 4})


def test_players_must_be_able_to_pay_the_first_ante():
    assert Settings.resolve({"tokens": 2, "ante": 2}).tokens == 2
    with pytest.raises(DreidelError, match="at least 3 tokens"):
        Settings.resolve({"tokens": 2, "ante": 2, "out": "zero"})


def test_the_manual_lists_each_format_setting_with_its_default_and_values():
    rows = re.findall(r"^\| `(\w+)` \| (.+?) \| (.+?) \|", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert [key for key, _, _ in rows] == list(FORMAT_KEYS)
    defaults = Settings().as_dict()
    for key, default, values in rows:
        setting, named = setting_for(key), default.strip("`")
        if key == "rebuy_minutes":
            factor = Settings.resolve({"ante_doubles": 1}).rebuy_minutes
            assert default == f"`ante_doubles` × {factor}"
        elif key != "random_seed":
            assert named == str(defaults[key]).lower() or defaults[named] == defaults[key]
        choices = ", ".join(f"`{choice}`" for choice in setting.choices or ("true", "false"))
        assert values == ("{:,} to {:,}".format(*setting.span) if setting.span else choices)
