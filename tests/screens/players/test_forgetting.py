from tests import evening
from tests.evening import begin, entrant
from tests.robot import driving
from tournament.service.files import backups
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import rounds


async def test_a_removed_child_is_forgotten_with_the_ticked_text_and_the_backups(file):
    begin(file, ["Israel"])
    for name, family in (("Dan", "Ben-Israel"), ("Eli", "Israel’s cousins")):
        players.add(file, Details(name, family))
    old = file.database.back_up_automatically("by hand", file.now())
    players.remove(file, entrant(file, 1))
    async with driving(file) as robot:
        await robot.command("Forget a person")
        await robot.click("removed")
        await robot.click("Israel’s cousins")
        await robot.press("enter")
        await robot.click("Erase them")
        await robot.click("Delete them")
        await robot.sees("Not finished", "the family “Ben-Israel”")
    assert [e.family for e in file.event().entrants] == ["Ben-Israel", "(forgotten)’s cousins"]
    assert old not in backups.automatic_backups(file.path)


async def test_forgetting_asks_first_and_offers_to_clear_the_backups(file):
    evening.begin(file, 2)
    rounds.seat(file)
    async with driving(file) as robot:
        for keys in (["enter"], ["down", "enter"]):
            assert file.event().entrant(1).name == "Miriam Adler"
            await robot.press("f2", "enter", "end", "enter", *keys)
        await robot.click("Delete them")
    for path in (file.path, *backups.automatic_backups(file.path)):
        assert b"Miriam" not in path.read_bytes()
