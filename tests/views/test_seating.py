from tests.core.division_support import after, field
from tournament.views.seating import seats_ahead, sits_out, tables_in_play


def test_a_player_is_told_where_they_sit_now_and_next():
    division = after(field(4, heats=2), "heat", {1: 12, 2: 8}, [3, 4])
    division = after(division, "heat", [1, 4], [3, 2])

    def ahead(number):
        seats = seats_ahead(division, division.by_id[number])
        return [(seated.round.number, seated.table.number, seated.position) for seated in seats]

    assert ahead(4) == [(1, 2, 2), (2, 1, 2)]
    assert ahead(1) == [(2, 1, 1)]


def test_the_bye_sits_out_until_the_final():
    division = after(field(5, heats=0, champion=5), "knockout", {1: 12, 2: 8}, {3: 20, 4: 0}, bye=5)
    division = after(division, "final", [1, 3, 5], bye=5)
    assert [sits_out(division, round_) for round_ in division.rounds] == [division.by_id[5], None]


def test_each_class_is_shown_at_its_own_heat():
    division = after(field(4, classes="AABB", heats_by="class"), "heat", {1: 12, 2: 8}, [3, 4])
    in_play = tables_in_play(after(division, "heat", [2, 1], [4, 3]))
    assert [(round_.number, table.class_name) for round_, table in in_play] == [(1, "B"), (2, "A")]
