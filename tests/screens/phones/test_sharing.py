import pytest
import zxingcpp
from PIL import Image

from tests import evening
from tests.robot import driving
from tests.screens.phones.support import code, seat
from tournament.core.errors import DreidelError
from tournament.service.phones import addresses
from tournament.service.play.hall import Presence

HOSTS = ["192.168.100.200", "10.0.0.7"]
BASE = f"http://{HOSTS[0]}:8613"


class Server:
    """Opens no socket. The real one has its own tests."""

    heard = Presence()
    taken = False

    def __init__(self, path, tournament_id, *, port, lan):
        self.port, self.hosts = port, ["127.0.0.1", *(addresses.local_addresses() if lan else ())]

    def start(self):
        if self.taken and not self.port:
            raise DreidelError("Port 8613 is in use.", field="port")
        return [f"http://{host}:{self.port or 8613}/" for host in self.hosts]

    def stop(self):
        pass

    def presence(self):
        return self.heard


@pytest.fixture(autouse=True)
def _on_two_networks(monkeypatch):
    monkeypatch.setattr("tests.robot.make_display", Server)
    monkeypatch.setattr(addresses, "local_addresses", lambda: HOSTS)


def scanned(robot):
    """What a camera reads from the whole window, with each cell twice as tall as it is wide."""
    picture = Image.new("RGB", (80, 48))
    for y, strip in enumerate(robot.app.what_fits()):
        cells = [(letter, segment.style) for segment in strip for letter in segment.text]
        for x, (letter, style) in enumerate(cells):
            lower = style.color if letter == "▄" else style.bgcolor
            picture.putpixel((x, 2 * y), tuple(style.bgcolor.get_truecolor()))
            picture.putpixel((x, 2 * y + 1), tuple(lower.get_truecolor()))
    found = zxingcpp.read_barcodes(picture.resize((480, 288), Image.Resampling.NEAREST))
    return [barcode.text for barcode in found]


async def test_a_large_field_is_led_from_sharing_to_the_cards(file, monkeypatch):
    evening.begin(file, 60)
    async with driving(file) as robot:
        await robot.click("Set up phones")
        await robot.press("enter")
        await robot.sees(BASE, "Waiting", "firewall")
        assert scanned(robot) == [BASE]
        await robot.click("No phone?")
        await robot.sees("Guest wi-fi", "Mobile data", "eight devices")
        await robot.press("escape")
        await robot.click("Address…")
        await robot.click(HOSTS[1])
        assert scanned(robot) == [f"http://{HOSTS[1]}:8613"]
        monkeypatch.setattr(Server, "heard", Presence(1))
        await robot.sees("✓ 1 phone has connected")
        await robot.press("enter", "enter")
        await robot.sees("✓ Results come from phones")
        await robot.press("enter")
        await robot.sees("✓ Cards made", "Done", "✓ Saved")
    assert evening.division(file).settings.results_by == "phones"
    assert addresses.printed_base(file) == f"http://{HOSTS[1]}:8613"


@pytest.mark.parametrize("theme", ["night", "day"])
async def test_a_card_scans_from_the_screen_and_a_lost_one_is_replaced(file, theme):
    seat(file)
    lost = code(file, 2)
    async with driving(file) as robot:
        robot.app.theme = theme
        await robot.click("Share again")
        await robot.sees("Phones can reach this laptop again")
        await robot.command("Show or void")
        await robot.click("Table 2")
        assert scanned(robot) == [f"{BASE}/c/{lost}"]
        await robot.click("Void it")
        await robot.press("enter")
        assert code(file, 2) != lost
        assert scanned(robot) == [f"{BASE}/c/{code(file, 2)}"]


async def test_sharing_again_elsewhere_warns_that_the_cards_will_not_work(file):
    seat(file)
    addresses.note_printed(file, "http://192.168.1.5:8613")
    async with driving(file) as robot:
        await robot.click("Share again")
        await robot.sees("The cards were printed for", "192.168.1.5", "Print the cards")
        await robot.press("escape")
        await robot.sees("The cards were printed for")


async def test_a_taken_port_is_left_only_on_request(file, monkeypatch):
    monkeypatch.setattr(Server, "taken", True)
    seat(file)
    async with driving(file) as robot:
        await robot.click("Share again")
        await robot.sees("The port is in use")
        await robot.enter([8700])
        assert robot.app.hall[0].port == 8700


async def test_setup_and_the_hall_menu_lead_there_and_no_network_is_said(file, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", list)
    evening.begin(file, 4)
    async with driving(file) as robot:
        await robot.press("f8")
        while "▸Results come from" not in robot.screen:
            before = robot.screen
            await robot.press("down")
            assert robot.screen != before
        await robot.press("enter", "down", "enter")
        await robot.click("Start sharing")
        await robot.sees("on no network", "Try again")
        await robot.press("escape", "f9")
        await robot.click("Phones  ")
        await robot.sees("Start sharing")


async def test_a_door_card_alone_is_reason_to_share_again(file):
    evening.begin(file, 4)
    code(file, None)
    async with driving(file) as robot:
        await robot.sees("Share again")
