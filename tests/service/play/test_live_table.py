import pytest

from tests.evening import begin, division, entrant, entrants, refused, seating, table_of
from tournament.core.formats.cautions import deserters
from tournament.core.game.faces import Face, parse_spins
from tournament.service.files import undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import live_table, rounds, tables


def view(file):
    return live_table.view(file, table_of(file, 1))


def spin(file, spins):
    for face in parse_spins(spins):
        shown = view(file)
        live_table.write_moves(file, shown, shown.after_spin(face, file.now()))


@pytest.fixture
def final(file):
    begin(file, 3, heats=0)
    rounds.seat(file)


@pytest.mark.usefixtures("final")
class TestAtTheFinal:
    def test_spins_stay_out_of_the_log_and_saving_is_one_action(self, file):
        spin(file, "GS")
        assert undo.log(file)[0].label == "Seat the final"
        live_table.save(file, view(file))
        table = table_of(file, 1).table
        assert ([seat.score for seat in table.seats], table.pot) == ([11, 7, 8], 4)
        with refused(file, "has its result"):
            spin(file, "N")
        undo.undo(file)
        assert len(view(file).moves) == 2

    def test_the_first_spin_starts_the_clock_and_after_the_bell_the_lap_ends(self, file, now):
        spin(file, "N")
        now.advance(minutes=15)
        spin(file, "N")
        assert view(file).state.turn == 3
        spin(file, "N")
        assert view(file).state.turn is None

    def test_a_spin_fixes_the_seats_until_it_is_taken_back(self, file):
        spin(file, "N")
        with refused(file, "started spinning"):
            tables.swap(file, entrant(file, 1), entrant(file, 2))
        with refused(file, "started spinning"):
            rounds.draw_again(file, division(file).id)
        live_table.write_moves(file, view(file), ())
        assert table_of(file, 1).table.open

    def test_spins_made_with_a_latecomer_lapse_when_the_seat_is_undone(self, file):
        players.add(file, Details("Late One"))
        tables.move(file, entrant(file, 4), 1)
        spin(file, "GG")
        undo.undo(file)
        assert (len(seating(file)[1]), view(file).moves) == (3, ())

    def test_a_spin_on_a_stale_view_is_refused(self, file):
        stale = view(file)
        spin(file, "G")
        with refused(file, "Another window"):
            live_table.write_moves(file, stale, stale.after_spin(*parse_spins("N"), file.now()))


def test_a_stake_from_the_bank_explains_the_surplus(file):
    begin(file, 2, heats=0, tokens=1, second_chance="stake")
    rounds.seat(file)
    spin(file, "S")
    live_table.save(file, view(file))
    assert table_of(file, 1).table.reason == "1 stake from the bank"


def test_no_reserve_is_offered_for_someone_who_leaves_a_final_under_way(file):
    begin(file, 3, heats=0)
    rounds.seat(file)
    shown = live_table.view(file, table_of(file, 1))
    live_table.write_moves(file, shown, shown.after_spin(Face.NUN, file.now()))
    players.set_present(file, entrants(file, 2), False)
    assert deserters(division(file)) == []
