"""The bracket's layout, which the app, paper and the hall share."""

from itertools import pairwise

import pytest

from tests import evening
from tournament.service.people import players
from tournament.service.play import rounds
from tournament.views.wall import blank_wall, wall_of


def wall(file):
    division = evening.division(file)
    return wall_of(division, {entrant.id: entrant.label for entrant in division.entrants})


def lines(part):
    return [line for column in part.columns for box in column.boxes for line in box.lines]


def test_other_formats_have_none(file):
    evening.begin(file, 4)
    assert wall(file) is None


@pytest.mark.parametrize("field", [2, 3, 5, 11, 17, 33])
def test_everyone_is_in_one_part_and_no_boxes_overlap(file, field):
    evening.begin(file, field, format="bracket", heats=0)
    parts = wall(file).parts(0, 4)
    names = [line.name for part in parts for line in lines(part) if line.name]
    assert sorted(names) == sorted(evening.NAMES[:field])
    for column in (column for part in parts for column in part.columns):
        assert all(lower.row - upper.row >= 1 for upper, lower in pairwise(column.boxes))


def test_a_winner_moves_to_the_line_that_their_box_leads_to(file):
    evening.begin(file, 11, format="bracket", heats=0)
    evening.play_round(file)
    first, second, *_ = wall(file).part(0, 4).columns
    by_row = {box.row: box for box in second.boxes}
    assert len(first.boxes) == 3
    for box in first.boxes:
        (winner,) = (line.name for line in box.lines if line.outcome == "won")
        row, side = box.leads_to
        assert by_row[row].lines[side].name == winner
    assert sum(line.bye for line in lines(wall(file))) == 5
    assert wall(file).in_play == 1


def test_a_walkover_has_no_scores(file):
    evening.begin(file, 4, format="bracket", heats=0)
    rounds.seat(file)
    players.set_present(file, evening.entrants(file, 1), present=False)
    (box,) = (box for box in wall(file).columns[0].boxes if box.walkover)
    assert {(line.score, line.outcome) for line in box.lines} == {("w/o", "won"), ("", "lost")}


def test_a_blank_bracket_gives_the_byes_to_the_best_places(file):
    evening.begin(file, 12, format="bracket", heats=1, qualifiers=6)
    columns = blank_wall(evening.division(file)).columns
    assert [[[line.place for line in box.lines] for box in c.boxes] for c in columns] == [
        [[4, 5], [3, 6]],
        [[1, None], [2, None]],
        [[None, None]],
    ]
