import pytest

from tests import evening
from tests.robot import driving
from tests.screens.players.support import names
from tournament.service.people import champions, players
from tournament.service.play import rounds
from tournament.service.setup import divisions
from tournament.service.setup.preferences import prefer


async def test_an_empty_name_is_refused_beside_its_field(file):
    async with driving(file) as robot:
        await robot.press("enter")
        await robot.sees("The name is empty")
    assert file.find(None) is None


@pytest.mark.parametrize("name", ["Sam [/] Levi", "Dov [bold]jr", "Ari $1 [@click=app.quit]"])
async def test_a_name_that_looks_like_markup_is_shown_as_typed_everywhere(file, name):
    evening.begin(file, 2, heats=0)
    async with driving(file, (120, 40)) as robot:
        await robot.press("f2")
        await robot.enter([name])
        await robot.press("down", "enter")
        await robot.sees(f"─ {name} ─")
        await robot.press("escape")
        evening.play_out(file, {3: 20})
        for key in ("escape", "f3", "f5", "f6", "f7"):
            await robot.press(key)
            await robot.until(lambda: name in "\n".join(robot.rows[2:-2]))


async def test_enter_checks_in_the_match_and_forgives_a_typo(file):
    evening.begin(file, ["Miriam Adler", "José Benítez", "Noam Peretz"])
    players.set_all_present(file, False)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter(["benitez jose", "Miriem"])
    assert names(file) == [("Miriam Adler", True), ("José Benítez", True), ("Noam Peretz", False)]


@pytest.fixture
def expected(file):
    evening.begin(file, ["Eli Shapiro", "Noah Goldberg", "Tova Katz"])
    players.set_all_present(file, False)
    return file


def here(file):
    return [name for name, present in names(file) if present]


@pytest.mark.parametrize(
    ("typed", "keys", "arrived"),
    [
        ("Eli Shapira", ["down", "enter"], ["Eli Shapiro"]),
        ("Noah Gold", ["down", "down", "enter"], ["Noah Gold"]),
        ("Noah Gold", ["escape"], []),
    ],
)
async def test_a_whole_name_that_is_nearly_a_players_is_asked_about(expected, typed, keys, arrived):
    async with driving(expected) as robot:
        await robot.press("f2")
        await robot.enter([typed])
        await robot.sees(f"{typed}: same person, or new?", f"Not checked in yet: {typed}")
        assert here(expected) == []
        await robot.press(*keys)
        await robot.sees("Tova Katz")
        assert (f"{typed} was not added" in robot.screen) == (keys == ["escape"])
    assert here(expected) == arrived


async def test_keys_typed_ahead_are_not_lost_and_answer_no_question(expected):
    async with driving(expected) as robot:
        await robot.press("f2")
        await robot.enter(["Eli Shapira", "", "Noah Gold", "tov ka", "", "Gil Baum", ""])
        await robot.sees("Not checked in yet: Eli Shapira and Noah Gold")
        assert here(expected) == ["Tova Katz", "Gil Baum"]
        await robot.press("down", "enter", "enter")
        await robot.sees("Not checked in yet: Noah Gold")
    assert here(expected) == ["Eli Shapiro", "Tova Katz", "Gil Baum"]


async def test_a_namesake_is_added_only_on_purpose(file):
    evening.begin(file, ["David Cohen"])
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.type("David Cohen")
        await robot.sees("Enter: Options for David Cohen")
        await robot.press("down", "enter")
        await robot.enter(["4B"])
    assert names(file) == [("David Cohen (#1)", True), ("David Cohen (4B)", True)]


async def test_part_of_a_name_finds_someone_from_an_earlier_year(file):
    champions.add(file, [("5786", "Miriam Katz")])
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter(["miri"])
        await robot.sees("♛ Miriam Katz", "1 of 1 here")


async def test_a_bad_age_keeps_the_form_open_with_what_was_typed(file):
    evening.begin(file, 1)
    async with driving(file) as robot:
        await robot.press("f2", "enter", "enter", "down")
        await robot.type("3rd")
        await robot.press("down", "down", "down")
        await robot.enter(["ten"])
        await robot.sees("The age must be a whole number", "3rd")
        await robot.press("backspace", "backspace", "backspace")
        await robot.enter([9])
    member = file.event().entrant(1).members[0]
    assert (member.grade, member.age) == ("3", 9)


async def test_a_latecomer_is_offered_the_smallest_table(file):
    evening.begin(file, 11)
    rounds.seat(file)
    smallest = min(evening.seating(file).items(), key=lambda table: len(table[1]))[0]
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter(["Lev Tardy"])
        await robot.click(f"Seat at table {smallest}")
    assert evening.seating(file)[smallest][-1] == 12


async def test_a_near_match_is_asked_about_and_brings_the_crown(file):
    champions.add(file, [("5785", "David Cohen")])
    evening.begin(file)
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter(["Dovid Cohen"])
        await robot.sees("Is Dovid Cohen the David Cohen who won in 5785?")
        await robot.press("enter")
        await robot.sees("♛ Dovid Cohen")


async def test_hebrew_is_asked_about_once_and_drawn_for_this_terminal(file):
    evening.begin(file, ["שרה לוי"])
    async with driving(file) as robot:
        await robot.sees("Which word reads")
        await robot.press("down", "enter", "f2")
        await robot.sees("\u200eשרה לוי\u200e")
    prefer(file, "hebrew", "app")
    async with driving(file) as robot:
        await robot.press("f2")
        robot.app.heartbeat()
        await robot.settle()
        assert "יול הרש" in robot.screen
        assert "Which word reads" not in robot.screen


async def test_an_enter_too_many_loses_no_arrival(file):
    evening.begin(file)
    arrivals = ["Avi Cohen", "Bella Roth", "Caleb Levy"]
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter([arrivals[0], "", *arrivals[1:]])
        await robot.sees("Type the next name")
    assert here(file) == arrivals


async def test_names_typed_into_a_menu_by_mistake_choose_nothing(file):
    evening.begin(file, ["Avi Cohen"])
    async with driving(file) as robot:
        await robot.press("f2", "enter")
        await robot.enter(["Bella Roth", "Caleb Levy"])
        await robot.sees("Choose with ↓ first")
        await robot.enter(["check o"])
    assert names(file) == [("Avi Cohen", False)]


async def test_the_start_of_a_name_is_never_added_beside_its_owner(file):
    evening.begin(file, ["Ruth Gold"])
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.type("Ruth G")
        await robot.sees("Enter: Options for Ruth Gold")


async def test_a_walk_ins_form_starts_at_what_is_missing(file):
    evening.begin(file)
    divisions.add(file, "Juniors", "K-2")
    divisions.add(file, "Seniors", "3-5")
    async with driving(file) as robot:
        await robot.press("f2")
        await robot.enter(["Mia Walker"])
        await robot.enter([2])
        await robot.sees("Type the next name")
    assert [e.name for e in evening.division(file, "Juniors").entrants] == ["Mia Walker"]
