"""A bracket, from the draw to next year's seeds."""

from datetime import date

import pytest

from tests import evening
from tests.evening import begin, division, entrant, entrants, refused, save, seating, table_of
from tournament.core.formats.cautions import cautions
from tournament.core.history.titles import defence
from tournament.core.scoring import Result
from tournament.roster.model import Proposed, Roster
from tournament.service.files import undo
from tournament.service.people import champions, imports, players, teams
from tournament.service.people.registration import Details
from tournament.service.phones import cards
from tournament.service.play import finishing, results, rounds, tables
from tournament.service.setup import tournaments
from tournament.service.setup.settings import change_settings
from tournament.views.bracket import bracket_view


def seeded(file, field, **chosen):
    """No heats, and each player's number is their seed."""
    begin(file, 0, format="bracket", heats=0, **chosen)
    champions.add(file, [(str(2025 - n), name) for n, name in enumerate(evening.NAMES[:field])])
    for name in evening.NAMES[:field]:
        players.add(file, Details(name))


def pairs(file):
    return [sorted(pair) for pair in seating(file).values()]


def leave(file, *numbers):
    return players.set_present(file, entrants(file, *numbers), False)


def come_back(file, *numbers):
    return players.set_present(file, entrants(file, *numbers), True)


def test_eleven_are_placed_by_seed_and_the_best_five_have_byes(file):
    seeded(file, 11)
    foreseen = bracket_view(division(file))
    assert not foreseen.drawn
    assert [len(column.matches) for column in foreseen.columns] == [8, 4, 2, 1]
    assert sum(match.bye for match in foreseen.columns[0].matches) == 5
    evening.play_round(file)
    assert pairs(file) == [[8, 9], [7, 10], [6, 11]]
    evening.play_round(file)
    assert pairs(file) == [[1, 8], [4, 5], [2, 7], [3, 6]]
    evening.play_out(file)
    assert evening.places(file) == {number: number for number in range(1, 12)}


def test_the_unseeded_are_placed_by_the_random_seed(file):
    begin(file, 8, format="bracket", heats=0)
    drawn = []
    for random_seed in (1, 2, 1):
        change_settings(file, {"random_seed": random_seed})
        rounds.seat(file)
        drawn.append(pairs(file))
        rounds.unseat(file)
    assert drawn[0] == drawn[2] != drawn[1]


def test_qualifiers_are_placed_by_standing_and_a_reserve_replaces_a_leaver(file):
    begin(file, 8, format="bracket", heats=1, qualifiers=5)
    evening.play_round(file)
    leave(file, 2)
    assert evening.step(file).after_cut
    evening.play_round(file)
    assert pairs(file) == [[5, 6]]
    assert not evening.step(file).after_cut
    rounds.seat(file)
    assert pairs(file) == [[1, 5], [3, 4]]


def test_what_would_break_the_tree_is_refused(file):
    seeded(file, 7)
    rounds.seat(file)
    players.add(file, Details("Late Comer"))
    assert not cautions(file.event(), division(file))
    for change in (
        lambda: tables.move(file, entrant(file, 4), 2),
        lambda: tables.move(file, entrant(file, 8), 1),
        lambda: tables.seat_late(file, entrants(file, 8)),
        lambda: tables.swap(file, *entrants(file, 4, 2)),
        lambda: players.remove(file, entrant(file, 1)),
    ):
        with refused(file, "The bracket is drawn.*unseat Knock-out 1"):
            change()
    tables.swap(file, *entrants(file, 4, 5))
    rounds.draw_again(file, division(file).id)
    assert pairs(file) == [[1, 8], [4, 5], [2, 7], [3, 6]]
    with refused(file, "Nobody is redrawn"):
        rounds.draw_again(file, division(file).id)


def test_a_pinned_player_keeps_their_table(file):
    seeded(file, 8)
    tables.pin(file, entrant(file, 1), 3)
    rounds.seat(file)
    assert pairs(file) == [[4, 5], [2, 7], [1, 8], [3, 6]]


def test_a_leaver_gives_a_walkover_until_they_are_back(file):
    seeded(file, 4)
    rounds.seat(file)
    assert leave(file, 1).notes == ("Miriam Adler has left, so Ari Adler has a walkover.",)
    assert table_of(file, 1).table.recorded
    assert division(file).latest.unplayed
    come_back(file, 1)
    assert table_of(file, 1).table.open
    undo.undo(file)
    save(file, table_of(file, 2))
    rounds.seat(file)
    come_back(file, 1)
    assert pairs(file) == [[2, 4]]


def test_a_list_that_checks_a_leaver_in_takes_the_walkover_back(file):
    seeded(file, 4)
    rounds.seat(file)
    leave(file, 1)
    imports.take(file, Roster((Proposed("Miriam Adler"),)), check_in=True)
    assert table_of(file, 1).table.open


def test_leaving_during_a_bye_gives_a_walkover_at_the_next_table(file):
    seeded(file, 3)
    evening.play_round(file)
    leave(file, 1)
    assert defence(division(file)) == "checked-out"
    assert "Noam Adler has a walkover" in rounds.seat(file).notes[0]
    leave(file, 2)
    finishing.finish(file)
    assert evening.places(file) == {2: 1, 1: 2, 3: 3}


