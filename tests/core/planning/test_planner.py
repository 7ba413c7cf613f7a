from itertools import pairwise

import pytest

from tournament import DreidelError
from tournament.core.formats.rounds.shape import rounds_ahead
from tournament.core.model.settings import Settings
from tournament.core.planning.planner import kept_by_a_plan, plan
from tournament.core.planning.search import FormatSearch
from tournament.wording.plans import plan_notes, plan_summary, slot_name


def test_a_plan_gives_the_timetable_and_what_to_bring():
    proposal = plan(37, 50, {})
    assert tuple((slot_name(slot), *slot[1:]) for slot in proposal.timetable) == (
        ("Heat 1", 0, 11, 37, 7),
        ("Heat 2", 16, 11, 37, 7),
        ("Final", 32, 13, 6, 1),
        ("Prizes", 45, 5, 0, 0),
    )
    assert (proposal.rounds, proposal.total_minutes) == (3, 50)
    assert (proposal.tables, proposal.tokens, proposal.dreidels) == (7, 370, 7)
    assert plan_summary(proposal) == "2 heats and a final of 6, on 7 tables: 50 minutes in all."
    assert len(proposal.odds.win_share) == 6
    applied = rounds_ahead(Settings.resolve(proposal.settings), 37)
    assert [round_.minutes for round_ in applied] == [11, 11, 13]


@pytest.mark.parametrize(
    ("players", "time", "chosen"),
    [
        (11, 10, {}),
        (500, 45, {"results_by": "phones"}),
        (10_000, 120, {"table_size": 8, "results_by": "phones"}),
        (40, 60, {"minutes": 5}),
        (40, 60, {"final_minutes": 25}),
        (40, 90, {"heats": 0, "advance": 3, "wildcards": 2, "champion_bye": True}),
        (40, 60, {"qualifiers": 12}),
        (40, 60, {"pot_cap": 5}),
        (8, 60, {"heats": 1}),
        (8, 60, {"table_size": 4}),
    ],
)
def test_a_format_fits_the_time_and_keeps_what_was_chosen(players, time, chosen):
    settings, _ = best = FormatSearch(players, time, chosen).best()
    rounds = rounds_ahead(settings, players)
    assert best.total_minutes == sum(round_.minutes + 5 for round_ in rounds) <= time
    assert chosen.items() <= settings.as_dict().items()
    settings.check_cap(settings.table_size)


def test_a_big_field_with_time_is_cut_in_stages():
    fields = [round_.players for round_ in FormatSearch(300, 120, {}).best().rounds]
    assert fields == [300, 300, 300, 54, 18, 6]


def gaps(proposal):
    return [b.start - a.start - a.minutes for a, b in pairwise(proposal.timetable)]


@pytest.mark.parametrize(
    ("players", "chosen", "expected"),
    [
        (78, {}, [5, 5, 0]),
        (84, {}, [5, 9, 0]),
        (410, {}, [5, 20, 0]),  # 69 sheets take 15 minutes, and Heat 2 hides those of Heat 1.
        (410, {"minutes": 5}, [5, 25, 0]),  # A short heat hides only 10 minutes.
        (410, {"qualifiers": 0}, [5, 15]),
        (410, {"heats": 0, "advance": 1}, [20, 5, 5, 0]),
        (410, {"results_by": "phones-checked"}, [5, 9, 0]),
        (410, {"results_by": "phones"}, [5, 5, 0]),
    ],
)
def test_changeovers_allow_for_the_typing(players, chosen, expected):
    shape = {"heats": 2, "qualifiers": 6, "table_size": 6, "minutes": 10}
    proposal = plan(players, 120, shape | chosen)
    assert gaps(proposal) == expected
    assert proposal.total_minutes == proposal.timetable[-1].start + 5


@pytest.mark.parametrize("time", [25, 45, 60, 90])
def test_phones_give_a_large_field_more_play_and_the_plan_says_so(time):
    by_phone = kept_by_a_plan(Settings(results_by="phones"))
    desk, phones = plan(410, time, {}), plan(410, time, by_phone)
    assert max(desk.total_minutes, phones.total_minutes) <= time
    assert sum(s.minutes for s in desk.timetable) < sum(s.minutes for s in phones.timetable)
    assert "phones would free" in plan_notes(desk)[0]
    assert "phones" not in " ".join(plan_notes(phones) + plan_notes(plan(60, time, {})))


def test_a_family_gets_one_table_with_a_bell_if_the_game_would_overrun():
    proposal = plan(7, 45, {})
    assert Settings.resolve(proposal.settings).table_size == 7
    assert (proposal.rounds, proposal.settings["final_minutes"]) == (1, 40)
    assert 45 < proposal.length.usual < proposal.length.worst


def test_a_short_game_is_played_to_the_last_player():
    proposal = plan(3, 60, {"tokens": 3})
    assert proposal.settings["final_minutes"] == 0
    assert proposal.total_minutes == proposal.length.worst + 5 <= 60


def test_rounds_with_no_clock_are_allowed_their_worst_likely_length():
    best = FormatSearch(12, 60, {"minutes": 0, "laps": 15, "table_size": 4}).best()
    assert (best.settings.minutes, best.rounds[0].minutes) == (0, 8)


def test_players_are_counted_into_teams():
    proposal = plan(25, 60, {"team_size": 3, "second_chance": "stake"})
    assert (proposal.tables, proposal.tokens) == (4, 8 * 31)
    assert "That makes 8 teams of about 3. Teams may differ in size." in plan_notes(proposal)


def test_a_longest_spin_contest_needs_no_tokens_and_has_no_odds():
    proposal = plan(30, 40, {"scoring": "seconds"})
    assert (proposal.tokens, proposal.odds, proposal.length) == (0, None, None)


@pytest.mark.parametrize(
    ("players", "time", "chosen", "reason"),
    [
        (30, 9, {}, "at least 10 minutes"),
        (30, 30, {"heats": 2, "qualifiers": 6, "table_size": 6, "minutes": 10}, "at least 45"),
        (410, 15, {}, "9 for entering results .* 19 minutes or take results from phones"),
        (1, 30, {}, "from 2 to 10,000"),
        (5, 30, {"team_size": 3}, "two teams"),
        (30, 60, {"pot_cap": 2}, "pot limit"),
        (30, 60, {"tokns": 2}, "Did you mean tokens"),
    ],
)
def test_what_cannot_be_planned_is_refused(players, time, chosen, reason):
    with pytest.raises(DreidelError, match=reason):
        plan(players, time, chosen)
