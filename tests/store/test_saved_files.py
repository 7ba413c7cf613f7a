"""A file of every format so far must open whole. saved/make.py says what is in them."""

import hashlib
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.evening import division, places, play_out, table_of
from tournament.core.formats.standings import standings
from tournament.service.files import undo
from tournament.service.people import champions
from tournament.service.phones import cards
from tournament.service.phones.waiting import in_the_inbox
from tournament.service.play import live_table
from tournament.service.setup.preferences import preferences
from tournament.service.setup.years import choose_year
from tournament.service.tournament_file import TournamentFile
from tournament.store.schema import REVISION

SAVED = Path(__file__).with_name("saved")


def opened(original, tmp_path, now):
    return closing(TournamentFile(shutil.copyfile(original, tmp_path / original.name), now))


@pytest.fixture(params=sorted(SAVED.glob("*.db")), ids=lambda path: path.name)
def saved(request, tmp_path, now):
    with opened(request.param, tmp_path, now) as file:
        yield file


def test_the_first_releases_file_is_never_made_again():
    digest = hashlib.sha256((SAVED / "0001.db").read_bytes()).hexdigest()
    assert digest == "1a623461c7ab6182c374708e2663fccc744259908e47b41d85d59b0b5278520c"


def test_the_roll_of_honour_is_whole(saved):
    assert [(h.hebrew_year, h.division or h.team_name, h.name) for h in champions.roll(saved)] == [
        (5786, "Juniors", "Miriam Adler"),
        (5786, "Seniors", "Talia Adler"),
        (5786, "Longest spin", "Eli Adler"),
        (5785, "Latkes", "Miriam Adler"),
        (5785, "Latkes", "Noam Adler"),
        (5784, None, "Noam Adler"),
        (5780, None, "דוד כהן"),
    ]
    assert saved.event().spin_record[:3] == (1240, "Eli Adler", 5786)


def test_an_earlier_year_keeps_its_results_and_its_spin_off(saved):
    choose_year(saved, "2023")
    assert places(saved) == {2: 1, 1: 2, 3: 3, 4: 4}
    rows = standings(division(saved)).rows
    assert [row.seats[1].score for row in rows] == [18, 18, 4, 0]
    assert (len(division(saved).tiebreaks), rows[3].seats[1].absent) == (1, True)


def test_the_evening_under_way_goes_on_from_where_it_was(saved, now):
    now.advance(minutes=5)
    placed = table_of(saved, 1)
    assert (placed.round.name, placed.round.clock.state(now())) == ("Heat 1", "running")
    assert placed.round.clock.face(now()) == "10:00"
    assert live_table.view(saved, placed).state.stacks == (12, 7, 8, 8)
    assert saved.event().entrant(4).members[0][2:7] == ("Ari Adler", "Gold", "4", "4B", 9)
    assert [e.number for e in placed.division.entrants if e.defending] == [1, 2]
    assert (len(placed.division.pairs), preferences(saved)) == (1, {"paper": "a4"})
    assert [entry.text for entry in undo.log(saved, 2)] == [
        "Check out Late One (undone)",
        "Add Late One",
    ]
    assert play_out(saved).label == "Crown Miriam Adler"


def test_the_present_format_can_be_undone_to_its_beginning(tmp_path, now):
    with opened(SAVED / f"{REVISION}.db", tmp_path, now) as file:
        undo.redo(file)
        assert not file.event().entrant(5).present
        while undo.undo_state(file).undo:
            undo.undo(file)
        assert (file.find(None), champions.roll(file)) == (None, [])


def test_the_second_format_keeps_its_cards_and_its_inbox(tmp_path, now):
    with opened(SAVED / "0002.db", tmp_path, now) as file:
        assert [card.table for card in cards.existing(file, file.event().id)] == [None, 1]
        assert [item.submission.why for item in in_the_inbox(file, file.event())] == ["help"]
