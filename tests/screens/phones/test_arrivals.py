from tests import evening
from tests.robot import driving
from tests.screens.phones.support import call, code, saved, seat, send
from tournament.service.people.registration import Details
from tournament.service.phones import door
from tournament.service.play import rounds
from tournament.service.play.hall import Presence


async def test_the_sheet_does_not_turn_and_half_typed_numbers_stay(file):
    seat(file, 36)
    async with driving(file) as robot:
        await robot.press("f5")
        send(file, 1, 20, 7, 3)
        await robot.sees("1/12 in", "Table 1 · saved")
        await robot.enter([3, 10, 10, 10, 0])
        await robot.sees("Heat 1 · Table 2")
        await robot.type("1")
        send(file, 2, 20, 7, 3)
        await robot.sees("3/12 in")
        await robot.type("2\n1")
        send(file, 12, 20, 7, 3)
        await robot.sees("Table 12 now has a result")
        await robot.enter([4, 13, 3, 0])
    assert saved(file, 12) == [14, 13, 3]


async def test_the_cursor_stays_in_an_empty_box_when_that_table_arrives(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter([2])
        send(file, 2, 20, 7, 3)
        await robot.sees("Table 2 now has a result", "▸ 1")
        buttons = robot.rows[-3]
        send(file, 1, 1, 2, 3)
        await robot.sees("Inbox 1", "Save")
        assert robot.rows[-3] == buttons


async def test_the_door_moves_no_cursor_and_opens_no_question(file):
    evening.begin(file, 3)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.type("Miriam")
        await robot.press("down")
        await robot.sees("Enter: Add Miriam")
        door.add_walk_in(file, code(file, None), "a", Details("Miriam Katz"))
        door.add_walk_in(file, code(file, None), "b", Details("דוד לוי"))
        await robot.sees("5 of 5 here", "Miriam Katz", "Enter: Add Miriam")
        robot.app.heartbeat()
        await robot.settle()
        assert robot.app.screen is robot.app.frame


async def test_homes_cursor_stays_on_its_notice(file):
    seat(file)
    send(file, 1, 20, 7, 3)
    async with driving(file) as robot:
        await robot.press("tab", "down")
        call(file, 2)
        await robot.sees("1 item waits")
        await robot.press("enter")
        await robot.until(lambda: len(evening.division(file).rounds) == 2)


async def test_many_results_cost_one_reload(file, monkeypatch):
    seat(file)
    async with driving(file) as robot:
        reloads, reload = [], robot.app.reload
        monkeypatch.setattr(robot.app, "reload", lambda: reloads.append(reload()))
        for table in (1, 2, 3):
            send(file, table, 20, 7, 3)
        await robot.sees("3/3 in")
        assert len(reloads) == 1


async def test_a_tie_is_pointed_out_and_not_popped_up(file):
    seat(file, 18, heats=1, qualifiers=9)
    evening.save_all(file)
    rounds.seat(file)
    async with driving(file) as robot:
        send(file, 2, 20, 5, 5)
        await robot.sees("A tie at table 2", "Hold the spin-off")
        assert robot.app.screen is robot.app.frame


async def test_undo_asks_before_taking_back_a_phones_result(file):
    seat(file)
    send(file, 1, 20, 7, 3)
    async with driving(file) as robot:
        await robot.sees("Ctrl+Z Undo a phone's")
        await robot.press("ctrl+z", "ctrl+z", "enter")
        assert saved(file, 1)
        await robot.press("ctrl+z")
        send(file, 2, 20, 7, 3)
        await robot.press("down", "enter")
        assert saved(file, 1)
        assert saved(file, 2)
        await robot.press("ctrl+z", "down", "enter")
    assert saved(file, 2) is None


async def test_69_tables_are_seen_at_a_glance(file):
    seat(file, [f"Pupil {number}" for number in range(138)], table_size=2)
    send(file, 1, 15, 5)
    send(file, 2, 1, 5)
    async with driving(file) as robot:
        robot.app.presence = Presence(1, frozenset({69}))
        await robot.press("f5")
        await robot.sees("Still to come: 68", " 1✓  2!  3 ", "69•", "• has a phone")
        await robot.click("69•")
        await robot.sees("Heat 1 · Table 69")


async def test_the_cursor_stays_on_its_seat_among_the_tables(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f3")
        await robot.type(evening.entrant(file, evening.seating(file)[1][0]).name)
        await robot.press("down")
        send(file, 3, 20, 7, 3)
        await robot.sees("1/3 in")
        await robot.press("enter")
        await robot.sees(f"╭─ {evening.entrant(file, evening.seating(file)[1][1]).name}")
