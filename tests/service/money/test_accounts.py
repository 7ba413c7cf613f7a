from tests.evening import begin, division, entrant, entrants, play_out, play_round, refused
from tests.service.money.support import books, paid, pay, refund
from tournament.core.money.accounts import has_money
from tournament.service.files import undo
from tournament.service.people import imports, players, teams
from tournament.service.people.registration import Details
from tournament.service.play import finishing
from tournament.service.setup import divisions
from tournament.service.setup.fees import GAMING_LAW
from tournament.service.setup.settings import change_settings


def prizes(file):
    return [(prize.place, prize.entrant.number, prize.amount) for prize in books(file).prizes]


def test_an_event_with_no_fee_has_no_money(file):
    begin(file, 2)
    assert not has_money(file.event())
    with refused(file, "no fee"):
        pay(file, 1, "18")


def test_whoever_was_ever_checked_in_owes(file):
    begin(file, 2, entry_fee="18")
    imports.take(file, imports.read_text("Name\nTova Brill"), check_in=False)
    players.set_all_present(file, False)
    assert [row.owed for row in books(file).rows] == [1800, 1800, 0]
    players.set_present(file, entrants(file, 3), True)
    undo.undo(file)
    pay(file, 3, "20")
    assert (books(file).owed, books(file).refundable, books(file).charity) == (3600, 2000, 2000)


def test_a_refund_is_no_more_than_was_paid_and_can_be_undone(file):
    begin(file, 2, entry_fee="18")
    pay(file, 1, "25")
    with refused(file, r"only \$25"):
        refund(file, 1, "25.01")
    refund(file, 1, "10")
    assert books(file).numbered(1).owed == 300
    undo.undo(file)
    assert books(file).numbered(1).gift == 700


def test_level_places_split_their_prizes_and_the_rest_goes_to_charity(file):
    begin(file, 4, heats=0, entry_fee="10.01", charity_share=50, prizes="50,25,15,5,5")
    for number in (1, 2, 3, 4):
        pay(file, number, "10.01")
    pay(file, 4, "100")
    assert (books(file).held, books(file).charity, prizes(file)) == (2002, 12002, [])
    play_round(file, {1: 20, 2: 6, 3: 6, 4: 6})
    finishing.finish(file)
    assert prizes(file) == [(1, 1, 1001), (2, 2, 300), (2, 3, 300), (2, 4, 300)]
    assert books(file).charity == 14004 - 1901
    change_settings(file, {"prizes": "100"})
    assert prizes(file) == [(1, 1, 2002)]


def test_each_division_makes_its_own_prizes_and_a_second_contest_is_free(file):
    begin(file, heats=0, entry_fee="10", charity_share=0)
    divisions.add(file, "Juniors", "K-2", {"entry_fee": "4"})
    divisions.add(file, "Seniors", "3-5")
    divisions.add(file, "Spin", chosen=divisions.SIDE_CONTEST)
    for number, grade in enumerate("1144", start=1):
        players.add(file, Details(f"Player {number}", grade=grade))
        pay(file, number, "10")
    players.enter_also(file, entrants(file, 1), division(file, "Spin").id)
    play_out(file, name="Juniors")
    play_out(file, name="Seniors")
    assert prizes(file) == [(1, 1, 800), (1, 3, 2000)]
    assert (books(file).owed, books(file).charity) == (0, 1200)


def test_a_team_pays_as_one_and_its_members_take_their_payments_with_them(file):
    begin(file, 2, team_size=2, entry_fee="18")
    pay(file, 1, "5")
    pay(file, 2, "10")
    teams.form(file, "Latkes", entrants(file, 1, 2))
    assert (paid(file), books(file).owed) == ({1: 1500}, 300)
    refund(file, 1, "8")
    teams.split(file, entrant(file, 1))
    assert list(paid(file).values()) == [700]


def test_a_payment_outlives_its_payer(file):
    begin(file, 2, entry_fee="18")
    pay(file, 2, "18")
    players.remove(file, entrant(file, 2))
    assert players.add(file, Details("Late One")).numbers == (3,)
    assert (books(file).numbered(2).label, books(file).refundable) == ("Number 2 (removed)", 1800)
    refund(file, 2, "18")
    assert books(file).takings == 0


def test_gaming_law_is_mentioned_once(file):
    begin(file, 2)
    assert GAMING_LAW not in change_settings(file, {"heats": 1}).notes
    assert GAMING_LAW in change_settings(file, {"entry_fee": "18"}).notes
    assert GAMING_LAW not in change_settings(file, {"entry_fee": "20", "charity_share": 50}).notes


def test_another_currency_keeps_the_figures(file):
    begin(file, 2, entry_fee="18")
    pay(file, 1, "18")
    with refused(file, "not in USD"):
        change_settings(file, {"entry_fee": "€18"})
    with refused(file, "whole event"):
        divisions.add(file, "Abroad", chosen={"currency": "EUR"})
    change_settings(file, {"currency": "kwd"})
    assert (paid(file), books(file).owed) == ({1: 18000}, 18000)
    pay(file, 2, "0.5")
    with refused(file, "too few decimals"):
        change_settings(file, {"currency": "JPY"})
