"""Drawing, changing a draw, and changing the format as time runs short or is left over."""

import pytest

from tests.evening import (
    begin,
    division,
    entrant,
    entrants,
    play_out,
    play_round,
    refused,
    save,
    seated,
    seating,
    step,
    table_of,
)
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, rounds, tables
from tournament.service.setup.settings import change_settings


def test_undo_is_not_a_re_roll_but_drawing_again_is(desk):
    begin(desk, 12)
    rounds.seat(desk)
    first = seating(desk)
    undo.undo(desk)
    rounds.seat(desk)
    assert seating(desk) == first
    rounds.draw_again(desk, division(desk).id)
    assert seating(desk) != first


def test_knock_out_rounds_repeat_until_one_table_is_left(desk):
    begin(desk, 17, heats=0, table_size=3, advance=1)
    play_out(desk)
    sizes = [(r.name, len(r.seats)) for r in division(desk).rounds]
    assert sizes == [("Knock-out 1", 17), ("Knock-out 2", 6), ("Final", 2)]


def test_the_youngest_can_spin_first(desk):
    begin(desk, first_spinner="youngest")
    for name, grade, age in [("A", None, None), ("B", None, 7), ("C", "1", None), ("D", "K", 9)]:
        players.add(desk, Details(name, grade=grade, age=age))
    rounds.seat(desk)
    assert seating(desk)[1][0] == 3


def test_pins_pairs_and_families_reach_the_draw(desk):
    begin(desk, 6, table_size=2)
    for number, name in [(5, "Big Katz"), (6, "Small Katz")]:
        players.edit(desk, entrant(desk, number), Details(name, family="Katz"))
    tables.pin(desk, entrant(desk, 1), 3)
    tables.pair(desk, entrant(desk, 1), entrant(desk, 2), together=True)
    rounds.seat(desk)
    assert set(seating(desk)[3]) == {1, 2}
    assert table_of(desk, 5) != table_of(desk, 6)


def test_players_can_be_swapped_and_moved_but_never_leave_a_table_of_one(desk):
    begin(desk, 5, table_size=3)
    rounds.seat(desk)
    (a, b, c), (d, e) = seating(desk).values()
    tables.swap(desk, entrant(desk, a), entrant(desk, e))
    tables.move(desk, entrant(desk, b), 2)
    assert seating(desk) == {1: [e, c], 2: [d, a, b]}
    with refused(desk, "leave one player"):
        tables.move(desk, entrant(desk, c), 2)
    with refused(desk, "no table 3"):
        tables.move(desk, entrant(desk, a), 3)


def test_a_result_fixes_its_table_and_the_draw(desk):
    begin(desk, 8, table_size=4)
    rounds.seat(desk)
    first, second = (table[0] for table in seating(desk).values())
    save(desk, table_of(desk, first))
    for change in (
        lambda: tables.move(desk, entrant(desk, first), 2),
        lambda: tables.move(desk, entrant(desk, second), 1),
        lambda: tables.swap(desk, entrant(desk, second), entrant(desk, first)),
        lambda: rounds.draw_again(desk, division(desk).id),
        lambda: rounds.unseat(desk),
    ):
        with refused(desk, "has (its )?result"):
            change()


def test_a_heat_is_seated_ahead_only_on_purpose_and_a_cut_never(desk):
    begin(desk, 4)
    rounds.seat(desk)
    with refused(desk, "seat the next heat early"):
        rounds.seat(desk)
    rounds.seat(desk, ahead=True)
    with refused(desk, "still needs the result"):
        rounds.seat(desk, ahead=True)


def test_short_of_time_a_seated_heat_is_unseated_and_dropped(desk):
    begin(desk, 8)
    play_round(desk)
    rounds.seat(desk)
    with refused(desk, "Unseat the latest"):
        change_settings(desk, {"heats": 1})
    rounds.unseat(desk)
    change_settings(desk, {"heats": 1, "qualifiers": 3})
    rounds.seat(desk)
    assert (division(desk).latest.kind, seated(desk)) == ("final", {1, 2, 3})


def test_with_time_to_spare_a_heat_is_added(desk):
    begin(desk, 4, heats=1)
    play_round(desk)
    change_settings(desk, {"heats": 2})
    assert step(desk).text == "Seat heat 2"


def test_a_round_keeps_the_settings_it_was_seated_under(desk):
    begin(desk, 2)
    rounds.seat(desk)
    clocks.start(desk)
    change_settings(desk, {"tokens": 5, "minutes": 3})
    save(desk, table_of(desk, 1), {1: 20}, reason=None)
    rounds.seat(desk)
    assert [(r.settings.tokens, r.clock.length) for r in division(desk).rounds] == [
        (10, 900),
        (5, 180),
    ]


@pytest.mark.parametrize(
    ("key", "value"), [("heats", 2), ("qualifiers", 2), ("heats_by", "class"), ("champion_bye", 1)]
)
def test_the_cut_is_fixed_while_a_round_past_it_is_seated(desk, key, value):
    begin(desk, 3, heats=1)
    play_round(desk)
    rounds.seat(desk)
    with refused(desk, "Unseat that round"):
        change_settings(desk, {key: value})
    rounds.unseat(desk)
    change_settings(desk, {key: value})
    assert getattr(division(desk).settings, key) == value


@pytest.mark.parametrize("change", [{"scoring": "seconds"}, {"team_size": 2}])
def test_the_kind_of_contest_is_fixed_by_the_first_draw(desk, change):
    begin(desk, 2)
    rounds.seat(desk)
    with refused(desk, "cannot change now that Heat 1"):
        change_settings(desk, change)


def test_a_new_table_size_does_not_move_a_cut_already_made(desk):
    begin(desk, 3, heats=1)
    play_round(desk)
    rounds.seat(desk)
    change_settings(desk, {"table_size": 4})
    assert (division(desk).settings.table_size, division(desk).settings.qualifiers) == (4, 6)


def test_a_pot_limit_too_small_for_a_full_table_is_refused(desk):
    begin(desk)
    with refused(desk, "7 or more"):
        change_settings(desk, {"pot_cap": 6})


def test_finishing_locks_the_division_until_it_is_reopened(desk):
    begin(desk, 3, heats=0)
    play_out(desk)
    for change in (
        lambda: players.add(desk, Details("Too Late")),
        lambda: players.set_present(desk, entrants(desk, 1), False),
        lambda: change_settings(desk, {"minutes": 5}),
        lambda: save(desk, table_of(desk, 1), {2: 30}),
        lambda: rounds.seat(desk),
        lambda: rounds.finish(desk),
    ):
        with refused(desk, "Reopen"):
            change()
    rounds.reopen(desk)
    assert desk.event().honours == ()
    with refused(desk, "nothing to reopen"):
        rounds.reopen(desk)
