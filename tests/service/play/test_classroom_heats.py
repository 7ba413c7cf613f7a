from tests.evening import (
    NAMES,
    begin,
    division,
    entrant,
    entrants,
    play_round,
    save,
    save_all,
    seated,
    seating,
    step,
    table_of,
)
from tournament.core.formats.cautions import cautions
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, results, rounds, tables


def enrol(desk, classes, **chosen):
    """`classes` has a letter for each pupil, and a space for one with no class."""
    begin(desk, **{"heats_by": "class", "heats": 1, "qualifiers": 1, **chosen})
    for name, class_name in zip(NAMES, classes, strict=False):
        players.add(desk, Details(name, class_name=class_name))


def by_class(desk, round_number):
    line_ups = seating(desk, round_number)
    found = division(desk).rounds[round_number - 1].tables
    return {table.title: set(line_ups[table.number]) for table in found}


def test_a_later_class_is_added_to_the_heat_of_its_number_with_a_fresh_clock(desk, now):
    enrol(desk, "AABB", heats=2)
    players.set_present(desk, entrants(desk, 3, 4), False)
    rounds.seat(desk)
    clocks.start(desk)
    save_all(desk)
    play_round(desk)
    now.advance(hours=2)
    players.call_roll(desk, here=entrants(desk, 3, 4), gone=entrants(desk, 1, 2))
    rounds.seat(desk)
    assert by_class(desk, 1) == {"Table 1 · A": {1, 2}, "Table 2 · B": {3, 4}}
    assert division(desk).rounds[0].clock.state(now()) == "ready"


def test_a_class_that_has_not_played_is_pointed_out_before_the_cut(desk):
    enrol(desk, "AABBCC")
    players.set_present(desk, entrants(desk, 5, 6), False)
    play_round(desk)
    assert step(desk).kind == "final"
    assert [c.text for c in cautions(desk.event(), division(desk))] == [
        "1 class has not played: C."
    ]


def test_crowning_the_first_classs_winner_says_that_others_have_not_played(desk):
    enrol(desk, "AABB")
    players.set_present(desk, entrants(desk, 3, 4), False)
    play_round(desk)
    assert "1 class has not played: B." in rounds.finish(desk).notes


def test_a_class_of_one_joins_the_smallest_table_and_qualifies_for_itself(desk):
    enrol(desk, "AAA  C")
    notes = " ".join(rounds.seat(desk).notes)
    assert "In no class" in notes
    assert "Alone in a class" in notes
    assert by_class(desk, 1) == {"Table 1 · A": {1, 2, 3}, "Table 2": {4, 5, 6}}
    save_all(desk)
    rounds.seat(desk)
    assert seated(desk) == {1, 4, 6}


def test_a_class_spins_off_for_its_place_while_other_classes_play(desk):
    enrol(desk, "AABBCC")
    rounds.seat(desk)
    level = dict.fromkeys([1, 2, 3, 4], 10)
    assert "tied for 1 place from A" in save(desk, table_of(desk, 1), level).notes[0]
    save(desk, table_of(desk, 3), level)
    results.break_tie(desk, entrants(desk, 2, 1))
    results.break_tie(desk, entrants(desk, 3, 4))
    save_all(desk)
    rounds.seat(desk)
    assert seated(desk) == {2, 3, 5}


def test_a_latecomer_joins_their_own_class(desk):
    enrol(desk, "AAABB")
    rounds.seat(desk)
    players.add(desk, Details("Late One", class_name="A"))
    tables.seat_late(desk, entrants(desk, 6))
    assert by_class(desk, 1)["Table 1 · A"] == {1, 2, 3, 6}


def test_a_late_classmate_of_a_lone_pupil_is_seated_once_and_with_them(desk):
    enrol(desk, "AAB", heats=2)
    play_round(desk)
    players.add(desk, Details("Late One", class_name="B"))
    rounds.seat(desk)
    assert by_class(desk, 2) == {"Table 1 · A": {1, 2}, "Table 2 · B": {3, 4}}
    assert step(desk).action == "results"


def test_a_heat_seated_ahead_can_be_drawn_again(desk):
    enrol(desk, "AABB", heats=2)
    rounds.seat(desk)
    rounds.seat(desk, ahead=True)
    rounds.draw_again(desk, division(desk).id)
    assert (division(desk).latest.redraws, seated(desk, 2)) == (1, {1, 2, 3, 4})


def test_a_class_is_one_class_however_it_is_typed(desk):
    begin(desk, heats_by="class")
    for name, class_name in zip(NAMES, ["4B", "4b", "4 B", "1-1", "11"], strict=False):
        players.add(desk, Details(name, class_name=class_name))
    players.edit(desk, entrant(desk, 4), Details(NAMES[3], class_name="4-b"))
    players.add(desk, Details(NAMES[5], class_name="1-1"))
    assert [e.class_name for e in desk.event().entrants] == [*["4B"] * 4, "11", "1-1"]
