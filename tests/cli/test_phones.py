from contextlib import closing

from tournament.core.phones import game_id
from tournament.core.scoring import Result
from tournament.service.phones import submitting
from tournament.service.tournament_file import TournamentFile


def test_cards_are_made_once_and_a_void_one_is_replaced(shell):
    shell.begin(13)
    cards = shell.json("cards")
    assert "results_by" in shell.notes
    assert [(card["role"], card["table"]) for card in cards] == [
        ("door", None),
        *(("table", number) for number in (1, 2, 3)),
    ]
    assert all(card["path"] == f"/c/{card['code']}" for card in cards)
    shell.run("undo")
    assert shell.json("cards") == cards
    after = shell.json(f"cards --void {cards[1]['code']}")
    assert [new == old for new, old in zip(after, cards, strict=True)] == [True, False, True, True]
    shell.refuses(f"cards --void {cards[1]['code']}", "No card in use")


def test_the_inbox_is_listed_accepted_and_dismissed(shell):
    shell.begin(2, "--set results_by=phones")
    shell.run("seat")
    code = shell.json("cards")[1]["code"]
    with closing(TournamentFile(shell.path)) as file:
        game = game_id(next(file.event().tables()).table)
        submitting.send_result(file, code, "a", game, Result((9, None)))
        submitting.call_the_desk(file, code, "b", "help")
    result, call = shell.json("inbox")
    keys = ("table", "round", "division", "counts", "pot", "why")
    assert [result[key] for key in keys] == [1, 1, None, [9, "absent"], 0, "1 short"]
    assert "Asks for help" in shell.run("inbox")
    shell.refuses(f"inbox accept {result['id']}", "--accept REASON")
    shell.run(f"inbox accept {result['id']} --accept eaten")
    shell.run(f"inbox dismiss {call['id']}")
    assert (shell.json("inbox"), shell.json("tables")[0]["players"][0]["score"]) == ([], 9)
    shell.refuses("inbox dismiss 99", "not waiting")
