from dataclasses import replace

from tests.core.division_support import ABSENT, after, field
from tournament.views.class_honours import class_honours


def school(classes, scores, **settings):
    division = field(len(classes), heats=1, qualifiers=0, **settings)
    pupils = tuple(
        entrant._replace(members=(entrant.members[0]._replace(class_name=name),))
        for entrant, name in zip(division.entrants, classes, strict=True)
    )
    return after(replace(division, entrants=pupils), "heat", dict(enumerate(scores, start=1)))


def test_after_mixed_heats_classes_rank_by_the_mean_of_those_who_played():
    division = school(["3A", "3A", "3B", "3B", None], [20, 1, 12, ABSENT, 7])
    found = [(c.place, c.name, c.players, c.average) for c in class_honours(division)]
    assert found == [(1, "3B", 1, 12), (2, "3A", 2, 10.5)]


def test_after_classroom_heats_the_best_place_counts_and_then_the_next():
    classes = ["3A", "3A", "3B", "3B", "3B", "3C"]
    division = school(classes, [15, 5, 15, 6, 0, 14], heats_by="class")
    assert [c.name for c in class_honours(division)] == ["3B", "3A", "3C"]


def test_level_pupils_share_the_class_title_and_level_classes_a_place():
    first, second = class_honours(school(["3A", "3A", "3A", "3B"], [9, 9, 3, 7]))
    assert [row.place for row in first.rows] == [1, 1, 3]
    assert [[e.id for e in c.champions] for c in (first, second)] == [[1, 2], [4]]
    assert (first.place, second.place) == (1, 1)
