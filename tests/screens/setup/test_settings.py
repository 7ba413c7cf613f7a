"""Home, Tables, Clock and Setup."""

import pytest

from screens.setup import sections
from tests import evening
from tests.robot import driving
from tournament.core.model.settings import FORMAT_KEYS, RULE_KEYS, SETTINGS
from tournament.service.files.paper import DOCUMENTS
from tournament.service.play import rounds
from tournament.service.setup.settings import presets


async def test_a_setting_out_of_range_is_refused_beside_its_field(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f8", "enter")
        await robot.enter([21])
        await robot.sees("must be a whole number")
        assert evening.division(file).settings.heats == 2


async def test_a_preset_replaces_the_last_one(file):
    evening.begin(file, shin=2, out="zero")
    async with driving(file) as robot:
        await robot.press("f8", "right")
        await robot.click("Choose a preset")
        await robot.click("Quick")
    settings = evening.division(file).settings
    assert (settings.shin, settings.out, settings.tokens) == (1, "cannot-pay", 18)


async def test_the_planner_applies_its_plan(file):
    evening.begin(file, 37, minutes=40)
    async with driving(file) as robot:
        await robot.command("Plan the evening")
        await robot.sees("Minutes you have")
        await robot.press("down")
        await robot.type("50")
        await robot.sees("370 tokens", "Each seat's chance", "Prizes")
        await robot.press("enter")
        await robot.sees("Planned")
    assert evening.division(file).settings.minutes < 20


async def test_new_minutes_reach_a_round_that_is_seated_but_not_started(file):
    evening.begin(file, 4)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.click("Late or early?")
        await robot.press("down", "down")
        await robot.enter([6])
        await robot.sees("06:00")


async def test_only_the_settings_of_the_way_of_playing_are_offered(file):
    evening.begin(file, 3)
    async with driving(file, (120, 40)) as robot:
        await robot.press("f8")
        await robot.sees("Wildcards")
        assert "Rank by" not in robot.screen
        await robot.click("Way of playing")
        await robot.click("Open play")
        await robot.sees("Rank by")
        assert "Wildcards" not in robot.screen
        await robot.command("Change the time or the cut")
        await robot.sees("Short of time")
        assert "Heats" not in robot.screen


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_every_setting_is_explained_in_full(file, monkeypatch, size):
    monkeypatch.setattr(sections, "applies", lambda *_: True)
    evening.begin(file, 3, heats_by="class")
    unseen = {f"{SETTINGS[key].help}." for key in (*FORMAT_KEYS, *RULE_KEYS, "language")}
    async with driving(file, size) as robot:
        await robot.press("f8")
        for section in sections.SECTIONS[:2]:
            for row in section.rows(robot.app):
                if row.about not in robot.screen:
                    await robot.press("down")
                *page, _key_bar = robot.rows
                assert any(row.about in line for line in page)
                assert [line for line in page if "…" in line] == []
                unseen.discard(row.about)
            await robot.press("right")
    assert not unseen


async def test_menus_explain_their_options_in_full(file):
    evening.begin(file, 3, format="open")
    async with driving(file) as robot:
        await robot.press("ctrl+o")
        await robot.sees(DOCUMENTS["check-in"].about, DOCUMENTS["pack"].about)
        assert "heat" not in robot.screen.lower()
        await robot.press("escape", "f8", "right")
        await robot.click("Choose a preset")
        assert [p.about for p in presets().values() if p.about not in robot.screen] == []


async def test_an_open_drop_down_is_framed(file):
    evening.begin(file, 3)
    async with driving(file) as robot:
        await robot.press("ctrl+o", "enter")
        await robot.click("English")
        first = next(y for y, row in enumerate(robot.rows) if "│English" in row)
        assert "╭──" in robot.rows[first - 1]


async def test_enter_adds_the_first_division_and_then_opens_it(file):
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f8", "right", "right", "enter")
        await robot.type("Juniors")
        await robot.press("enter")
        assert [division.name for division in file.event().divisions] == ["Juniors"]
        await robot.press("enter")
        await robot.sees("Cancel (Esc)")
        assert "such as Juniors" not in robot.screen
