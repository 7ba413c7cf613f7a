"""The next step in open play, which is never to crown."""

from tests.evening import begin, entrants, next_in_words, save, save_all, table_of
from tournament.service.people import players
from tournament.service.play import rounds


def test_a_booth_asks_to_seat_whoever_waits_and_never_to_crown(file):
    begin(file, 14, format="open", after_game="leave")
    assert next_in_words(file) == "Seat the 12 who have waited longest"
    rounds.seat_these(file, entrants(file, *range(1, 9)))
    assert next_in_words(file) == "Seat the six who are waiting"
    players.set_present(file, entrants(file, 14), False)
    assert next_in_words(file) == "Tables 1 and 2 still need a result."
    save_all(file)
    assert next_in_words(file) == "Seat the five who are waiting"
    players.set_all_present(file, False)
    assert next_in_words(file).startswith("Nobody is waiting")


def test_a_family_waits_for_its_slower_table(file):
    begin(file, 12, format="open")
    rounds.seat(file)
    save(file, table_of(file, 1))
    assert next_in_words(file).endswith("still needs its result.")
    save_all(file)
    assert next_in_words(file) == "Seat the 12 who are waiting"
