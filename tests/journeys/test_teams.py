"""A family night in teams of two, and the year after."""

from tests.evening import NAMES, begin, division, play_out, refused, save, seating, table_of
from tournament.core.game.faces import Face
from tournament.core.scoring import Result
from tournament.service.people import champions, players, teams
from tournament.service.people.registration import Details
from tournament.service.play import live_table, results, rounds


def test_every_member_of_the_winning_team_is_a_champion(file):
    begin(file, team_size=2)
    for name, family in zip(NAMES, ["Katz", "Katz", "Roth", "Roth", *[None] * 4], strict=False):
        players.add(file, Details(name, family))
    teams.form_all(file, division(file).id, by_family=True)
    teams.form_all(file, division(file).id, by_family=False)
    rounds.seat(file)
    assert [len(table) for table in seating(file).values()] == [2, 2]

    with refused(file, "was given 40"):
        results.record(file, table_of(file, 1).table, Result((10, 10)))
    shown = live_table.view(file, table_of(file, 1))
    assert (shown.state.stacks, shown.state.pot) == ((18, 18), 4)
    live_table.write_moves(file, shown, shown.after_spin(Face.GIMEL, file.now()))
    save(file, table_of(file, 1))

    assert play_out(file).label == "Crown Team Katz"
    assert [(h.team_name, h.name) for h in champions.roll(file)] == [
        ("Team Katz", NAMES[0]),
        ("Team Katz", NAMES[1]),
    ]

    begin(file, year=2027, team_size=2)
    teams.add(file, Details("Newcomers"), ["Dov", "Leah"])
    teams.add(file, Details("Katz Again"), NAMES[:2])
    assert [(e.seed, e.defending) for e in file.event().entrants] == [(None, False), (1, True)]
    assert play_out(file, {2: 30}).notes == ("The title was defended!",)
