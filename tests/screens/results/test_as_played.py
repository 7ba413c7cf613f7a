from tests import evening
from tests.robot import driving
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import rounds

PUPILS = [
    "Miriam Adler", "Noam Peretz", "Talia Roth", "Ari Gold", "Eli Stern", "Shoshana Katz",
    "Yosef Shapiro", "Dan Levi", "Dana Weiss", "Devorah Klein", "Noa Baum", "Rivka Fox",
]  # fmt: skip


def seat(file, **chosen):
    evening.begin(file, PUPILS, **{"table_size": 4, **chosen})
    rounds.seat(file)


def scores(file, table, heat=1):
    division = evening.division(file)
    found = division.rounds[heat - 1].table(table)
    return {division.by_id[seat.entrant_id].number: seat.score for seat in found.seats}


async def test_a_sheet_of_seven_takes_about_fifty_keys_and_the_next_may_follow_at_once(file):
    seat(file)
    seven = "p\n\nmi\n12\nnoam\n8\nta\n15\nar\n0\nel\n9\nsho\n11\nyo\n13\n\n2\n"
    five = "p\n9\n8\n10\n9\n10\n10\n10\n11\n10\n12\na\n\n0\n"
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.type(seven + five)
        await robot.sees("Save table 9")
    assert len(seven) <= 50
    assert scores(file, 1) == {1: 12, 2: 8, 3: 15, 4: 0, 5: 9, 6: 11, 7: 13}
    assert scores(file, 9) == {8: 10, 9: 10, 10: 10, 11: 10, 12: 0}
    assert list(evening.seating(file)) == [1, 9]


async def test_an_ambiguous_start_shows_the_choices_and_a_counted_name_is_refused(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.type("p\n7\nda\n")
        await robot.sees("Which “da”?", "Dan Levi", "Dana Weiss")
        await robot.press("down", "enter")
        await robot.type("10\nmi\n10\n\n0\np\n8\ndan l\n")
        await robot.sees("Dan Levi already has a count at table")
        await robot.press("delete")
        await robot.type("dan\n")
        await robot.sees("Which “dan”?")
        await robot.press("delete")
        await robot.type("da\n10\nri\n9\n\n0\n")
        await robot.sees("1 short")
        await robot.type("e")
    assert (scores(file, 7), scores(file, 8)) == ({8: 10, 1: 10}, {9: 10, 12: 9})


async def test_a_name_can_be_changed_or_struck_out_in_a_heat_that_was_never_drawn(file):
    seat(file, heats=2)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.type("p2\n1\nmi\n5\nta\n7\nri\n15\n")
        await robot.press("up", "up", "left", "delete", "up", "left")
        await robot.type("yo\n\n\n0\n")
    assert scores(file, 1, heat=2) == {1: 5, 7: 15}


async def test_a_saved_table_is_replaced_only_when_the_desk_agrees(file):
    seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.type("p\n7\nmi\n10\nta\n10\n\n0\np\n7\nmi\n5\nri\n15\n\n0\n")
        await robot.sees("Table 7 has a result")
        assert scores(file, 7) == {1: 10, 3: 10}
        await robot.click("Replace it")
    assert scores(file, 7) == {1: 5, 12: 15}


async def test_the_gold_button_leads_to_those_on_no_sheet(file):
    seat(file, heats=1)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.enter(["p", 1, *(key for n in range(1, 10) for key in (n, 10)), "", 0])
        await robot.enter(["p", 2, 10, 10, 11, 10, "", 0])
        await robot.sees("On no sheet: 1", "Rivka Fox")
        await robot.press("escape")
        await robot.sees("Rivka Fox")
        await robot.press("enter")
        await robot.click("Mark absent")
    assert evening.division(file).strays == []


async def test_pupils_of_the_sheets_class_come_first(file):
    evening.begin(file, heats_by="class")
    for name in ("Ari Gold", "Eli Stern", "Noam Roth"):
        players.add(file, Details(name, class_name="3A"))
    for name in ("Ariel Fox", "Elisha Katz"):
        players.add(file, Details(name, class_name="3B"))
    rounds.seat(file)
    async with driving(file) as robot:
        await robot.press("f5")
        await robot.type("p\n9\nnoam\n10\nar\n12\nel\n8\n\n0\n")
    assert scores(file, 9) == {3: 10, 1: 12, 2: 8}
