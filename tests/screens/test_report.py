from screens.text import Terminal, paragraphs
from tests import evening
from tests.robot import driving
from tournament.views.report import report


async def test_home_offers_the_report_to_copy_and_to_save(file, tmp_path, monkeypatch):
    monkeypatch.setattr("screens.dialogs.files.user_documents_path", lambda: tmp_path)
    evening.begin(file, 3, heats=0)
    evening.play_out(file)
    text = report(file.event()).text
    async with driving(file) as robot:
        await robot.sees("Print what to say")
        await robot.click("See the report")
        await robot.sees("3 players took")
        await robot.press("enter")
        await robot.sees("If nothing comes")
        assert robot.app.clipboard == text
        await robot.click(" Save as text  ")
        await robot.sees("Dreidel report 5787.txt")
        await robot.press("enter")
        await robot.sees("Saved")
    assert (tmp_path / "Dreidel report 5787.txt").read_text("utf-8-sig") == f"{text}\n"


def test_hebrew_prose_reads_down_from_the_right_round_a_latin_name(monkeypatch):
    monkeypatch.setattr(Terminal, "reorders", False)
    shown = paragraphs("אב \u2068Al (4B)\u2069 גד הוז.", 16, mirrored=True)
    assert shown.plain.split("\n") == ["   דג Al\xa0(4B) בא", "            .זוה"]
