import pytest

from tests import evening
from tests.robot import driving
from tournament.service import practice
from tournament.service.play import finishing
from tournament.service.setup import tournaments
from tournament.service.setup.kinds import kinds
from tournament.service.setup.years import editions


async def test_a_plan_needs_no_minutes(file):
    async with driving(file) as robot:
        await robot.type("The Adlers")
        await robot.press("down")
        await robot.enter([7])
        await robot.sees("Add the players")
    assert evening.division(file).settings.table_size == 7


async def test_practice_leaves_the_real_file_alone(file):
    before = file.path.read_bytes()
    async with driving(file) as robot:
        await robot.click("Try a practice event")
        await robot.sees("PRACTICE", "Seat heat 2")
        await robot.click("Leave it")
        await robot.sees("Start a tournament")
    assert file.path.read_bytes() == before


async def test_a_choice_opened_and_closed_by_a_double_click_still_takes_keys(file):
    async with driving(file) as robot:
        y = next(y for y, row in enumerate(robot.rows) if "The real thing" in row)
        await robot.click_at(30, y, times=2)
        await robot.press("pageup", "down")
        await robot.sees("The real thing", "A rehearsal")


async def test_a_party_takes_a_name_and_enter(file):
    async with driving(file) as robot:
        await robot.sees(*(kind.title for kind in kinds().values()))
        await robot.enter(["Beth El"])
        await robot.sees("Add the players")
    assert file.event().chosen.keys() == {"random_seed", "for_title"}


@pytest.mark.parametrize(("steps", "key"), enumerate(kinds()))
async def test_each_kind_shows_its_own_fields_and_sets_its_defaults(file, steps, key):
    kind = kinds()[key]
    labels = {"players": "Players", "rank_by": "Rank by", "best_of": "Best of"}
    async with driving(file) as robot:
        await robot.press(*["right"] * steps)
        await robot.sees(kind.about, kind.example, "Start (Enter)")
        assert {k for k, label in labels.items() if label in robot.screen} == {*kind.asks} & {
            *labels
        }
        await robot.enter(["Ours"])
        await robot.sees("Add the players")
    assert kind.chosen.items() <= file.event().chosen.items()


async def test_a_field_of_the_kind_is_checked_and_kept(file):
    async with driving(file) as robot:
        await robot.click("Head to head")
        await robot.type("Staff")
        await robot.press("tab", "tab", "tab", "tab")
        await robot.enter([2])
        await robot.sees("can end level")
        await robot.press("backspace")
        await robot.enter([3])
        await robot.sees("Add the players")
    assert (file.event().name, evening.division(file).settings.best_of) == ("Staff", 3)


async def test_a_second_title_in_one_year_can_become_a_friendly(file):
    evening.begin(file, 2)
    async with driving(file) as robot:
        await robot.command("Start a new tournament")
        await robot.enter(["Again"])
        await robot.sees("is already for the title of 5787")
        assert "Carry on" not in robot.screen
        await robot.press("escape")
        assert len(editions(file)) == 1
        await robot.press("enter")
        await robot.click("Make it a friendly")
        await robot.command("Bring back earlier players")
        await robot.sees("Last time's players")
    file.tournament_id = None
    assert (file.event().name, evening.division(file).settings.for_title) == ("Again", False)


async def test_open_play_crowned_too_soon_is_carried_on(file):
    practice.fill(file, "nights")
    finishing.finish(file)
    async with driving(file) as robot:
        await robot.command("Start a new tournament")
        await robot.press("enter")
        await robot.click("Carry on with it")
        await robot.sees("It is open again")
    assert len(editions(file)) == 1
    assert not evening.division(file).finished


async def test_practice_is_of_the_kind_chosen(file):
    async with driving(file) as robot:
        await robot.click("Booth")
        await robot.click("Try a practice event")
        await robot.sees("PRACTICE")
        assert robot.app.event.name == kinds()["booth"].example


async def test_one_key_takes_more_tokens_and_the_time_is_remembered(file):
    async with driving(file) as robot:
        await robot.type("Ours")
        await robot.press("down", "3", "7", "down", "5", "0")
        await robot.sees("370 tokens", "Use (Ctrl+G)")
        await robot.press("ctrl+g")
        await robot.sees("Undo (Ctrl+G)")
        shown = robot.screen
        await robot.press("enter")
        await robot.sees("Add the players")
        await robot.command("Plan the evening")
        await robot.type("37")
        await robot.sees("50 minutes in all")
    each = evening.division(file).settings.tokens
    assert each > 10
    assert f"{37 * each} tokens" in shown


async def test_the_year_in_the_name_follows_the_date(file):
    tournaments.start(file, "Party 2026")
    async with driving(file) as robot:
        await robot.command("Start a new tournament")
        await robot.sees("Party 2026")
        await robot.press("down", "down", "down")
        await robot.enter(["12/26/2027"])
        await robot.sees("Add the players")
    file.tournament_id = None
    assert (file.event().name, str(file.event().date)) == ("Party 2027", "2027-12-26")


async def test_a_list_pasted_before_there_is_a_tournament_waits_for_it(file):
    async with driving(file) as robot:
        await robot.paste("Ari Stern\nMaya Katz\nNoa Levi")
        await robot.sees("Your list is kept")
        await robot.enter(["Beth El"])
        await robot.sees("3 players: 3 new")
        await robot.click("Import and check in")
        await robot.sees("3 of 3 here")
        await robot.press("enter")
        await robot.sees("Start the clock")
    assert file.event().name == "Beth El"


async def test_a_list_dropped_on_next_years_form_is_for_next_year(file, tmp_path):
    evening.begin(file, 4)
    (roster := tmp_path / "names.txt").write_text("Ari Stern\nMaya Katz", encoding="utf-8")
    async with driving(file) as robot:
        await robot.command("Start a new tournament")
        await robot.paste(str(roster))
        await robot.sees("Your list is kept", "Start a tournament")
    assert len(file.event().entrants) == 4


async def test_a_saved_file_dropped_on_welcome_is_opened(file):
    with practice.practice_file("party") as saved:
        async with driving(file) as robot:
            await robot.paste(str(saved))
            await robot.sees("Seat heat 2")


async def test_a_second_tournament_may_have_been_meant_for_next_year(file):
    tournaments.start(file, "Party 2026")
    this_year = file.event().hebrew_year
    async with driving(file) as robot:
        await robot.command("Start a new tournament")
        await robot.press("enter")
        await robot.click("I meant next year")
        await robot.sees("Party 2027", "next Hanukkah's first night")
        await robot.press("enter")
        await robot.sees("Add the players")
    file.tournament_id = None
    assert (file.event().name, file.event().hebrew_year) == ("Party 2027", this_year + 1)
