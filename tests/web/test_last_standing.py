import json

from playwright.sync_api import expect

from tests.web.evening import names
from tests.web.phone import Phone
from tests.web.test_browser import assert_shows
from tests.web.test_card_state import state_of
from tournament.service.people import payments
from tournament.service.phones import cards
from tournament.service.play import clocks, finishing, hall, last_standing, rounds
from tournament.service.setup.preferences import preferences
from tournament.web.family_state import family_state


def fund_raiser(begin, players, **settings):
    evening = begin(format="last-standing", table_size=3, results_by="phones", **settings)
    evening.register(names(players))
    rounds.seat(evening.file)
    return evening


def at_table(evening, number):
    division = evening.division()
    return [division.by_id[i] for i in division.latest.table(number).line_up]


def for_parents(evening):
    file = evening.file
    return family_state(file.event(), preferences(file), file.now())


def test_everyone_is_told_of_the_moves_and_the_public_under_public_names(begin):
    evening = fund_raiser(begin, 9, public_names="number", rebuys=1)
    evening.start_clock()
    first, *gone = at_table(evening, 1)
    last_standing.out(evening.file, [*gone, at_table(evening, 2)[0]])
    [division] = evening.state()["divisions"]
    game, player = division["last_standing"], {"name": f"Player {first.number}"}
    assert (division["view"], division["after_bell"]) == ("clock", "clock")
    assert (game["left"], game["average_stack"], game["rebuys_until"]) == (6, 27, 900)
    move = {"player": player | {"members": (), "defending": False}, "from": 1, "to": 2}
    assert (game["moves"], game["closing"]) == ([move], (1,))
    [parents] = for_parents(evening)["divisions"]
    assert parents["last_standing"]["moves"] == [{"player": first.id, "from": 1, "to": 2}]
    assert [one["place"] for one in parents["players"] if "place" in one] == [7, 7, 7]
    assert first.name not in json.dumps([division, parents])
    assert [len(state_of(evening, table)["moves"]) for table in (1, 2, 3)] == [1, 1, 0]

    rounds.seat(evening.file)
    game = evening.state()["divisions"][0]["last_standing"]
    assert (game["moves"], game["moved"]) == ([], [move])
    assert [(m["label"], m["made"]) for m in state_of(evening, 1)["moves"]] == [(first.name, True)]


def test_the_last_seat_does_not_give_the_champion_away(begin):
    evening = fund_raiser(begin, 3)
    champion, *others = at_table(evening, 1)
    last_standing.out(evening.file, others)
    for step in (lambda file: None, finishing.finish):
        step(evening.file)
        assert evening.state()["divisions"][0]["view"] == "suspense"
        assert champion.name not in json.dumps([evening.state(), state_of(evening, 1)])
        [parents] = for_parents(evening)["divisions"]
        assert (parents["rounds"], parents["last_standing"]) == ([], None)
        assert {key for one in parents["players"] for key in one} == {"id", "number", "name"}
    hall.reveal(evening.file)
    assert evening.state()["divisions"][0]["champion"]["name"] == champion.name


def test_the_total_grows_in_any_format_and_is_never_one_payment(begin):
    evening = begin(entry_fee="18", charity="The food bank")
    evening.register(names(4))
    totals = []
    for entrant in evening.division().entrants:
        payments.pay(evening.file, entrant, "77.31")
        totals.append(evening.state()["charity"]["text"])
    assert totals == [None, None, "$231.93", "$309.24"]
    pages = json.dumps([evening.state(), for_parents(evening), state_of(evening, None)])
    assert "7731" not in pages
    assert "77.31" not in pages


def test_an_event_with_no_fee_shows_no_money(begin):
    assert begin().state()["charity"] is None


def test_a_helper_reports_who_is_out_and_the_room_follows(page, begin, make_server):
    evening = fund_raiser(begin, 6, entry_fee="18")
    for entrant in evening.division().entrants:
        payments.pay(evening.file, entrant, "18")
    evening.start_clock(seconds_ago=310)
    a, b, _ = at_table(evening, 1)
    address = make_server().start()[0]
    phone = Phone(page, address)
    phone.scan(next(card for card in cards.enough(evening.file) if card.table == 1))
    phone.shows("Ante 4 in")
    phone.tap(a.name)
    phone.tap(b.name)
    page.locator(".gold").click()
    phone.shows("From table 2", within=".moves")
    assert evening.division().latest.out.keys() == {a.id, b.id}

    clocks.stop(evening.file)
    phone.type(50, 3)
    phone.tap("Send")
    phone.shows("the desk has the result")

    page.goto(address)
    assert_shows(page, "Players left")
    expect(page.locator(".figure b")).to_have_text(["2", "–", "4", "27"])
    expect(page.locator("#charity")).to_have_text("$108 raised for charity")
