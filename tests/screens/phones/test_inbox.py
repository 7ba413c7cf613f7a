from tests import evening
from tests.robot import driving
from tests.screens.phones.support import call, saved, seat, send
from tournament.service.phones import inbox
from tournament.service.phones.waiting import in_the_inbox
from tournament.service.play import finishing


async def test_a_plain_party_meets_no_phones(file):
    seat(file, results_by="desk")
    async with driving(file) as robot:
        for key in ("escape", "f2", "f3", "f5", "f6"):
            await robot.press(key)
            assert not {"phone", "phones", "inbox"} & set(robot.screen.lower().split())


async def test_the_gold_button_leads_to_wrong_sums_and_one_key_settles_each(file):
    seat(file)
    send(file, 1, 20, 5, 3)
    send(file, 2, 20, 10, 3)
    send(file, 3, 1, 2, 3)
    async with driving(file) as robot:
        await robot.sees("Open the inbox   (Enter)", "Inbox 3")
        await robot.press("enter")
        await robot.sees("2 short", "28 of 30 counted", "Accept as eaten or lost (A)")
        await robot.press("a", "a", "d")
        await robot.sees("Nothing is waiting")
    reasons = [table.reason for table in evening.division(file).latest.tables]
    assert reasons == ["eaten or lost", "as counted at the table", None]
    assert saved(file, 3) is None


async def test_a_call_shows_on_every_screen_and_is_answered_by_mouse(file):
    seat(file)
    async with driving(file) as robot:
        call(file, 2)
        for key in ("f2", "f4", "f8"):
            await robot.press(key)
            await robot.sees("Call! Inbox 1")
        await robot.click("Inbox 1")
        await robot.sees("Table 2", "Needs a ruling")
        await robot.click("Answered")
        await robot.sees("Nothing is waiting")


async def test_the_key_never_lands_on_an_item_that_was_not_chosen(file):
    seat(file)
    send(file, 2, 1, 2, 3)
    send(file, 3, 4, 5, 6)
    async with driving(file) as robot:
        await robot.press("ctrl+t", "down")
        send(file, 1, 7, 8, 9)
        inbox.dismiss(file, in_the_inbox(file, file.event())[0])
        await robot.until(lambda: "Table 1" in robot.screen and "Table 2" not in robot.screen)
        await robot.sees("▸Table 3")
        inbox.dismiss(file, in_the_inbox(file, file.event())[0])
        await robot.sees("Choose one")
        await robot.press("a")
        assert saved(file, 1) is None
        await robot.press("down", "a")
    assert saved(file, 1) == [7, 8, 9]


async def test_a_correction_is_pointed_out_at_the_cut_and_asks_about_reseating(file):
    seat(file, 6, heats=1, qualifiers=2)
    send(file, 1, 20, 7, 3)
    send(file, 2, 21, 6, 3)
    send(file, 1, 7, 20, 3)
    async with driving(file) as robot:
        await robot.press("enter")
        await robot.sees("Before the draw", "could change this: table 1")
        await robot.press("down", "enter")
        await robot.sees("Roll call")
        await robot.press("enter")
        await robot.sees("Final")
        await robot.press("ctrl+t")
        await robot.sees(" differs")
        await robot.press("a")
        await robot.sees("This changes who plays")
        await robot.press("enter")
        await robot.sees("seated again")
    division = evening.division(file)
    assert division.rounds[0].table(1).line_up[1] in division.latest.seats


async def test_crowning_points_out_the_inbox_and_accepting_later_offers_to_reopen(file):
    seat(file, 3, heats=1, qualifiers=0)
    evening.save_all(file)
    send(file, 1, 3, 7, 20)
    async with driving(file) as robot:
        await robot.press("enter")
        await robot.sees("Before the crowning")
        await robot.press("enter")
        await robot.sees("Inbox: 1")
        assert not evening.division(file).finished
        finishing.finish(file)
        await robot.until(lambda: robot.app.division.finished)
        await robot.press("a")
        await robot.sees("Reopen to correct it?")
        await robot.press("enter")
    assert saved(file, 1) == [3, 7, 20]


async def test_undo_works_without_leaving_the_inbox(file):
    seat(file)
    send(file, 1, 20, 5, 3)
    async with driving(file) as robot:
        await robot.press("ctrl+t", "a")
        assert saved(file, 1) is not None
        await robot.press("ctrl+z")
        await robot.sees("Undone")
    assert saved(file, 1) is None
