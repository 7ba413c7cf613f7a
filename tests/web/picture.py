"""Makes docs/pictures/hall.png. Run it with: python -m tests.web.picture"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.web.browser import chromium
from tests.web.evening import Evening, names
from tournament.service.play import rounds
from tournament.service.setup import divisions
from tournament.web.server import HallServer

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "hall.png"


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        evening = Evening(Path(folder) / "picture.db")
        for name, players in (("Juniors", names(18)), ("Seniors", names(36)[18:])):
            divisions.add(evening.file, name)
            evening.register(players, name)
        with closing(evening.file):
            rounds.seat(evening.file)
            evening.play("Seniors")
            leader = evening.state()["divisions"][1]["standings"]["rows"][0]
            evening.crown_last_year(leader["name"], "Seniors")
            evening.start_clock(seconds_ago=437, division="Juniors")
        server = HallServer(evening.file.path, None, port=None, lan=False)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(server.start()[0])
        page.locator(".digits").click()
        page.locator("#sound").wait_for(state="hidden")
        page.screenshot(path=PICTURE)
        server.stop()


if __name__ == "__main__":
    main()
