from tests.web.evening import names
from tournament.core.phones import Card
from tournament.service.phones import inbox
from tournament.service.play import finishing, rounds
from tournament.web.card_state import card_state


def state_of(evening, table):
    event = evening.file.event()
    return card_state(
        event,
        Card("CODE", event.id, table),
        inbox.phones(evening.file, event.id),
        evening.file.now(),
    )


def test_a_heat_seated_ahead_is_listed_apart_and_says_where_each_player_goes(begin):
    evening = begin(results_by="phones", public_names="number")
    evening.register(names(12))
    rounds.seat(evening.file)
    rounds.seat(evening.file, ahead=True)
    state, division = state_of(evening, 1), evening.division()
    first, second = division.rounds
    assert [game["round"] for game in (state["game"], *state["other_games"])] == [
        "Heat 1 of 2",
        "Heat 2 of 2",
    ]
    assert [(player["name"], player["next"]) for player in state["game"]["players"]] == [
        (division.by_id[i].name, {"round": "Heat 2", "table": second.table_of[i].number})
        for i in first.table(1).line_up
    ]


def test_only_the_counts_that_decide_the_title_are_kept_back(begin):
    evening = begin(results_by="phones", heats=1)
    evening.register(names(12))
    evening.play_to_the_title()
    finishing.finish(evening.file)
    final, heat = state_of(evening, 1)["played"]
    assert (final["counts"], final["pot"]) == (None, None)
    assert {player["next"] for player in final["players"]} == {None}
    assert heat["counts"] == [seat.score for seat in evening.division().rounds[0].table(1).seats]
