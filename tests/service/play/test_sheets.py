"""Sheets as played."""

from contextlib import closing

from tests.evening import (
    NAMES,
    begin,
    cautioned,
    division,
    entrant,
    entrants,
    play_round,
    refused,
    save_all,
    seating,
    step,
    table_of,
)
from tests.service.play.test_classroom_heats import enrol
from tournament.core.formats.agenda import next_task
from tournament.core.model.entrants import Details
from tournament.core.scoring import Result
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.play import finishing, live_table, results, rounds, sheets, tables
from tournament.service.tournament_file import TournamentFile
from tournament.web.family_state import family_state


def sheet(file, table, numbers, heat=1, scores=None, **options):
    """The first wins a token from the last."""
    scores = scores or (11, *[10] * (len(numbers) - 2), 9)
    return sheets.record(file, entrants(file, *numbers), heat, table, Result(scores), **options)


def strays(file):
    return {division(file).by_id[i].number for _, i in division(file).strays}


def three_tables(file, **chosen):
    begin(file, 9, **{"table_size": 3, "heats": 1, "qualifiers": 3, **chosen})
    rounds.seat(file)
    return seating(file).values()


def test_a_sheet_takes_its_players_and_displaces_the_rest_in_one_undo(file):
    (a, b, c), second, third = three_tables(file)
    before = file.event()
    sheet(file, 1, [*second, a])
    assert seating(file) == {1: [*second, a], 3: third}
    assert strays(file) == {b, c}
    assert f"(#{c})" in cautioned(file)[0]
    with closing(TournamentFile(file.path)) as again:
        assert strays(again) == {b, c}
    undo.undo(file)
    assert file.event() == before


def test_the_title_waits_until_everyone_is_placed_or_absent(file):
    (a, b, c), (d, e, f), third = three_tables(file, qualifiers=0)
    sheet(file, 1, [a, d, e, *third])
    assert (strays(file), step(file).action) == ({b, c, f}, "place")
    sheet(file, 7, [f, b], scores=(10, 10))
    for action in (finishing.finish, rounds.seat):
        with refused(file, f"(#{c})"):
            action(file)
    sheets.mark_absent(file, entrant(file, c), 1)
    finishing.finish(file)
    assert division(file).champion.number == a


def test_a_count_elsewhere_is_refused_by_name_but_an_absence_gives_way(file):
    (a, b, c), second, _ = three_tables(file)
    sheet(file, 1, [a, b, c], scores=(12, 8, None))
    with refused(file, f"{entrant(file, a).label} already has a count at table 1"):
        sheet(file, 2, [a, *second])
    with refused(file, "already has a count"):
        sheets.mark_absent(file, entrant(file, a), 1)
    sheet(file, 2, [c, *second])
    assert (seating(file)[1], strays(file)) == ([a, b], set())


def test_a_saved_line_up_is_replaced_only_as_it_was_shown(file):
    (a, b, c), _, _ = three_tables(file)
    save_all(file)
    with refused(file, "has a result already"):
        sheet(file, 1, [b, a])
    assert sheet(file, 1, [b, a], correcting=table_of(file, a).table).label.startswith("Correct")
    assert strays(file) == {c}


def test_what_is_no_line_up_is_refused(file):
    three_tables(file)
    for cause, numbers, heat in [
        ("2 to 10", [1], 1),
        ("twice", [1, 1], 1),
        ("not a heat", [1, 2], 2),
    ]:
        with refused(file, cause):
            sheet(file, 1, numbers, heat)


def test_another_classs_table_is_left_alone(file):
    enrol(file, "AABB")
    rounds.seat(file)
    theirs = seating(file)[1]
    assert "this sheet is table 3" in sheet(file, 1, [3, 4]).notes[0]
    assert seating(file) == {1: theirs, 3: [3, 4]}


def test_a_class_that_was_never_drawn_owes_the_rest_of_its_sheets(file):
    enrol(file, "AAAABB")
    players.set_all_present(file, False)
    sheet(file, 1, [1, 2])
    assert (table_of(file, 1).table.class_name, strays(file)) == ("A", {3, 4})


def test_moves_in_an_earlier_heat_can_add_a_table_and_empty_one(file):
    first, _, _ = three_tables(file, heats=2)
    rounds.seat(file, ahead=True)
    later = seating(file, 2)
    for number in first:
        tables.move(file, entrant(file, number), 8, division(file).heats[0].id)
    assert (list(seating(file, 1)), seating(file, 1)[8]) == ([2, 3, 8], first)
    assert seating(file, 2) == later


def test_nobody_plays_alone_and_their_table_goes_with_them(file):
    (a, _, _), _, _ = three_tables(file)
    tables.move(file, entrant(file, a), 4, division(file).latest.id)
    with refused(file, "alone at table 4"):
        results.record(file, table_of(file, a).table, Result((10,)))
    with refused(file, "alone at table 4"):
        live_table.view(file, table_of(file, a))
    assert entrant(file, a).name in str(family_state(file.event(), {}, file.now()))
    players.remove(file, entrant(file, a))
    assert list(seating(file)) == [1, 2, 3]


def task(file):
    return next_task(division(file), step(file), file.now())


def test_those_on_no_sheet_come_before_the_next_heat(file):
    begin(file, 6, table_size=3)
    rounds.seat(file)
    first, second = seating(file).values()
    sheet(file, 1, first[:2])
    sheet(file, 2, second)
    assert (step(file).action, task(file)) == ("seat", "place")


def test_each_class_is_offered_its_own_clock(file):
    begin(file, heats=1, heats_by="class")
    for name, class_name in zip(NAMES, "AABB", strict=False):
        players.add(file, Details(name, class_name=class_name))
    players.set_present(file, entrants(file, 3, 4), False)
    play_round(file)
    players.set_present(file, entrants(file, 3, 4), True)
    rounds.seat(file)
    assert task(file) == "start-clock"
