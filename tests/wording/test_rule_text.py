from itertools import product

from tournament.core.model.settings import Rules, Settings
from tournament.wording.contests import contest_of
from tournament.wording.rule_text import faces, motto


def summary(settings):
    return contest_of(settings).summary()


def details(settings):
    return contest_of(settings).details()


def test_faces_are_worded_for_the_rules():
    _, _, hey, shin = faces(Rules(hey="down", shin=2))
    assert hey.effect == "Take half the pot, rounded down"
    assert (shin.memory_aid, shin.effect) == ("put in 2", "Put 2 tokens in the pot")


def test_peh_replaces_shin_everywhere():
    settings = Settings(letters="peh", pot_cap=20, ante_doubles=5, team_size=2)
    everything = str((faces(settings), motto(settings), summary(settings), details(settings)))
    assert "shin" not in everything.lower()
    assert "ש" not in everything
    assert "happened here" in motto(settings).explanation


def test_the_summary_fits_its_lines_at_the_extremes():
    extremes = {"tokens": 1000, "ante": 1000, "shin": 1000, "pot_cap": 10**6, "lap_ante": True}
    for rescue, laps, doubles, minutes, scoring in product(
        ("stake", "loan"), (0, 10_000), (0, 240), (0, 15), ("tokens", "seconds")
    ):
        settings = Settings(
            **extremes,
            refill="empty",
            hey="down",
            second_chance=rescue,
            laps=laps,
            ante_doubles=doubles,
            minutes=minutes,
            scoring=scoring,
        )
        assert [len(line) <= 72 for line in summary(settings)] == [True] * 4


def test_the_rule_card_lists_only_the_rules_in_force():
    plain = dict(details(Settings()))
    assert list(plain) == ["Start", "Refill", "Going out", "Spin again", "The bell", "Ties"]
    special = dict(details(Settings(second_chance="stake", laps=8, team_size=3)))
    assert special.keys() - plain.keys() == {"Second chance", "Laps", "Teams"}
    assert "shares 30 tokens" in special["Teams"]


def test_a_longest_spin_contest_never_mentions_tokens():
    settings = Settings(scoring="seconds")
    assert "token" not in str((summary(settings), details(settings)))
