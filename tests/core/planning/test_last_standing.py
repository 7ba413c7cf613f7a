import pytest

from tests.core.planning.standing_evening import share_on_time
from tests.evening import begin, division
from tournament.core.errors import DreidelError
from tournament.core.formats.choosing import resolved
from tournament.core.planning.outlook import expected_finish
from tournament.core.planning.planner import kept_by_a_plan, plan
from tournament.wording.plans import kit_text, plan_notes, plan_summary


def planned(players, time, **chosen):
    return plan(players, time, {"format": "last-standing", **chosen})


@pytest.mark.parametrize(
    ("players", "time", "chosen"),
    [
        (24, 60, {}),
        (48, 45, {}),
        (6, 45, {"tokens": 100}),
        (30, 60, {"shin": 2}),
        (48, 60, {"rebuys": 1}),
    ],
)
def test_nine_evenings_in_ten_end_within_15_per_cent_of_the_plan(players, time, chosen):
    found = planned(players, time, **chosen)
    assert 0.85 * time <= found.total_minutes <= time
    assert share_on_time(found, players, evenings=50) >= 0.9


def test_a_plan_says_the_interval_the_finish_and_the_chips():
    found = planned(48, 60)
    assert plan_summary(found) == (
        "The ante doubles every 8 minutes. With prizes, about 60 minutes in all."
    )
    assert kit_text(found) == (
        "Bring 8 tables, 8 dreidels and chips: "
        "864 worth 1, 173 worth 5, 35 worth 25 and 9 worth 100."
    )
    assert plan_notes(found) == ["The last ante will be about 64. Change chips up as it rises."]


def test_a_chosen_interval_is_kept_or_refused_but_planning_anew_frees_it():
    assert planned(48, 90, ante_doubles=5).settings["ante_doubles"] == 5
    with pytest.raises(DreidelError, match="Allow at least 60 minutes, or double the ante sooner"):
        planned(48, 45, ante_doubles=8)
    kept = kept_by_a_plan(resolved({"format": "last-standing", "rebuys": 1}))
    again = plan(48, 60, kept)
    assert (again.settings["ante_doubles"], again.tokens) == (7, 2 * 864)


def test_play_is_planned_to_end_by_the_bell():
    found = planned(48, 120, minutes=40)
    assert (found.settings["ante_doubles"], found.total_minutes) == (5, 41)
    assert planned(48, 30, minutes=20, ante_doubles=8).total_minutes == 25


def test_a_small_game_is_said_to_be_unsteady():
    assert "hard to foresee" in " ".join(plan_notes(planned(6, 45)))


@pytest.mark.parametrize("players", [2, 48, 10_000])
@pytest.mark.parametrize("tokens", [1, 18, 1000])
def test_the_chips_are_enough_to_give_everyone_their_tokens(players, tokens):
    found = planned(players, 120, tokens=tokens)
    in_hand = 0
    for value, pieces in reversed(found.schedule.chips):
        in_hand += value * min(pieces // players, (tokens - in_hand) // value)
    assert in_hand == tokens


def test_no_finish_is_foretold_before_anyone_has_entered(file):
    begin(file, format="last-standing")
    assert expected_finish(division(file), file.now()) is None
