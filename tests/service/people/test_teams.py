import pytest

from tests.evening import NAMES, begin, division, entrant, entrants, refused, seated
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
            ("Gelt", ["Eli"], "2 members, not 1"),
            ("Gelt", ["Eli", "Dov", "Noam"], "2 members, not 3"),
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
        assert "Not in a team of 2: Talia." in rounds.seat(file).notes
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


def test_teams_are_made_from_families_and_the_rest_at_random(file):
    begin(file, team_size=2)
    for name, family in zip(NAMES, ["Katz"] * 5 + ["Roth", None], strict=False):
        players.add(file, Details(name, family))
    teams.form_all(file, division(file).id, by_family=True)
    assert line_ups(file) == {"Team Katz": tuple(NAMES[:2]), "Team Katz 2": tuple(NAMES[2:4])}
    done = teams.form_all(file, division(file).id, by_family=False)
    assert (len(line_ups(file)), done.notes) == (3, ("1 player is still without a team.",))
    with refused(file, "Fewer than 2"):
        teams.form_all(file, division(file).id, by_family=False)


def test_players_without_teams_are_told_to_make_them(file):
    begin(file, 4, team_size=2)
    with refused(file, "Make teams of 2"):
        rounds.seat(file)
