"""Makes docs/pictures/helper.png. Run it with: python -m tests.web.card_picture"""

from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.web.browser import chromium
from tests.web.evening import Evening, names
from tests.web.phone import SIZE, Phone
from tournament.service.phones import cards
from tournament.service.play import clocks, rounds
from tournament.web.server import HallServer

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "helper.png"
GAP = 24


def screens(evening: Evening, phone: Phone) -> list[bytes]:
    phone.scan(next(card for card in cards.enough(evening.file) if card.table == 3))
    evening.start_clock(seconds_ago=437)
    phone.shows("Spin!")
    playing = phone.page.screenshot()
    clocks.stop(evening.file)
    phone.shows("Finish the lap")
    phone.type(17, 6, 0, 14, 3)
    counting = phone.page.screenshot()
    phone.tap("Send")
    rounds.seat(evening.file, ahead=True)
    phone.shows("Saved")
    phone.shows("Where each player goes")
    return [playing, counting, phone.page.screenshot()]


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        evening = Evening(Path(folder) / "picture.db", results_by="phones", table_size=4)
        with closing(evening.file):
            evening.register(names(24))
            rounds.seat(evening.file)
            server = HallServer(evening.file.path, None, port=None, lan=False)
            shots = screens(evening, Phone(browser.new_page(), server.start()[0]))
            server.stop()
    step = SIZE["width"] + GAP
    picture = Image.new("RGBA", (step * len(shots) - GAP, SIZE["height"]))
    for index, shot in enumerate(shots):
        picture.paste(Image.open(BytesIO(shot)), (index * step, 0))
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