def test_when_both_leave_their_next_opponent_has_a_bye(file):
    seeded(file, 8)
    rounds.seat(file)
    leave(file, 4, 5)
    evening.save_all(file)
    evening.play_round(file)
    assert pairs(file) == [[2, 3]]
    rounds.seat(file)
    assert pairs(file) == [[1, 2]]


def test_checking_everyone_out_for_the_night_loses_nothing(file):
    seeded(file, 4)
    rounds.seat(file)
    before = division(file).rounds
    players.set_all_present(file, False)
    assert evening.step(file).action == "check-in"
    for number in (1, 2, 3, 4):
        come_back(file, number)
    assert division(file).rounds == before


def test_ties_wait_for_a_spin_off(file):
    seeded(file, 4)
    rounds.seat(file)
    assert "tied for 1 place from table 1" in save(file, table_of(file, 1), {1: 5, 4: 5}).notes[0]
    save(file, table_of(file, 2))
    with refused(file, "spin-off"):
        rounds.seat(file)
    results.break_tie(file, entrants(file, 4, 1))
    evening.play_round(file, {2: 7, 4: 7})
    with refused(file, "tied for the title"):
        finishing.finish(file)
    results.break_tie(file, entrants(file, 4, 2))
    finishing.finish(file)
    assert evening.places(file) == {4: 1, 2: 2, 1: 3, 3: 4}


@pytest.mark.parametrize(("choice", "final"), [("reseat", [2, 4]), ("keep", [1, 2])])
def test_a_correction_offers_to_reseat(file, choice, final):
    seeded(file, 4)
    evening.play_round(file)
    rounds.seat(file)
    save(file, table_of(file, 1, 1), {1: 9, 4: 2})
    with refused(file, "come in: Ari Adler. Would go out: Miriam Adler. Keep the seating, or"):
        save(file, table_of(file, 1, 1), {4: 9})
    save(file, table_of(file, 1, 1), {4: 9}, on_upset=choice)
    assert pairs(file) == [final]
    evening.play_out(file)
    assert [evening.places(file)[number] for number in final] == [1, 2]


def test_a_corrected_heat_that_changes_the_order_offers_to_reseat(file):
    begin(file, 4, format="bracket", heats=1, qualifiers=3)
    evening.play_round(file)
    rounds.seat(file)
    with refused(file, "Would change places in the bracket"):
        save(file, table_of(file, 1, 1), {2: 9, 1: 8, 3: 7})
    save(file, table_of(file, 1, 1), {2: 9, 1: 8, 3: 7}, on_upset="reseat")
    assert pairs(file) == [[1, 3]]


@pytest.mark.parametrize(
    "result", [Result((2, 2)), Result((1, 0)), Result((3, 0)), Result((2, -1)), Result((2, 1), 4)]
)
def test_an_impossible_match_is_refused(file, result):
    seeded(file, 2, best_of=3)
    rounds.seat(file)
    with refused(file, "the winner has 2 games"):
        results.record(file, table_of(file, 1).table, result)


def test_games_won_are_not_spins(file):
    begin(file, 2, format="bracket", heats=1, best_of=5, scoring="seconds")
    evening.play_round(file, {1: 2, 2: 1})
    rounds.seat(file)
    assert save(file, table_of(file, 1), {1: 2, 2: 3}).label.endswith("Noam Adler wins with 3")
    assert table_of(file, 1).table.pot is None
    assert file.event().spin_record.hundredths == 2


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ({"best_of": 4}, "can end level"),
        ({"qualifiers": 1}, "at least two"),
        ({"advance": 3}, "no"),
    ],
)
def test_settings_that_make_no_sense_are_refused(file, chosen, reason):
    begin(file, 0, format="bracket")
    with refused(file, reason):
        change_settings(file, chosen)


def test_teams_play_head_to_head(file):
    begin(file, 6, format="bracket", heats=0, team_size=2)
    teams.form_all(file, division(file).id, by_family=False)
    evening.play_out(file)
    assert [len(round_.seats) for round_ in division(file).rounds] == [2, 2]
    assert len(file.event().honours) == 2


def test_the_two_finalists_are_seeded_next_year(file):
    begin(file, 5, format="bracket", heats=0)
    evening.play_out(file)
    finalists = {entrant(file, n).name: evening.places(file)[n] for n in evening.seated(file)}
    tournaments.start(file, "Again", date(2027, 12, 26))
    for name in evening.NAMES[:5]:
        players.add(file, Details(name))
    assert {e.name: e.seed for e in division(file).entrants if e.seed} == finalists


@pytest.mark.parametrize("heats", [0, 1])
def test_there_are_cards_for_the_widest_round(file, heats):
    begin(file, 11, format="bracket", heats=heats, qualifiers=11)
    rounds.seat(file)
    assert {card.table for card in cards.enough(file)} == {None, 1, 2, 3, 4}
