"""Makes the manual's pictures from the real app: python -m tests.screens.pictures"""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.evening import FakeClock
from tests.robot import driving
from tests.screens.scenes import SCENES
from tournament.service.desk import Desk

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
IN_THE_MANUAL = ("welcome", "home", "players", "tables", "clock", "results", "live", "standings")


async def picture(name: str, desk: Desk) -> str:
    SCENES[name].prepare(desk)
    async with driving(desk) as robot:
        await SCENES[name].play(robot)
        # Without the web font, so that the picture fetches nothing.
        return re.sub(r"@font-face \{.*?\}", "", robot.app.export_screenshot(), flags=re.DOTALL)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for name in IN_THE_MANUAL:
            desk = Desk(Path(scratch) / f"{name}.db", FakeClock())
            (FOLDER / f"{name}.svg").write_text(asyncio.run(picture(name, desk)), encoding="utf-8")
            desk.close()
