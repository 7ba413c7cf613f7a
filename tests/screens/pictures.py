"""Makes the manual's pictures from the real app: python -m tests.screens.pictures"""

import asyncio
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.evening import FakeClock
from tests.robot import driving
from tests.screens.scenes import SCENES
from tests.web.browser import chromium
from tournament.service.tournament_file import TournamentFile

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
IN_THE_MANUAL = ("welcome", "home", "players", "tables", "clock", "results", "live", "standings")


async def picture(name: str, file: TournamentFile) -> str:
    SCENES[name].prepare(file)
    async with driving(file) as robot:
        await SCENES[name].play(robot)
        # Without the web font, so that nothing is fetched.
        return re.sub(r"@font-face \{.*?\}", "", robot.app.export_screenshot(), flags=re.DOTALL)


if __name__ == "__main__":
    os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # Or a warning about sleep may cover the clock.
    drawn = {}
    with TemporaryDirectory() as scratch:
        for name in IN_THE_MANUAL:
            file = TournamentFile(Path(scratch) / f"{name}.db", FakeClock())
            drawn[name] = asyncio.run(picture(name, file))
            file.close()
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1010, "height": 700})
        for name, svg in drawn.items():
            page.set_content(svg)
            page.locator("svg").screenshot(path=FOLDER / f"{name}.png", omit_background=True)
