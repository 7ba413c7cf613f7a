"""Drawing, changing a draw, and changing the format as time runs short or is left over."""

import pytest

from tests.evening import (
    begin,
    division,
    entrant,
    entrants,
    next_in_words,
    play_out,
    play_round,
    refused,
    save,
    seated,
    seating,
    table_of,
)
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, finishing, rounds, tables
from tournament.service.setup.settings import change_settings


def test_undo_is_not_a_re_roll_but_drawing_again_is(file):
    begin(file, 12)
    rounds.seat(file)
    first = seating(file)
    undo.undo(file)
    rounds.seat(file)
    assert seating(file) == first
    rounds.draw_again(file, division(file).id)
    assert seating(file) != first


def test_knock_out_rounds_repeat_until_one_table_is_left(file):
    begin(file, 17, heats=0, table_size=3, advance=1)
    play_out(file)
    sizes = [(r.name, len(r.seats)) for r in division(file).rounds]
    assert sizes == [("Knock-out 1", 17), ("Knock-out 2", 6), ("Final", 2)]


def test_the_youngest_can_spin_first(file):
    begin(file, first_spinner="youngest")
    for name, grade, age in [("A", None, None), ("B", None, 7), ("C", "1", None), ("D", "K", 9)]:
        players.add(file, Details(name, grade=grade, age=age))
    rounds.seat(file)
    assert seating(file)[1][0] == 3


def test_pins_pairs_and_families_reach_the_draw(file):
    begin(file, 6, table_size=2)
    for number, name in [(5, "Big Katz"), (6, "Small Katz")]:
        players.edit(file, entrant(file, number), Details(name, family="Katz"))
    tables.pin(file, entrant(file, 1), 3)
    tables.pair(file, entrant(file, 1), entrant(file, 2), together=True)
    rounds.seat(file)
    assert set(seating(file)[3]) == {1, 2}
    assert table_of(file, 5) != table_of(file, 6)


def test_players_can_be_swapped_and_moved_but_never_leave_a_table_of_one(file):
    begin(file, 5, table_size=3)
    rounds.seat(file)
    (a, b, c), (d, e) = seating(file).values()
    tables.swap(file, entrant(file, a), entrant(file, e))
    tables.move(file, entrant(file, b), 2)
    assert seating(file) == {1: [e, c], 2: [d, a, b]}
    with refused(file, "leave one player"):
        tables.move(file, entrant(file, c), 2)
    with refused(file, "no table 3"):
        tables.move(file, entrant(file, a), 3)


def test_a_result_fixes_its_table_and_the_draw(file):
    begin(file, 8, table_size=4)
    rounds.seat(file)
    first, second = (table[0] for table in seating(file).values())
    save(file, table_of(file, first))
    for change in (
        lambda: tables.move(file, entrant(file, first), 2),
        lambda: tables.move(file, entrant(file, second), 1),
        lambda: tables.swap(file, entrant(file, second), entrant(file, first)),
        lambda: rounds.draw_again(file, division(file).id),
        lambda: rounds.unseat(file),
    ):
        with refused(file, "has (its )?result"):
            change()


def test_a_heat_is_seated_ahead_only_on_purpose_and_a_cut_never(file):
    begin(file, 4)
    rounds.seat(file)
    with refused(file, "seat the next heat early"):
        rounds.seat(file)
    rounds.seat(file, ahead=True)
    with refused(file, "still needs the result"):
        rounds.seat(file, ahead=True)


def test_short_of_time_a_seated_heat_is_unseated_and_dropped(file):
    begin(file, 8)
    play_round(file)
    rounds.seat(file)
    with refused(file, "Unseat the latest"):
        change_settings(file, {"heats": 1})
    rounds.unseat(file)
    change_settings(file, {"heats": 1, "qualifiers": 3})
    rounds.seat(file)
    assert (division(file).latest.stage.kind, seated(file)) == ("final", {1, 2, 3})


def test_with_time_to_spare_a_heat_is_added(file):
    begin(file, 4, heats=1)
    play_round(file)
    change_settings(file, {"heats": 2})
    assert next_in_words(file) == "Seat heat 2"


def test_a_round_keeps_the_settings_it_was_seated_under(file):
    begin(file, 2)
    rounds.seat(file)
    clocks.start(file)
    change_settings(file, {"tokens": 5, "minutes": 3})
    save(file, table_of(file, 1), {1: 20}, reason=None)
    rounds.seat(file)
    assert [(r.settings.tokens, r.clock.length) for r in division(file).rounds] == [
        (10, 900),
        (5, 180),
    ]


@pytest.mark.parametrize(
    ("key", "value"), [("heats", 2), ("qualifiers", 2), ("heats_by", "class"), ("champion_bye", 1)]
)
def test_the_cut_is_fixed_while_a_round_past_it_is_seated(file, key, value):
    begin(file, 3, heats=1)
    play_round(file)
    rounds.seat(file)
    with refused(file, "Unseat that round"):
        change_settings(file, {key: value})
    rounds.unseat(file)
    change_settings(file, {key: value})
    assert getattr(division(file).settings, key) == value


@pytest.mark.parametrize("change", [{"scoring": "seconds"}, {"team_size": 2}])
def test_the_kind_of_contest_is_fixed_by_the_first_draw(file, change):
    begin(file, 2)
    rounds.seat(file)
    with refused(file, "cannot change now that Heat 1"):
        change_settings(file, change)


def test_a_new_table_size_does_not_move_a_cut_already_made(file):
    begin(file, 3, heats=1)
    play_round(file)
    rounds.seat(file)
    change_settings(file, {"table_size": 4})
    assert (division(file).settings.table_size, division(file).settings.qualifiers) == (4, 6)


def test_a_pot_limit_too_small_for_a_full_table_is_refused(file):
    begin(file)
    with refused(file, "7 or more"):
        change_settings(file, {"pot_cap": 6})


def test_finishing_locks_the_division_until_it_is_reopened(file):
    begin(file, 3, heats=0)
    play_out(file)
    for change in (
        lambda: players.add(file, Details("Too Late")),
        lambda: players.set_present(file, entrants(file, 1), False),
        lambda: change_settings(file, {"minutes": 5}),
        lambda: save(file, table_of(file, 1), {2: 30}),
        lambda: rounds.seat(file),
        lambda: finishing.finish(file),
    ):
        with refused(file, "Reopen"):
            change()
    finishing.reopen(file)
    assert file.event().honours == ()
    with refused(file, "nothing to reopen"):
        finishing.reopen(file)
