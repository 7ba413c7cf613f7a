import pytest

from tests.core.division_support import ABSENT, after, field, spun_off, without
from tournament.core.formats.rounds.heats import heats_to_seat
from tournament.core.formats.rounds.steps import next_step
from tournament.wording.steps import step_text


def doing(division):
    step = next_step(division)
    return step.action, (step.stage and step.stage.kind) or step.champion


@pytest.mark.parametrize(
    ("size", "chosen", "kind"),
    [
        (2, {}, "heat"),
        (6, {"heats": 0}, "final"),
        (7, {"heats": 0}, "knockout"),
        (3, {"heats": 0, "table_size": 2}, "final"),
        (6, {"heats": 0, "champion": 1, "champion_bye": True}, "final"),
        (3, {"heats": 0, "table_size": 2, "champion": 1, "champion_bye": True}, "knockout"),
    ],
)
def test_any_part_of_the_format_may_be_missing(size, chosen, kind):
    assert doing(field(size, **chosen)) == ("seat", kind)


def test_an_empty_field_waits_for_players():
    assert doing(field(0)) == ("check-in", None)


def test_missing_results_are_named():
    division = after(field(6), "heat", {1: 9, 2: 11}, [3, 4], [5, 6])
    step = next_step(division)
    assert step_text(division, step) == "Heat 1 still needs the result of tables 2 and 3."


def test_with_no_qualifiers_the_last_heat_decides_the_title():
    division = after(field(2, qualifiers=0), "heat", {1: 12, 2: 8})
    assert doing(division) == ("seat", "heat")
    assert doing(after(division, "heat", {1: 5, 2: 15})) == ("finish", 2)


def test_a_lone_qualifier_is_crowned():
    assert doing(after(field(2, heats=1, qualifiers=1), "heat", {1: 8, 2: 12})) == ("finish", 2)


@pytest.mark.parametrize("tables", [(), ([1, 2, 3],), ({1: 15, 2: 10, 3: 5},)])
def test_the_only_player_checked_in_can_be_crowned_at_any_stage(tables):
    division = after(field(3), "heat", *tables) if tables else field(3)
    assert next_step(without(division, 1, 2)).champion == 3


def test_the_finals_winner_is_crowned_even_after_going_home():
    assert doing(without(after(field(2, heats=0), "final", {1: 15, 2: 5}), 1)) == ("finish", 1)


def test_a_tie_for_the_title_blocks_until_an_order_is_recorded():
    division = after(field(3, heats=0), "final", {1: 12, 2: 12, 3: 6})
    assert "P1 (#1) and P2 (#2) are tied for the title" in step_text(division, next_step(division))
    assert doing(division) == doing(without(division, 1)) == ("tie", None)
    assert doing(spun_off(division, 2, tied={1, 2})) == ("finish", 2)


def test_a_tie_for_second_does_not_hold_up_the_crown():
    assert doing(after(field(3, heats=0), "final", {1: 20, 2: 5, 3: 5})) == ("finish", 1)


def test_a_final_that_nobody_played_crowns_nobody():
    assert doing(after(field(2, heats=0), "final", {1: ABSENT, 2: ABSENT})) == ("check-in", None)


def due(division, *, ahead=False):
    heats = heats_to_seat(division, ahead=ahead)
    return [(heat.number, [player.id for player in heat.players]) for heat in heats]


def school(classes):
    return field(len(classes), classes=classes, heats_by="class")


def test_a_heat_waits_for_results_unless_seated_ahead():
    division = after(field(2), "heat", [1, 2])
    assert due(division) == []
    assert due(division, ahead=True) == [(2, [1, 2])]


def test_each_class_gets_its_own_next_heat():
    assert due(after(school("AABB"), "heat", {1: 9, 2: 11})) == [(1, [3, 4]), (2, [1, 2])]


def test_a_class_does_not_wait_for_another_classs_results():
    assert due(after(school("AABB"), "heat", {1: 9, 2: 11}, [3, 4])) == [(2, [1, 2])]


def test_classes_of_one_join_another_class_or_each_other():
    assert due(school("ABB")) == [(1, [2, 3]), (1, [1])]
    assert due(school("AB")) == [(1, [1, 2])]


def test_an_early_pupil_does_not_use_up_the_classs_heat():
    division = without(after(school("AABBB"), "heat", {1: 9, 2: 11, 3: 10}), 1, 2)
    assert due(division) == [(1, [4, 5])]


def test_a_lone_pupil_and_a_late_classmate_play_the_next_heat_together():
    division = without(after(school("AABB"), "heat", {1: 9, 2: 11, 3: 10}), 1, 2)
    assert due(division) == [(2, [3, 4])]
