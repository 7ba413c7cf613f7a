from dataclasses import replace

from tests.core.division_support import ABSENT, after, field, spun_off, without
from tournament.core.formats.ranking import Tally, heat_tallies
from tournament.core.formats.rounds.order import open_ties
from tournament.core.formats.standings import standings
from tournament.wording.rounds import edge_text


def places(division):
    return [(row.place, row.entrant.number) for row in standings(division).rows]


def order(division):
    return [number for _, number in places(division)]


def reasons(division):
    return {
        row.entrant.number: edge_text(row.edge)
        for row in standings(division).rows
        if edge_text(row.edge)
    }


def test_nobody_is_ranked_before_the_first_result():
    assert places(after(field(2), "heat", [1, 2])) == []


def test_heats_rank_by_total_then_tables_won_then_best_heat():
    division = after(field(6), "heat", {1: 5, 4: 9, 5: 1}, {2: 8, 3: 6, 6: 0})
    division = after(division, "heat", {1: 5, 2: 2, 3: 4}, {4: 12, 5: 9, 6: 13})
    assert order(division) == [4, 6, 2, 1, 5, 3]
    assert reasons(division) == {2: "higher top score", 1: "more tables won", 5: "higher top score"}


def test_a_shared_top_is_a_win_for_each():
    tallies = heat_tallies(after(field(3), "heat", {1: 12, 2: 12, 3: 6}))
    assert [tallies[n].wins for n in (1, 2, 3)] == [1, 1, 0]


def test_a_missed_heat_scores_nothing():
    division = after(after(field(3), "heat", {1: 9, 2: 11}), "heat", {1: 9, 2: 6, 3: 15})
    assert heat_tallies(division)[3] == Tally(played=True, total=15, wins=1, best=15)
    assert order(division) == [1, 2, 3]


def test_longest_spin_counts_the_best_time_not_the_sum():
    division = after(field(2, scoring="seconds"), "heat", {1: 1000, 2: 1240})
    division = after(division, "heat", {1: 1100, 2: 10})
    assert [(row.entrant.number, row.tally.total) for row in standings(division).rows] == [
        (2, 1240),
        (1, 1100),
    ]


def test_level_players_share_a_place_and_the_next_is_skipped():
    division = after(field(4), "heat", {4: 20, 3: 8, 2: 8, 1: 4})
    assert places(division) == [(1, 4), (2, 2), (2, 3), (4, 1)]


def test_someone_only_ever_absent_comes_after_those_on_zero():
    assert places(after(field(3), "heat", {1: ABSENT, 2: 0, 3: 20})) == [(1, 3), (2, 2), (3, 1)]


def test_a_table_of_absentees_has_no_winner():
    tallies = heat_tallies(after(field(2), "heat", {1: ABSENT, 2: ABSENT}))
    assert set(tallies.values()) == {Tally()}


def test_those_who_left_keep_their_place():
    division = after(field(3, heats=1, qualifiers=2), "heat", {1: 15, 2: 10, 3: 5})
    assert order(without(division, 1)) == [1, 2, 3]


def test_at_the_final_those_on_zero_rank_by_who_went_out_later():
    division = after(field(4, heats=0), "final", {1: (0, 3), 2: (0, 9), 3: 40, 4: ABSENT})
    assert places(division) == [(1, 3), (2, 2), (3, 1), (4, 4)]
    assert reasons(division) == {2: "lasted longer"}


def test_the_heats_never_settle_a_tie_at_the_final():
    division = after(field(4, heats=1, qualifiers=3), "heat", {1: 20, 2: 10, 3: 6, 4: 4})
    assert places(after(division, "final", {1: 5, 2: 5, 3: 20})) == [(1, 3), (2, 1), (2, 2), (4, 4)]


def knocked_out():
    division = field(7, heats=1, qualifiers=6, table_size=3, advance=1)
    division = after(division, "heat", {1: 14, 2: 10, 3: 6}, {4: 13, 5: 7}, {6: 12, 7: 5})
    return division, after(division, "knockout", {1: 5, 2: 20, 3: 5}, {4: 9, 5: 10, 6: 11})


def test_stage_counts_first_then_tokens_in_that_round_then_the_heats():
    _, division = knocked_out()
    assert order(division) == [2, 6, 5, 4, 1, 3, 7]
    assert reasons(division) == {1: "better heats"}
    assert order(after(division, "final", {2: 0, 6: 20})) == [6, 2, 5, 4, 1, 3, 7]


def test_qualifying_outranks_more_tokens_at_another_table():
    division = field(5, heats=0, table_size=3, advance=1)
    assert order(after(division, "knockout", {1: 15, 2: 14, 3: 1}, {4: 9, 5: 8})) == [1, 4, 2, 5, 3]


def test_seating_a_round_changes_nobodys_place():
    heats, knockout = knocked_out()
    assert places(after(heats, "knockout", [3, 2, 1], [6, 5, 4])) == places(heats)
    assert places(after(knockout, "final", [6, 2])) == places(knockout)


def test_the_bye_lifts_the_champion_above_the_cut_and_no_further():
    division = field(4, champion=4, champion_bye=True, heats=1, qualifiers=3)
    division = after(division, "heat", {1: 20, 2: 12, 3: 8, 4: 0})
    assert order(division) == order(after(division, "final", [1, 2, 4], bye=4)) == [1, 2, 4, 3]


def test_the_cut_line_falls_below_those_through_or_tied():
    table = standings(after(field(4, heats=1, qualifiers=2), "heat", {1: 20, 2: 8, 3: 8, 4: 4}))
    assert [row.status for row in table.rows] == ["through", "tied", "tied", None]
    assert table.cut_line == 3


def test_any_tie_can_be_broken_and_the_standings_say_so():
    division = after(field(4), "heat", {1: 20, 2: 8, 3: 8, 4: 4})
    assert {tie.entrants for tie in open_ties(division)} == {(2, 3)}
    assert places(spun_off(division, 3, 2)) == [(1, 1), (2, 3), (3, 2), (4, 4)]
    assert reasons(spun_off(division, 3, 2)) == {3: "spin-off"}


def test_a_recorded_order_lapses_when_another_player_joins_the_tie():
    division = spun_off(after(field(4), "heat", {1: 16, 2: 8, 3: 8, 4: 8}), 3, 2)
    assert places(division) == [(1, 1), (2, 2), (2, 3), (2, 4)]


def test_tied_players_who_were_not_named_come_after_the_rest():
    division = after(field(4), "heat", {1: 10, 2: 10, 3: 10, 4: 10})
    assert places(spun_off(division, 4, 3, tied={1, 2, 3, 4})) == [(1, 4), (2, 3), (3, 1), (3, 2)]


def test_a_finished_division_shows_its_stored_places():
    division = after(field(2), "heat", {1: 15, 2: 5})
    stored = tuple(entrant._replace(place=3 - entrant.id) for entrant in division.entrants)
    assert order(replace(division, entrants=stored, finished=True)) == [2, 1]
