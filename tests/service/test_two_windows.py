"""A check-in window and a results window on one file; undo and the log."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.evening import begin, division, entrant, entrants, refused, save, table_of
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.people.registration import Details, details_of
from tournament.service.play import clocks, results, rounds, tables
from tournament.service.tournament_file import TournamentFile


@pytest.fixture
def other(file, now):
    begin(file, 4)
    rounds.seat(file)
    with closing(TournamentFile(file.path, now)) as second:
        yield second


def test_each_window_notices_the_others_writes_and_not_its_own(file, other):
    mine, theirs = file.version(), other.version()
    clocks.start(file)
    assert (file.version() == mine, other.version() == theirs) == (True, False)
    assert other.event() == file.event()


def test_adding_at_once_loses_nobody_and_repeats_no_number(file, other):
    def add_ten(at):
        return [players.add(at, Details(f"{id(at)} {n}")).numbers[0] for n in range(10)]

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(add_ten, (file, other))
    assert sorted(first + second) == list(file.event().by_number)[4:] == list(range(5, 25))


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda other: save(other, table_of(other, 1)),
        lambda other: tables.swap(other, entrant(other, 1), entrant(other, 2)),
        lambda other: rounds.draw_again(other, division(other).id),
    ],
)
def test_a_result_for_a_table_that_has_just_changed_is_refused(file, other, meanwhile):
    shown = table_of(file, 1)
    meanwhile(other)
    with refused(file, "has just"):
        save(file, shown, {1: 40})


def test_an_edit_does_not_overwrite_the_other_windows(file, other):
    shown = entrant(file, 1)
    details = details_of(shown.members[0])
    players.edit(other, shown, details._replace(grade="3"))
    with refused(file, "Another window"):
        players.edit(file, shown, details._replace(age=8))


ACTIONS_ON_A_PLAYER = [
    lambda file, who: tables.move(file, who, 1),
    lambda file, who: tables.swap(file, entrant(file, 1), who),
    lambda file, who: tables.pin(file, who, 1),
    lambda file, who: tables.pair(file, entrant(file, 1), who, together=True),
    lambda file, who: tables.seat_late(file, [who]),
    lambda file, who: players.set_present(file, [who], False),
    lambda file, who: players.call_roll(file, [], [who]),
    lambda file, who: players.edit(file, who, Details("Renamed")),
    lambda file, who: players.remove(file, who),
    lambda file, who: results.break_tie(file, [who]),
]


@pytest.mark.parametrize("action", ACTIONS_ON_A_PLAYER)
def test_a_newcomer_who_gets_a_removed_players_number_is_left_alone(file, other, action):
    shown = file.event().entrants[-1]
    players.remove(other, shown)
    assert players.add(other, Details("Newcomer")).numbers == (shown.number,)
    with refused(file, f"just removed {shown.label}"):
        action(file, shown)


def test_a_player_whose_name_was_typed_over_is_not_acted_on_unseen(file, other):
    shown = entrant(file, 1)
    players.edit(other, shown, Details("Someone Else"))
    with refused(file, f"just changed {shown.label}"):
        players.remove(file, shown)


def test_undo_does_not_take_back_what_the_other_window_has_just_done(file, other):
    expected = undo.undo_state(file).undo
    players.add(other, Details("Late One"))
    with refused(file, "Add Late One"):
        undo.undo(file, expected)


def test_a_window_stays_with_its_tournament_when_the_other_starts_one(file, other):
    begin(other, year=2027)
    players.add(file, Details("Late One"))
    assert (len(file.event().entrants), len(other.event().entrants)) == (5, 0)


def test_everything_can_be_undone_and_redone_from_another_window(file, other):
    before, actions = file.event(), len(undo.log(file))
    for _ in range(actions):
        undo.undo(other)
    assert other.find(None) is None
    with refused(other, "nothing to undo"):
        undo.undo(other)
    for _ in range(actions):
        undo.redo(other)
    assert other.event() == before


def test_a_new_action_ends_redo_and_the_log_keeps_what_was_undone(file, other):
    undo.undo(file)
    players.set_present(other, entrants(other, 1), False)
    with refused(file, "nothing to redo"):
        undo.redo(file)
    assert [(entry.time, entry.text) for entry in undo.log(file, 2)] == [
        ("2026-12-06T17:00:00Z", "Check out Miriam Adler"),
        ("2026-12-06T17:00:00Z", "Seat Heat 1 (undone)"),
    ]


def test_an_action_that_changes_nothing_is_not_logged(file, other):
    players.set_present(other, entrants(other, 1), True)
    assert undo.undo_state(file).undo.label == "Seat Heat 1"
