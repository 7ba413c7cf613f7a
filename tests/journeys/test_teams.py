"""A family night in teams of two, and the year after."""

from tests.evening import NAMES, begin, division, play_out, refused, save, seating, table_of
from tournament.core.game.engine import Face
from tournament.core.scoring.base import Result
from tournament.service.people import champions, players, teams
from tournament.service.people.registration import Details
from tournament.service.play import live_table, results, rounds


def test_every_member_of_the_winning_team_is_a_champion(desk):
    begin(desk, team_size=2)
    for name, family in zip(NAMES, ["Katz", "Katz", "Roth", "Roth", *[None] * 4], strict=False):
        players.add(desk, Details(name, family))
    teams.form_all(desk, division(desk).id, by_family=True)
    teams.form_all(desk, division(desk).id, by_family=False)
    rounds.seat(desk)
    assert [len(table) for table in seating(desk).values()] == [2, 2]

    with refused(desk, "was given 40"):
        results.record(desk, table_of(desk, 1).table, Result((10, 10)))
    shown = live_table.view(desk, table_of(desk, 1))
    assert (shown.state.stacks, shown.state.pot) == ((18, 18), 4)
    live_table.write_moves(desk, shown, shown.after_spin(Face.GIMEL, desk.now()))
    save(desk, table_of(desk, 1))

    assert play_out(desk).label == "Crown Team Katz"
    assert [(h.team_name, h.name) for h in champions.roll(desk)] == [
        ("Team Katz", NAMES[0]),
        ("Team Katz", NAMES[1]),
    ]

    begin(desk, year=2027, team_size=2)
    teams.add(desk, Details("Newcomers"), ["Dov", "Leah"])
    teams.add(desk, Details("Katz Again"), NAMES[:2])
    assert [(e.seed, e.defending) for e in desk.event().entrants] == [(None, False), (1, True)]
    assert play_out(desk, {2: 30}).notes == ("The title was defended!",)
