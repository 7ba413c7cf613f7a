import pytest
from textual.events import Key

from screens.keyboard.layouts import Layout
from tests import evening
from tests.robot import driving
from tests.screens.keyboard.test_bursts import send
from tests.screens.live.test_live import final
from tests.screens.players.support import names
from tests.screens.results.test_results import saved, seat
from tournament.service.setup.preferences import prefer


@pytest.mark.parametrize(("name", "z", "y"), [("Яна Фиш", "я", "н"), ("שרה גפן", "ז", "ט")])
async def test_a_name_is_typed_undone_and_redone_without_changing_layout(file, name, z, y):
    evening.begin(file)
    prefer(file, "hebrew", "terminal")
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter([name])
        await send(robot, f"\x1b[{ord(z)};5u")
        await robot.sees("Undone")
        assert names(file) == []
        await send(robot, f"\x1b[{ord(y)};5u")
        await robot.until(lambda: names(file) == [(name, True)])


def test_ctrl_and_slash_quits_only_on_a_hebrew_layout():
    layout = Layout()
    pressed = ["ctrl+slash", "ש", "slash", "ctrl+slash", "a", "ctrl+slash"]
    read = [layout.read(Key(key, None)).key for key in pressed]
    assert read == ["ctrl+slash", "ש", "slash", "ctrl+q", "a", "ctrl+slash"]


@pytest.mark.parametrize(("absent", "eaten"), ["שק", "חק", "фу", "НУ", "ну"])
async def test_absent_and_eaten_on_the_score_sheet(file, absent, eaten):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([1, 9, absent, 9, 1])
        await robot.press(eaten)
        await robot.until(lambda: saved(file)[:2] == ([9, 0, 9], 1))


@pytest.mark.parametrize("keys", ["מעידפ'", "נגהשפ'", "тпрызц"])
async def test_the_live_table_takes_a_key_by_its_place_or_a_face_by_its_letter(file, keys):
    final(file)
    async with driving(file) as robot:
        await robot.command("Live table")
        await robot.type(keys)
        await robot.sees("leaves")
        spins = robot.app.frame.page._table.moves
    assert [spin.face.value for spin in spins] == list("NGHSS")


@pytest.mark.parametrize("key", "Bנи")
async def test_b_tests_the_bell(file, key):
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.press("f4", key)
        await robot.sees("Ring it again")
