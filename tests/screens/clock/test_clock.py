from screens.shell.frame import Frame
from tests import evening
from tests.robot import driving
from tournament.service.play import clocks, rounds


async def test_the_bell_rings_on_any_screen_and_after_a_restart(file, now, monkeypatch):
    strokes = []
    monkeypatch.setattr("screens.shell.app.DreidelApp.bell", lambda _: strokes.append(1))
    evening.begin(file, 4, minutes=5)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f4", "space", "plus", "f2")
        await robot.sees("06:00")
        robot.app.heartbeat()
        now.advance(minutes=5, seconds=1)
        await robot.sees("One minute left", "00:59")
        await robot.until(lambda: len(strokes) == 1)
    now.advance(minutes=1)
    async with driving(file) as robot:
        await robot.sees("Time! Heat 1: finish the lap.")
        await robot.until(lambda: len(strokes) == 4)


async def test_a_missed_bell_is_still_explained_after_a_slow_start(file, now, monkeypatch):
    evening.begin(file, 4, minutes=5)
    rounds.seat(file)
    clocks.start(file)
    now.advance(minutes=5, seconds=1)
    show = Frame.show

    async def show_late(frame, name):
        frame.app.heartbeat()
        await show(frame, name)

    monkeypatch.setattr(Frame, "show", show_late)
    async with driving(file) as robot:
        await robot.sees("Time! Heat 1: finish the lap.")


async def test_the_clock_shows_the_ante_as_it_doubles(file, now):
    evening.begin(file, 4, ante_doubles=5)
    rounds.seat(file)
    clocks.start(file)
    async with driving(file) as robot:
        await robot.press("f4")
        now.advance(minutes=10)
        await robot.sees("Ante 4, shin pays 4")


async def test_a_running_clock_is_reset_only_after_asking(file, now):
    evening.begin(file, 4)
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f4", "space")
        now.advance(minutes=5)
        await robot.click("Reset")
        await robot.sees("Undo cannot bring its time back")
        assert evening.division(file).latest.clock.elapsed(now()) == 300
        await robot.press("enter")
    assert evening.division(file).latest.clock.elapsed(now()) == 0
