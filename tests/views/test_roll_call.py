from tests.core.division_support import after, field, without
from tournament.views.roll_call import roles_among, roll_call


def roles(division):
    earned = roles_among(division, division.by_id)
    return {one.number: earned.get(one.id, "reserve") for one in roll_call(division)}


def test_nobody_is_called_before_play():
    assert roll_call(field(4, heats=0)) == []


def test_a_tie_at_the_cut_is_called_with_the_qualifiers():
    called = roles(after(field(4, heats=1, qualifiers=2), "heat", {1: 20, 2: 8, 3: 8, 4: 4}))
    assert [called[number] for number in (1, 2, 3)] == ["through", "tied", "tied"]


def test_a_qualifier_who_has_left_is_called_and_so_is_their_stand_in():
    division = after(field(4, heats=1, qualifiers=2), "heat", {1: 20, 2: 10, 3: 6, 4: 4})
    called = roles(without(division, 1))
    assert [called[number] for number in (1, 2, 3)] == ["through", "through", "reserve"]
