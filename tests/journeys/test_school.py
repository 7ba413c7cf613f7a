"""A whole school: classroom heats on one day, finals in the gym on the next, and the year after."""

from datetime import date
from random import Random

from tests.evening import cautioned, division, entrants, play_out, save, seated, step
from tournament.core.formats.rounds.cuts import cut_after
from tournament.core.grades import GRADES
from tournament.roster.model import Proposed, Roster
from tournament.service.people import champions, imports, players
from tournament.service.play import rounds
from tournament.service.setup import divisions, tournaments

DIVISIONS = {"Lower": "K-2", "Middle": "3-5", "Upper": "6-8"}
PUPILS = 410
FORMAT = {"heats_by": "class", "heats": 1, "qualifiers": 2, "random_seed": 1}


def school_list(years_on):
    """Pupil 1 starts in grade 2, pupil 2 in grade 3, and so on round grades K to 7."""
    chance, pupils = Random(1), []
    for number in range(1, PUPILS + 1):
        name = " ".join("".join(chance.sample("abdegiklmnorstuz", 6)).title() for _ in range(2))
        grade = GRADES[1 + (number + 1) % 8 + years_on]
        pupils.append(Proposed(name, grade=grade, class_name=grade + "AB"[number // 8 % 2]))
    return Roster(tuple(pupils))


def play_in_classrooms(file, stream):
    pupils = [e.number for e in file.event().entrants if e.class_name.endswith(stream)]
    players.set_present(file, entrants(file, *pupils), True)
    drawn = rounds.seat(file).tables
    event = file.event()
    tables = [event.table(table_id) for table_id in drawn]
    assert len({placed.table.number for placed in tables}) == len(tables)
    for placed in tables:
        classes = {placed.division.by_id[i].class_name for i in placed.table.line_up}
        assert classes == {placed.table.class_name}
        save(file, placed)
    players.set_all_present(file, False)


def call_the_roll(file, name):
    """The last of the qualifiers is off sick. Returns who should play."""
    one = division(file, name)
    cut = cut_after(one, one.latest, one.by_id)
    *qualifiers, sick = (one.by_id[i] for i in cut.going_on)
    reserves = [one.by_id[i] for i in cut.reserves]
    players.call_roll(
        file,
        entrants(file, *[e.number for e in qualifiers + reserves]),
        entrants(file, sick.number),
    )
    stand_in = next(e for e in reserves if e.class_name == sick.class_name)
    return {e.number for e in (*qualifiers, stand_in)}


def test_three_divisions_crown_three_champions_who_are_seeded_next_year(file, now):
    tournaments.start(file, "School Spin", date(2026, 12, 7), FORMAT)
    for name, grades in DIVISIONS.items():
        divisions.add(file, name, grades)
    assert len(imports.take(file, school_list(0), check_in=False).numbers) == PUPILS

    play_in_classrooms(file, "A")
    assert "not played: 1B, 2B and KB" in cautioned(file, "Lower")[0]
    play_in_classrooms(file, "B")

    now.advance(days=1)
    assert [step(file, name).action for name in DIVISIONS] == ["check-in"] * 3
    expected = {name: call_the_roll(file, name) for name in DIVISIONS}
    rounds.seat(file)
    assert {name: seated(file, name=name) for name in DIVISIONS} == expected
    for name in DIVISIONS:
        play_out(file, name=name)
    lower, middle, upper = (division(file, name).champion.number for name in DIVISIONS)
    assert (lower, middle, upper) == (1, 2, 5)
    assert [honour.division for honour in champions.roll(file)] == list(DIVISIONS)
    assert all(entrant.place for entrant in file.event().entrants)

    tournaments.start(file, "School Spin", date(2027, 12, 27), like=file.event().id)
    imports.take(file, school_list(1), check_in=True)
    event = file.event()
    assert all(entrant.members[0].returning for entrant in event.entrants)
    assert [
        (event.division(e.division_id).name, e.seed, e.defending)
        for e in map(event.entrant, (lower, middle, upper))
    ] == [("Middle", 2, False), ("Middle", 1, True), ("Upper", 1, True)]
