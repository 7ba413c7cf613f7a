from tests import evening
from tests.core.division_support import ABSENT, after, field
from tournament.service.play import finishing, last_standing, rounds
from tournament.views.class_honours import telling_class_places
from tournament.views.standings import Figure, standings_view


def test_the_sums_stand_between_the_heats_and_what_they_led_to():
    division = after(field(3, heats=1, qualifiers=2), "heat", {1: 15, 2: 10, 3: 5})
    division = after(division, "final", [1, 2])
    heat, final = division.rounds
    assert standings_view(division).columns == [heat, "total", "wins", final]


def test_once_the_final_is_played_it_leads_and_each_row_knows_what_placed_it():
    division = after(field(3, heats=1, qualifiers=2), "heat", {1: 15, 2: 10, 3: 5})
    view = standings_view(after(division, "final", {1: 8, 2: 12}))
    heat, final = view.division.rounds
    assert view.columns == [final, "total", "wins", heat]
    deciding = [[c for c in view.columns if view.decided(row, c)] for row in view.rows]
    assert deciding == [[final], [final], ["total"]]


def test_a_class_place_explains_only_the_totals_that_look_out_of_order():
    division = field(6, classes="AAABBB", heats=1, heats_by="class", qualifiers=1)
    division = after(division, "heat", {1: 30, 2: 26, 3: 4}, {4: 25, 5: 20, 6: 15})
    assert telling_class_places(standings_view(division)) == {4: 1, 2: 2}


def test_without_heats_nothing_is_summed():
    division = after(field(2, heats=0), "final", {1: 15, 2: 5})
    assert standings_view(division).columns == [*division.rounds]


def test_a_figure_tells_a_score_from_an_absence_and_a_wait():
    division = after(field(4, heats=2, scoring="seconds"), "heat", {1: 1240, 2: 0, 3: ABSENT})
    view = standings_view(after(division, "heat", [1, 2]))
    figures = {row.entrant.id: [view.figure(row, c) for c in view.columns] for row in view.rows}
    assert figures[1] == [Figure("12.40", 12.4), Figure("·"), Figure("12.40", 12.4), Figure("1", 1)]
    assert figures[2][0] == Figure("0.00", 0)
    assert figures[3][:2] == [Figure("absent", absent=True), Figure("")]


def test_the_last_one_standing_awaits_no_count_once_crowned(file):
    def champions_stack():
        view = standings_view(evening.division(file))
        return view.figure(view.rows[0], view.division.rounds[0])

    evening.begin(file, 3, format="last-standing")
    rounds.seat(file)
    last_standing.out(file, evening.entrants(file, 1, 2))
    assert champions_stack() == Figure("·")
    finishing.finish(file)
    assert champions_stack() == Figure("")
