from tests import evening
from tests.robot import driving


async def test_the_signer_is_set_from_the_print_dialog_after_the_crowning(file):
    evening.begin(file, 3, heats=0)
    evening.play_out(file)
    async with driving(file) as robot:
        await robot.command("Print the certificates")
        await robot.click("Wording and logo")
        await robot.click("Wording and signer")
        await robot.press("down")
        await robot.enter(["Dr McKay"])
        await robot.sees("Print (Enter)")
    assert evening.division(file).settings.signer == "Dr McKay"
