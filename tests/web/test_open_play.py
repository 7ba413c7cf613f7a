import json

from playwright.sync_api import expect

from tests.open_play import game, seat, three_nights
from tests.web.evening import LONGEST_NAME, names
from tests.web.phone import Phone
from tests.web.test_browser import COUNT_TONES, assert_shows
from tests.web.test_card_state import state_of
from tournament.service.phones import cards
from tournament.service.play import clocks, finishing, hall, rounds
from tournament.web.family_state import family_state


def booth(begin, people, **settings):
    evening = begin(format="open", after_game="leave", results_by="phones", **settings)
    evening.register(people)
    return evening


def shown(evening):
    return evening.state()["divisions"][0]


def test_the_hall_gives_the_queue_the_clocks_and_the_leaders_under_public_names(begin):
    evening = booth(begin, names(8), public_names="number", rank_by="wins")
    three_nights(evening.file)
    seat(evening.file, 5, 6)
    seat(evening.file, 1, 2)
    clocks.start(evening.file, None, 2)
    division = shown(evening)
    play = division["open_play"]
    assert (division["view"], division["clock"]) == ("open", None)
    assert [(t["table"], t["clock"]["started"]) for t in play["playing"]] == [(1, False), (2, True)]
    assert [who["name"] for who in play["queue"]] == ["Player 7", "Player 8"]
    assert play["latest_day"] == {"name": "Night 3", "leaders": ["Player 2"]}
    assert [row["score"] for row in division["standings"]["rows"]] == [2, 2, 1, 0]
    assert division["standings"]["scoring"] == "games"
    assert "Miriam" not in json.dumps(
        [division, family_state(evening.file.event(), {}, evening.file.now())]
    )


def test_the_leader_is_a_secret_only_from_the_crowning_to_the_reveal(begin):
    evening = booth(begin, names(4))
    three_nights(evening.file)
    assert shown(evening)["standings"]["rows"][0]["name"] == "Miriam Adler"
    finishing.finish(evening.file)
    assert shown(evening)["view"] == "suspense"
    assert [shown(evening)[key] for key in ("standings", "open_play", "champion")] == [None] * 3
    assert "days" not in json.dumps(family_state(evening.file.event(), {}, evening.file.now()))
    hall.reveal(evening.file)
    assert shown(evening)["champion"]["name"] == "Miriam Adler"


def test_a_final_takes_the_queues_place(begin):
    evening = begin(format="open", qualifiers=2)
    evening.register(names(4))
    three_nights(evening.file)
    rounds.seat(evening.file, final=True)
    division = shown(evening)
    assert (division["view"], division["round"], division["open_play"]) == ("tables", "Final", None)
    evening.record((15, 5))
    assert shown(evening)["view"] == "suspense"


def test_a_card_and_the_parents_are_not_sent_every_game(begin):
    evening = booth(begin, names(2))
    for _ in range(12):
        game(evening.file, {1: 15, 2: 5})
    state = state_of(evening, 1)
    assert (len(state["played"]), len(state["earlier"])) == (10, 2)
    [division] = family_state(evening.file.event(), {}, evening.file.now())["divisions"]
    assert division["rounds"] == []
    assert division["players"][0]["days"] == [{"name": "Night 1", "score": "180", "won": True}]


def test_the_hall_fits_and_rings_for_each_table(page, begin, make_server):
    evening = booth(begin, [LONGEST_NAME, "<b>Sam</b>", *names(40)])
    three_nights(evening.file)
    seat(evening.file, 1, 2)
    seat(evening.file, 3, 4)
    clocks.start(evening.file)
    page.goto(make_server().start()[0])
    assert_shows(page, "and 31 more")
    page.evaluate(COUNT_TONES)
    page.mouse.click(10, 10)
    expect(page.locator("#sound")).to_be_hidden()
    clocks.stop(evening.file, None, 2)
    expect(page.locator(".call")).to_have_text(["Spin!", "Finish the lap"])
    one_bell = page.evaluate("tones")
    clocks.stop(evening.file, None, 1)
    expect(page.locator(".call")).to_have_text(["Finish the lap"] * 2)
    assert page.evaluate("tones") == 2 * one_bell > 0

    for first in range(5, 15, 2):
        seat(evening.file, first, first + 1)
    assert_shows(page, "Find your table")
    clocks.start(evening.file, None, 3)
    assert_shows(page, "Waiting to play")


def test_a_helper_has_the_tables_own_clock_and_the_result_is_saved(begin, page, make_server):
    evening = booth(begin, [*names(4), "Ruth Lastly"])
    seat(evening.file, 1, 2)
    seat(evening.file, 3, 4)
    clocks.start(evening.file, None, 1)
    card = next(card for card in cards.enough(evening.file) if card.table == 2)
    phone = Phone(page, make_server().start()[0])
    phone.scan(card)
    phone.shows("Get ready")
    phone.shows("Ruth Lastly", within=".queue")
    clocks.start(evening.file, None, 2)
    clocks.stop(evening.file, None, 2)
    phone.type(15, 5, 0)
    phone.tap("Send")
    phone.shows("the desk has the result")


def test_a_parent_sees_the_place_in_the_queue_and_each_tables_clock(begin, page, make_server):
    evening = booth(begin, [*names(5), "Ruth Lastly"])
    seat(evening.file, 1, 2)
    seat(evening.file, 3, 4)
    clocks.start(evening.file, None, 2)
    page.goto(f"{make_server().start()[0]}family")
    page.get_by_role("searchbox").fill("lastly")
    page.locator(".follow").click()
    expect(page.locator("#view")).to_contain_text("2nd in the queue")
    page.get_by_role("link", name="Clock").click()
    expect(page.locator(".call")).to_have_text(["Get ready", "Spin!"])
