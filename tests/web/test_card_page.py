import pytest
from playwright.sync_api import expect

from tests.web.evening import LONGEST_NAME, names
from tests.web.phone import Phone
from tournament.core.model.entrants import Details
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.phones import cards, inbox
from tournament.service.phones.waiting import in_the_inbox
from tournament.service.play import clocks, finishing, rounds, tables

MARKUP = "<b>Eli</b> & Co"


@pytest.fixture
def phone_for(page, make_server):
    """A phone on the event's network, and the cards by table."""

    def connect(evening):
        held = {card.table: card for card in cards.enough(evening.file)}
        return Phone(page, make_server().start()[0]), held

    return connect


def seated(evening, table):
    division = evening.division()
    return [division.by_id[i] for i in division.latest.table(table).line_up]


def scores(evening, table):
    return [seat.score for seat in evening.division().latest.table(table).seats]


def only_item(evening):
    (item,) = in_the_inbox(evening.file, evening.file.event())
    return item


def test_from_cards_to_champion(begin, phone_for):
    evening = begin(results_by="phones", heats=1, table_size=4, qualifiers=4)
    file = evening.file
    evening.register([*names(5), MARKUP, "שרה כהן", LONGEST_NAME])
    phone, card = phone_for(evening)
    page = phone.page
    phone.scan(card[2])
    phone.shows("No game at this table")
    rounds.seat(file)
    phone.scan(card[1])
    phone.shows("Get ready")
    expect(page.locator(".players li")).to_have_text([e.label for e in seated(evening, 1)])

    # The bell opens the form. Neither news from the desk nor a reload disturbs the typing.
    evening.start_clock(seconds_ago=60)
    page.get_by_text("The rules").click()
    phone.shows("Spin again")
    clocks.stop(file)
    phone.shows("0 of 40 counted")
    phone.type(20, 1)
    clocks.add_time(file, 300)
    phone.shows("Spin!")
    page.keyboard.type("2")
    page.reload()
    assert phone.typed() == ["20", "12", "", "", ""]
    phone.tap("Send")
    phone.shows("Type a whole number, even 0")

    # The table is reseated while the phone is out of reach.
    page.context.set_offline(True)
    phone.type(20, 12, 5, 2, 1)
    phone.shows("All 40 counted")
    phone.tap("Send")
    phone.shows("Not sent yet", ".banner")
    tables.swap(file, seated(evening, 1)[0], seated(evening, 2)[0])
    page.context.set_offline(False)
    phone.shows("The players have changed")
    expect(page.locator(".banner li > b")).to_have_text(["20", "12", "5", "2", "1"])
    assert (phone.typed(), scores(evening, 1)) == ([""] * 5, [None] * 4)

    # What could not be sent outlives a reload, and goes while another card is in hand.
    phone.weak_signal(True)
    phone.type(19, 13, 5, 2, 1)
    phone.tap("Send")
    page.reload()
    phone.shows("Not sent yet", ".banner")
    phone.tap("Table 2")
    phone.shows("Table 1: not sent yet")
    phone.weak_signal(False)
    expect(phone.button("Table 1")).to_be_visible(timeout=10_000)
    assert scores(evening, 1) == [19, 13, 5, 2]
    phone.tap("Table 1")
    phone.shows("Saved", ".banner")

    # Undone, and sent afresh with a double tap.
    undo.undo(file)
    phone.shows("Undone by the desk")
    assert scores(evening, 1) == [None] * 4
    before = len(inbox.phones(file, file.event().id).submissions)
    phone.button("Send").dblclick()
    phone.shows("Saved", ".banner")
    assert len(inbox.phones(file, file.event().id).submissions) == before + 1

    # Second thoughts go to the desk, which keeps what it has.
    phone.tap("Change these counts")
    phone.type(18, 14)
    phone.shows("The desk already has a result")
    phone.tap("Send")
    phone.shows("The desk already has other counts")
    inbox.dismiss(file, only_item(evening))
    phone.shows("the desk has saved other counts")
    phone.tap("Hide this")

    # A void card's numbers pass to the card that replaces it.
    phone.tap("Table 2")
    phone.tap("Our game is over")
    phone.type(15, 11, "", 0, 1)
    phone.tap(f"{seated(evening, 2)[2].label} is absent")
    cards.void(file, card[2].code)
    phone.shows("has been replaced")
    phone.scan(next(one for one in cards.enough(file) if one.table == 2))
    phone.shows("27 of 30: 3 short")

    # Eaten gelt waits for the desk, which dismisses it and then accepts it.
    for settle, news in ((inbox.dismiss, "Dismissed by the desk"), (inbox.accept, "Saved")):
        phone.tap("Send")
        phone.shows("Please count again")
        phone.tap("Some were eaten or lost: send")
        phone.shows("Waiting for the desk")
        assert only_item(evening).submission.eaten
        settle(file, only_item(evening))
        phone.shows(news, ".banner")

    page.get_by_text("Call the desk", exact=True).click()
    phone.shows("A player is missing")
    phone.tap("A player is missing")
    phone.shows("The desk has been called")
    inbox.accept(file, only_item(evening))
    phone.shows("The desk has seen your call")

    rounds.seat(file)
    phone.shows("Where each player goes")
    expect(page.locator(".where li > :last-child")).to_have_text(
        ["Table 1Final", "Table 1Final", "Has finished", "Has finished"]
    )
    phone.tap("Table 1")
    phone.shows("Coming to this table")

    # The final: two go out, and two spin off for the title.
    first, second, third, fourth = seated(evening, 1)
    phone.tap("Our game is over")
    phone.type(20, 20, 0, 0, 0)
    page.locator(".choice", has_text=fourth.label).click()
    phone.shows("Who went out first?")
    phone.tap("Send")
    phone.shows("It decides the title")
    inbox.accept(file, only_item(evening))
    phone.shows("A tie for the title")
    phone.shows("Then tap whoever won")
    page.locator(".choice", has_text=second.label).click()
    phone.shows("Send the spin-off")
    phone.tap("Send the spin-off")
    phone.shows("The spin-off has arrived")
    inbox.accept(file, only_item(evening))
    finishing.finish(file)
    phone.shows("The tournament is over")
    phone.shows("The champion is for the hall to announce")
    places = [evening.division().by_id[e.id].place for e in (second, first, third, fourth)]
    assert places == [1, 2, 3, 4]


