from tests.evening import (
    NAMES,
    begin,
    cautioned,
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
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, finishing, results, rounds, tables


def enrol(file, classes, **chosen):
    """`classes` has a letter for each pupil, and a space for one with no class."""
    begin(file, **{"heats_by": "class", "heats": 1, "qualifiers": 1, **chosen})
    for name, class_name in zip(NAMES, classes, strict=False):
        players.add(file, Details(name, class_name=class_name))


def by_class(file, round_number):
    line_ups = seating(file, round_number)
    found = division(file).rounds[round_number - 1].tables
    return {table.title: set(line_ups[table.number]) for table in found}


def test_a_later_class_is_added_to_the_heat_of_its_number_with_a_fresh_clock(file, now):
    enrol(file, "AABB", heats=2)
    players.set_present(file, entrants(file, 3, 4), False)
    rounds.seat(file)
    clocks.start(file)
    save_all(file)
    play_round(file)
    now.advance(hours=2)
    players.call_roll(file, here=entrants(file, 3, 4), gone=entrants(file, 1, 2))
    rounds.seat(file)
    assert by_class(file, 1) == {"Table 1 · A": {1, 2}, "Table 2 · B": {3, 4}}
    assert division(file).rounds[0].clock.state(now()) == "ready"


def test_a_class_that_has_not_played_is_pointed_out_before_the_cut(file):
    enrol(file, "AABBCC")
    players.set_present(file, entrants(file, 5, 6), False)
    play_round(file)
    assert step(file).stage.final
    assert cautioned(file) == ["1 class has not played: C."]


def test_crowning_the_first_classs_winner_says_that_others_have_not_played(file):
    enrol(file, "AABB")
    players.set_present(file, entrants(file, 3, 4), False)
    play_round(file)
    assert "1 class has not played: B." in finishing.finish(file).notes


def test_a_class_of_one_joins_the_smallest_table_and_qualifies_for_itself(file):
    enrol(file, "AAA  C")
    notes = " ".join(rounds.seat(file).notes)
    assert "In no class" in notes
    assert "Alone in a class" in notes
    assert by_class(file, 1) == {"Table 1 · A": {1, 2, 3}, "Table 2": {4, 5, 6}}
    save_all(file)
    rounds.seat(file)
    assert seated(file) == {1, 4, 6}


def test_a_class_spins_off_for_its_place_while_other_classes_play(file):
    enrol(file, "AABBCC")
    rounds.seat(file)
    level = dict.fromkeys([1, 2, 3, 4], 10)
    assert "tied for 1 place from A" in save(file, table_of(file, 1), level).notes[0]
    save(file, table_of(file, 3), level)
    results.break_tie(file, entrants(file, 2, 1))
    results.break_tie(file, entrants(file, 3, 4))
    save_all(file)
    rounds.seat(file)
    assert seated(file) == {2, 3, 5}


def test_a_latecomer_joins_their_own_class(file):
    enrol(file, "AAABB")
    rounds.seat(file)
    players.add(file, Details("Late One", class_name="A"))
    tables.seat_late(file, entrants(file, 6))
    assert by_class(file, 1)["Table 1 · A"] == {1, 2, 3, 6}


def test_a_late_classmate_of_a_lone_pupil_is_seated_once_and_with_them(file):
    enrol(file, "AAB", heats=2)
    play_round(file)
    players.add(file, Details("Late One", class_name="B"))
    rounds.seat(file)
    assert by_class(file, 2) == {"Table 1 · A": {1, 2}, "Table 2 · B": {3, 4}}
    assert step(file).action == "results"


def test_a_heat_seated_ahead_can_be_drawn_again(file):
    enrol(file, "AABB", heats=2)
    rounds.seat(file)
    rounds.seat(file, ahead=True)
    rounds.draw_again(file, division(file).id)
    assert (division(file).latest.redraws, seated(file, 2)) == (1, {1, 2, 3, 4})


def test_a_class_is_one_class_however_it_is_typed(file):
    begin(file, heats_by="class")
    for name, class_name in zip(NAMES, ["4B", "4b", "4 B", "1-1", "11"], strict=False):
        players.add(file, Details(name, class_name=class_name))
    players.edit(file, entrant(file, 4), Details(NAMES[3], class_name="4-b"))
    players.add(file, Details(NAMES[5], class_name="1-1"))
    assert [e.class_name for e in file.event().entrants] == [*["4B"] * 4, "11", "1-1"]
