"""A check-in desk and a results desk on one file; undo and the log."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.evening import begin, division, entrant, entrants, refused, save, table_of
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.people.registration import Details, details_of
from tournament.service.play import clocks, results, rounds, tables
from tournament.service.unit_of_work import Desk


@pytest.fixture
def other(desk, now):
    begin(desk, 4)
    rounds.seat(desk)
    with closing(Desk(desk.path, now)) as second:
        yield second


def test_each_desk_notices_the_others_writes_and_not_its_own(desk, other):
    mine, theirs = desk.version(), other.version()
    clocks.start(desk)
    assert (desk.version() == mine, other.version() == theirs) == (True, False)
    assert other.event() == desk.event()


def test_adding_at_once_loses_nobody_and_repeats_no_number(desk, other):
    def add_ten(at):
        return [players.add(at, Details(f"{id(at)} {n}")).numbers[0] for n in range(10)]

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(add_ten, (desk, other))
    assert sorted(first + second) == list(desk.event().by_number)[4:] == list(range(5, 25))


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda other: save(other, table_of(other, 1)),
        lambda other: tables.swap(other, entrant(other, 1), entrant(other, 2)),
        lambda other: rounds.draw_again(other, division(other).id),
    ],
)
def test_a_result_for_a_table_that_has_just_changed_is_refused(desk, other, meanwhile):
    shown = table_of(desk, 1)
    meanwhile(other)
    with refused(desk, "has just"):
        save(desk, shown, {1: 40})


def test_an_edit_does_not_overwrite_the_other_desks(desk, other):
    shown = entrant(desk, 1)
    details = details_of(shown.members[0])
    players.edit(other, shown, details._replace(grade="3"))
    with refused(desk, "Another window"):
        players.edit(desk, shown, details._replace(age=8))


ACTIONS_ON_A_PLAYER = [
    lambda desk, who: tables.move(desk, who, 1),
    lambda desk, who: tables.swap(desk, entrant(desk, 1), who),
    lambda desk, who: tables.pin(desk, who, 1),
    lambda desk, who: tables.pair(desk, entrant(desk, 1), who, together=True),
    lambda desk, who: tables.seat_late(desk, [who]),
    lambda desk, who: players.set_present(desk, [who], False),
    lambda desk, who: players.call_roll(desk, [], [who]),
    lambda desk, who: players.edit(desk, who, Details("Renamed")),
    lambda desk, who: players.remove(desk, who),
    lambda desk, who: results.break_tie(desk, [who]),
]


@pytest.mark.parametrize("action", ACTIONS_ON_A_PLAYER)
def test_a_newcomer_who_gets_a_removed_players_number_is_left_alone(desk, other, action):
    shown = desk.event().entrants[-1]
    players.remove(other, shown)
    assert players.add(other, Details("Newcomer")).numbers == (shown.number,)
    with refused(desk, f"just removed {shown.label}"):
        action(desk, shown)


def test_a_player_whose_name_was_typed_over_is_not_acted_on_unseen(desk, other):
    shown = entrant(desk, 1)
    players.edit(other, shown, Details("Someone Else"))
    with refused(desk, f"just changed {shown.label}"):
        players.remove(desk, shown)


def test_undo_does_not_take_back_what_the_other_desk_has_just_done(desk, other):
    expected = undo.reach(desk).undo
    players.add(other, Details("Late One"))
    with refused(desk, "Add Late One"):
        undo.undo(desk, expected)


def test_a_desk_stays_with_its_tournament_when_the_other_starts_one(desk, other):
    begin(other, year=2027)
    players.add(desk, Details("Late One"))
    assert (len(desk.event().entrants), len(other.event().entrants)) == (5, 0)


def test_everything_can_be_undone_and_redone_from_another_desk(desk, other):
    before, actions = desk.event(), len(undo.log(desk))
    for _ in range(actions):
        undo.undo(other)
    assert other.find(None) is None
    with refused(other, "nothing to undo"):
        undo.undo(other)
    for _ in range(actions):
        undo.redo(other)
    assert other.event() == before


def test_a_new_action_ends_redo_and_the_log_keeps_what_was_undone(desk, other):
    undo.undo(desk)
    players.set_present(other, entrants(other, 1), False)
    with refused(desk, "nothing to redo"):
        undo.redo(desk)
    assert [(entry.time, entry.text) for entry in undo.log(desk, 2)] == [
        ("2026-12-06T17:00:00Z", "Check out Miriam Adler"),
        ("2026-12-06T17:00:00Z", "Seat Heat 1 (undone)"),
    ]


def test_an_action_that_changes_nothing_is_not_logged(desk, other):
    players.set_present(other, entrants(other, 1), True)
    assert undo.reach(desk).undo.label == "Seat Heat 1"
