import pytest

from tests.evening import begin, division, entrant, entrants, refused, seating, table_of
from tournament.core.formats.cautions import deserters
from tournament.core.game.engine import Face, parse_spins
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import live_table, rounds, tables


def view(desk):
    return live_table.view(desk, table_of(desk, 1))


def spin(desk, spins):
    for face in parse_spins(spins):
        shown = view(desk)
        live_table.write_moves(desk, shown, shown.after_spin(face, desk.now()))


@pytest.fixture
def final(desk):
    begin(desk, 3, heats=0)
    rounds.seat(desk)


@pytest.mark.usefixtures("final")
class TestAtTheFinal:
    def test_spins_stay_out_of_the_log_and_saving_is_one_action(self, desk):
        spin(desk, "GS")
        assert undo.log(desk)[0].label == "Seat Final"
        live_table.save(desk, view(desk))
        table = table_of(desk, 1).table
        assert ([seat.score for seat in table.seats], table.pot) == ([11, 7, 8], 4)
        with refused(desk, "has its result"):
            spin(desk, "N")
        undo.undo(desk)
        assert len(view(desk).moves) == 2

    def test_the_first_spin_starts_the_clock_and_after_the_bell_the_lap_ends(self, desk, now):
        spin(desk, "N")
        now.advance(minutes=15)
        spin(desk, "N")
        assert view(desk).state.turn == 3
        spin(desk, "N")
        assert view(desk).state.turn is None

    def test_a_spin_fixes_the_seats_until_it_is_taken_back(self, desk):
        spin(desk, "N")
        with refused(desk, "started spinning"):
            tables.swap(desk, entrant(desk, 1), entrant(desk, 2))
        with refused(desk, "started spinning"):
            rounds.draw_again(desk, division(desk).id)
        live_table.write_moves(desk, view(desk), ())
        assert table_of(desk, 1).table.open

    def test_spins_made_with_a_latecomer_lapse_when_the_seat_is_undone(self, desk):
        players.add(desk, Details("Late One"))
        tables.move(desk, entrant(desk, 4), 1)
        spin(desk, "GG")
        undo.undo(desk)
        assert (len(seating(desk)[1]), view(desk).moves) == (3, ())

    def test_a_spin_on_a_stale_view_is_refused(self, desk):
        stale = view(desk)
        spin(desk, "G")
        with refused(desk, "Another window"):
            live_table.write_moves(desk, stale, stale.after_spin(*parse_spins("N"), desk.now()))


def test_a_stake_from_the_bank_explains_the_surplus(desk):
    begin(desk, 2, heats=0, tokens=1, second_chance="stake")
    rounds.seat(desk)
    spin(desk, "S")
    live_table.save(desk, view(desk))
    assert table_of(desk, 1).table.reason == "1 stake from the bank"


def test_no_reserve_is_offered_for_someone_who_leaves_a_final_under_way(desk):
    begin(desk, 3, heats=0)
    rounds.seat(desk)
    shown = live_table.view(desk, table_of(desk, 1))
    live_table.write_moves(desk, shown, shown.after_spin(Face.NUN, desk.now()))
    players.set_present(desk, entrants(desk, 2), False)
    assert deserters(division(desk)) == []
