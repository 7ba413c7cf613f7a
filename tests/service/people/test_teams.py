import pytest

from tests.evening import NAMES, begin, division, entrant, entrants, play_out, refused, seated
from tournament.service.people import players, teams
from tournament.service.people.registration import Details
from tournament.service.play import rounds


def line_ups(file):
    return {e.team_name: e.member_names for e in file.event().entrants if e.team_name}


@pytest.fixture
def latkes(file):
    begin(file, ["Ari", "Noam", "Talia"], team_size=2)
    teams.add(file, Details("Latkes"), ["ari", "Miriam"])


@pytest.mark.usefixtures("latkes")
class TestWithOneTeam:
    def test_a_registered_name_is_that_player(self, file):
        assert [e.name for e in file.event().entrants] == ["Latkes", "Noam", "Talia"]
        assert line_ups(file) == {"Latkes": ("Ari", "Miriam")}

    @pytest.mark.parametrize(
        ("name", "members", "cause"),
        [
            ("Gelt", list("ABCDEFGHIJK"), "at most 10 members, not 11"),
            ("Gelt", ["Eli", "Miriam"], "already in Latkes"),
            ("Gelt", ["Eli", "eli"], "twice"),
            ("Gelt", ["Eli", ""], "empty"),
            ("LATKES", ["Eli", "Dov"], "already a team"),
        ],
    )
    def test_a_bad_team_is_refused(self, file, name, members, cause):
        with refused(file, cause):
            teams.add(file, Details(name), members)

    def test_renaming_keeps_team_names_apart_and_makes_no_team_of_a_player(self, file):
        with refused(file, "not a team"):
            teams.rename(file, entrant(file, 2), "Solo")
        teams.form(file, "Gelt", entrants(file, 3, 2))
        with refused(file, "already a team"):
            teams.rename(file, entrant(file, 2), "latkes")
        teams.rename(file, entrant(file, 2), "GELT")
        assert list(line_ups(file)) == ["Latkes", "GELT"]

    def test_a_player_with_no_team_is_pointed_out_and_not_seated(self, file):
        teams.add(file, Details("Gelt"), ["Noam", "Eli"])
        assert "Not in a team: Talia." in rounds.seat(file).notes
        assert seated(file) == {1, 2}
        with refused(file, "has a seat"):
            teams.split(file, entrant(file, 1))

    def test_splitting_gives_back_the_players(self, file):
        teams.split(file, entrant(file, 1))
        assert [e.name for e in file.event().entrants] == ["Ari", "Noam", "Talia", "Miriam"]


def test_teams_need_a_team_event(file):
    begin(file)
    with refused(file, "not a team event"):
        teams.add(file, Details("Latkes"), ["Ari", "Miriam"])


def test_eight_families_make_eight_teams_and_every_champion_is_honoured(file):
    begin(file, team_size=2)
    sizes = {"Katz": 6, "Roth": 2, "Roth (2)": 3, "Levi": 4, "Paz": 5, "Oz": 2, "Tal": 3, "Bar": 1}
    for family, size in sizes.items():
        for child in range(size):
            players.add(file, Details(f"{NAMES[child]} {family}", family))
    teams.form_all(file, division(file).id, by_family=True)
    assert [len(members) for members in line_ups(file).values()] == list(sizes.values())
    assert list(line_ups(file))[:3] == ["Team Katz", "Team Roth", "Team Roth 2"]
    assert division(file).seats_for(division(file).entrants) == 8
    play_out(file)
    assert len(seated(file, 1)) == 8
    assert [honour.name for honour in file.event().honours] == [f"{n} Katz" for n in NAMES[:6]]


def test_too_large_a_family_is_halved_and_random_teams_leave_nobody_out(file):
    begin(file, 5, team_size=2)
    for child in range(11):
        players.add(file, Details(f"Child {child}", "Katz"))
    done = teams.form_all(file, division(file).id, by_family=True)
    assert done.notes == ("5 players are still without a team.",)
    teams.form_all(file, division(file).id, by_family=False)
    sizes = {name: len(members) for name, members in line_ups(file).items()}
    assert sizes == {"Team Katz": 6, "Team Katz 2": 5, "Team 1": 3, "Team 2": 2}
    with refused(file, "Nobody without a team"):
        teams.form_all(file, division(file).id, by_family=False)


def test_players_without_teams_are_told_to_make_them(file):
    begin(file, 4, team_size=2)
    with refused(file, "Make teams in"):
        rounds.seat(file)
