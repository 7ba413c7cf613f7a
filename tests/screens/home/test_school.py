import re

from tests import evening
from tests.robot import driving
from tournament.core.formats import format_of
from tournament.core.formats.classes import classes_to_play
from tournament.service.people import classrooms, players
from tournament.service.people.registration import Details
from tournament.service.play import rounds
from tournament.service.setup import divisions
from tournament.service.setup.settings import change_settings


def school(file, **sizes):
    evening.begin(file)
    change_settings(file, {"heats_by": "class", "heats": 1, "qualifiers": 2})
    divisions.add(file, "Lower", "K-2")
    divisions.add(file, "Upper", "3-5")
    for name, size in sizes.items():
        for letter in "abcdefgh"[:size]:
            players.add(file, Details(f"{letter} {name}", grade=name[1], class_name=name[1:]))
    players.set_all_present(file, False)


def record_all(file):
    for placed in list(file.event().tables()):
        if not placed.table.recorded:
            evening.save(file, placed)


def play_next_class(file):
    one = classes_to_play(file.event().divisions)[0]
    classrooms.check_in_and_seat(file, one.division.id, one.pupils + one.guests)
    record_all(file)


async def test_the_gold_button_seats_the_next_class_in_any_division(file):
    school(file, c1A=4, c1B=1, c3A=4)
    play_next_class(file)
    assert len(evening.division(file, "Lower").latest.seats) == 5
    async with driving(file) as robot:
        await robot.sees("1 class has yet to play: 3A.")
        await robot.press("enter")
        await robot.sees("Class 3A", "Go on without them")
        await robot.press("enter")
        await robot.sees("a c3A")
    assert len(evening.division(file, "Upper").latest.seats) == 4


async def test_a_class_is_seated_while_another_plays_the_first_of_two_heats(file):
    school(file, c1A=4, c1B=4, c2A=4)
    lower = evening.division(file, "Lower")
    change_settings(file, {"heats": 2}, lower.id)
    classrooms.check_in_and_seat(file, lower.id, classes_to_play([lower])[0].pupils)
    async with driving(file) as robot:
        await robot.sees("2 classes have not played: 1B and 2A.")
        await robot.click("Seat a class")
        await robot.press("enter")
        await robot.sees("a c1B")
        await robot.command("Seat a class")
        await robot.press("enter")
        await robot.sees("a c2A")
    (heat,) = evening.division(file, "Lower").rounds
    assert [table.class_name for table in heat.tables] == ["1A", "1B", "2A"]


async def test_the_roll_is_called_once(file):
    school(file, c1A=4, c1B=4)
    play_next_class(file)
    play_next_class(file)
    async with driving(file) as robot:
        await robot.command("Call the roll")
        await robot.click("Go on")
        await robot.sees("The roll has been called")
        await robot.press("enter")
        await robot.sees("Table 1")
    assert evening.division(file, "Lower").latest.stage.final


def test_places_do_not_shift_when_the_next_class_checks_in(file):
    school(file, c1A=8, c1B=4, c2A=4)
    change_settings(file, {"qualifiers": 3})
    play_next_class(file)
    play_next_class(file)
    before = format_of(evening.division(file, "Lower")).order()
    players.set_all_present(file, True)
    assert format_of(evening.division(file, "Lower")).order() == before


def test_the_second_days_tables_have_no_gaps(file):
    school(file, c1A=4, c1B=4, c3A=4, c3B=4)
    for _ in range(4):
        play_next_class(file)
    rounds.seat(file)
    assert [[t.number for t in one.latest.tables] for one in file.event().divisions] == [[1], [2]]


def test_the_last_class_to_be_seated_is_told_of_a_pupil_left_alone(file):
    school(file, c1A=4, c1B=1, c2A=4)
    for first, warned in ((1, False), (6, True)):
        players.set_present(file, evening.entrants(file, *range(first, first + 4)), True)
        notes = rounds.seat(file, evening.division(file, "Lower").id).notes
        assert any("not checked in: a c1B" in note for note in notes) == warned
    players.set_present(file, evening.entrants(file, 5), True)
    rounds.seat(file, evening.division(file, "Lower").id)
    assert len(evening.division(file, "Lower").latest.seats) == 9


async def test_going_on_without_a_class_is_asked_once(file):
    school(file, c1A=4, c1B=4, c2A=4)
    play_next_class(file)
    play_next_class(file)
    players.set_all_present(file, False)
    async with driving(file) as robot:
        await robot.press("enter")
        await robot.click("Go on without them")
        await robot.sees("Roll call")
        await robot.click("All")
        await robot.click("Go on")
        await robot.sees("The roll has been called", "Seat the final")


def test_the_rounds_to_come_are_the_same_when_everyone_has_gone_home(file):
    school(file, c1A=4, c1B=4)
    play_next_class(file)
    before = format_of(evening.division(file, "Lower")).rounds_to_come()
    players.set_all_present(file, False)
    assert format_of(evening.division(file, "Lower")).rounds_to_come() == before


async def test_a_crowned_division_leads_on_to_the_next(file):
    school(file, c1A=4, c3A=4)
    play_next_class(file)
    play_next_class(file)
    evening.play_out(file, name="Lower")
    players.set_all_present(file, False)
    async with driving(file) as robot:
        robot.app.choose_division(evening.division(file, "Lower").id)
        await robot.click("Go on to Upper")
        await robot.sees("The classes have played", "Call the roll")


async def test_between_one_classs_heats_another_can_be_seated_and_is_in_view(file):
    school(file, c1A=8, c1B=8, c2A=8, c2B=4)
    change_settings(file, {"heats": 2, "table_size": 2})
    play_next_class(file)
    async with driving(file) as robot:
        await robot.sees("Heat 1      3 classes to go", "Is another class ready first?")
        await robot.click("Seat a class")
        await robot.click("Class 2B")
        await robot.sees("a c2B", "b c2B", "c c2B", "d c2B")


async def test_the_roll_call_shows_who_takes_an_empty_seat(file):
    evening.begin(file, 4, heats=1, qualifiers=2)
    evening.play_round(file, {1: 20, 2: 12, 3: 6, 4: 2})

    def roles(robot):
        rows = (
            next(row for row in robot.rows if f"]  {name}" in row) for name in evening.NAMES[:4]
        )
        return [re.search("goes on|reserve|not here", row)[0] for row in rows]

    async with driving(file) as robot:
        await robot.press("enter")
        assert roles(robot) == ["goes on", "goes on", "reserve", "reserve"]
        await robot.press("space")
        assert roles(robot) == ["not here", "goes on", "goes on", "reserve"]


async def test_the_gold_button_enters_players_in_a_second_contest_that_has_none(file):
    evening.begin(file, 3)
    divisions.add(file, "Spin", chosen={"scoring": "seconds"})
    async with driving(file) as robot:
        await robot.press("ctrl+n")
        await robot.sees("Enter the players")
        await robot.press("enter", "enter")
    assert len(evening.division(file, "Spin").entrants) == 3


async def test_the_gold_button_makes_teams_when_they_are_all_that_is_missing(file):
    evening.begin(file, 4, team_size=2)
    async with driving(file) as robot:
        await robot.sees("Make teams   (Enter)")
        await robot.press("enter")
        await robot.click("At random")
        await robot.sees("All 2 teams are here")
