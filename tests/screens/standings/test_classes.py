from tests import evening
from tests.robot import driving
from tournament.service.people import players
from tournament.service.people.registration import Details


async def test_a_party_meets_no_classes(file):
    evening.begin(file, 4)
    evening.play_round(file)
    async with driving(file) as robot:
        await robot.press("f6", "right")
        await robot.sees("Standings so far")
        assert "class" not in robot.screen.lower()


async def test_class_against_class_leads_to_each_classs_own_places(file):
    evening.begin(file)
    for name, class_name in zip(evening.NAMES, ["3A", "3A", "3B", "3B"], strict=False):
        players.add(file, Details(name, class_name=class_name))
    evening.play_round(file, {1: 20, 2: 10, 3: 3, 4: 7})
    async with driving(file) as robot:
        await robot.press("f6", "right")
        await robot.sees("In the lead", "15.00", "5.00")
        await robot.press("down", "enter")
        await robot.sees("Class 3B", "1 Ari Adler", "2 Talia Adler")
        assert "Miriam" not in robot.screen
        await robot.click("Everyone")
        await robot.sees("1 Miriam Adler", "3 Ari Adler")
