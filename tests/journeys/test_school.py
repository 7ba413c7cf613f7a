"""A whole school: classroom heats on one day, finals in the gym on the next, and the year after."""

from datetime import date
from random import Random

from tests.evening import cautioned, division, entrants, play_out, save, seated, step
from tournament.core.formats.classes import classes_to_play
from tournament.core.formats.rounds.cuts import cut_after
from tournament.core.grades import GRADES
from tournament.core.history.titles import defence
from tournament.core.model import by_class
from tournament.core.scoring import Result
from tournament.roster.model import Proposed, Roster
from tournament.service.people import champions, classrooms, imports, players
from tournament.service.play import rounds, sheets
from tournament.service.setup import divisions, tournaments
from tournament.views.class_honours import class_honours
from tournament.wording.titles import defence_text

DIVISIONS = {"Lower": "K-2", "Middle": "3-5", "Upper": "6-8"}
PUPILS = 410
OWN_SEATING = "4B"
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
    for one in classes_to_play(file.event().divisions):
        if not one.name.endswith(stream):
            continue
        drawn = classrooms.check_in_and_seat(file, one.division.id, one.pupils).tables
        event = file.event()
        if one.name == OWN_SEATING:
            play_at_the_teachers_tables(file, one.pupils, [event.table(i) for i in drawn])
            continue
        for placed in map(event.table, drawn):
            classes = {placed.division.by_id[i].class_name for i in placed.table.line_up}
            assert classes == {placed.table.class_name}
            save(file, placed)
    numbers = [placed.table.number for placed in file.event().tables()]
    assert len(set(numbers)) == len(numbers)
    players.set_all_present(file, False)


def play_at_the_teachers_tables(file, pupils, drawn):
    """Three large tables, where more were drawn. At each, the lowest number wins."""
    assert len(drawn) > 3
    for index, placed in enumerate(drawn[:3]):
        sat = pupils[index::3]
        tokens = len(sat) * placed.round.settings.tokens
        counts = (tokens - index, index, *[0] * (len(sat) - 2))
        sheets.record(file, sat, 1, placed.table.number, Result(counts, 0))
    heat = file.event().division(drawn[0].division.id).latest
    played = [set(table.line_up) for table in heat.tables if table.class_name == OWN_SEATING]
    assert played == [{pupil.id for pupil in pupils[index::3]} for index in range(3)]
    assert not heat.strays


def check_class_honours(one):
    honours = class_honours(one)
    pupils = by_class(one.entrants)
    assert {standing.name: standing.players for standing in honours} == {
        name: len(pupils[name]) for name in pupils
    }
    assert honours[0].champions == (one.champion,)
    assert [standing.champions for standing in honours] == [
        (min(pupils[standing.name], key=lambda pupil: pupil.number),) for standing in honours
    ]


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
    in_the_gym = [t.number for one in file.event().divisions for t in one.latest.tables]
    assert in_the_gym == list(range(1, len(in_the_gym) + 1))
    for name in DIVISIONS:
        play_out(file, name=name)
        check_class_honours(division(file, name))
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
    promoted = event.entrant(lower).label
    left_behind = division(file, "Lower")
    told = defence_text(left_behind, defence(left_behind))
    assert promoted in told
    assert told.endswith("is now in Middle.")