def test_the_door_and_the_longest_spin(begin, phone_for):
    evening = begin(results_by="phones", scoring="seconds", heats=2)
    file = evening.file
    evening.register(["Zoë Marcus", "שָׂרָה כהן", MARKUP])
    rounds.seat(file)
    players.set_present(file, file.event().entrants, False)
    phone, card = phone_for(evening)
    page = phone.page
    phone.scan(card[None])
    phone.shows("0 of 3 checked in")
    search = page.get_by_label("Name or number")

    for typed, name in (("zoe", "Zoë Marcus"), ("שרה", "שָׂרָה כהן"), ("3", MARKUP)):
        search.fill(typed)
        phone.shows(name, ".lines")
        page.get_by_role("button", name="Check in").and_(page.get_by_label(name)).click()
        phone.shows(name, ".banner.saved")
        phone.shows("Heat 1: table 1", ".banner.saved")
    undo.undo(file)
    phone.shows("Undone by the desk")
    phone.tap("Hide this")

    search.fill("Eli Marcus")
    search.press("Enter")
    phone.shows("Nobody on the list matches")
    expect(page.get_by_role("button", name="Check in")).to_have_count(0)
    phone.tap("Add a walk-in")
    page.get_by_label("Class").fill("4B")
    phone.shows("Full name")
    page.context.set_offline(True)
    phone.tap("Add and check in")
    phone.shows("Not sent yet")
    page.context.set_offline(False)
    phone.shows("as number 4")
    assert [(e.name, e.class_name, e.present) for e in file.event().entrants[2:]] == [
        (MARKUP, None, False),
        ("Eli Marcus", "4B", True),
    ]

    # The stopwatch runs through a reload, and heat 2's clock does not take heat 1's place.
    rounds.seat(file, ahead=True)
    phone.scan(card[1])
    phone.shows("Other games at this table")
    phone.tap("Time the spins")
    phone.button("Start").first.click()
    phone.type("", "12,5", 7)
    page.reload()
    evening.start_clock()
    clocks.stop(file)
    evening.start_clock()
    phone.shows("Stop")
    phone.tap("Send")
    phone.shows("Stop the stopwatch first")
    page.get_by_role("button", name="Stop").click()
    timed = round(float(phone.typed()[0]) * 100)
    phone.tap("Send")
    phone.shows("Heat 1 of 2: the desk has the result")
    first, second = evening.division().rounds
    assert [seat.score for seat in first.tables[0].seats] == [timed, 1250, 700]
    assert timed > 0
    assert second.clock.started
    assert not second.has_results


def test_a_teacher_ticks_who_really_played(begin, phone_for):
    evening = begin(results_by="phones", heats_by="class", heats=2, table_size=3)
    file = evening.file
    for name in (*names(4), MARKUP, LONGEST_NAME):
        players.add(file, Details(name, class_name="3A"))
    rounds.seat(file)
    phone, card = phone_for(evening)
    gone, *stayed = seated(evening, 1)
    came = seated(evening, 2)[:2]
    phone.scan(card[1])
    phone.tap("We sat differently")
    for entrant in (gone, *came):
        phone.page.locator(".choice").filter(has_text=entrant.label).click()
    phone.page.reload()
    phone.shows("Tick everyone")
    phone.tap("These 4 played")
    phone.type(20, 12, 5, 2, 1)
    phone.tap("Send")
    phone.shows("check the names")
    inbox.accept(file, only_item(evening))
    assert (seated(evening, 1), scores(evening, 1)) == ([*stayed, *came], [20, 12, 5, 2])
    phone.shows("the desk has the result")
    expect(phone.page.get_by_text("The players have changed")).to_have_count(0)
