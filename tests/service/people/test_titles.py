"""Tournaments over the years, and who holds the title."""

from datetime import date

import pytest

from tests.evening import NAMES, begin, division, play_out, refused, seating, table_of
from tournament.core.history.titles import defence
from tournament.service.files import undo
from tournament.service.people import champions
from tournament.service.play import rounds
from tournament.service.practice import practice_file
from tournament.service.setup import tournaments
from tournament.service.setup.settings import change_settings
from tournament.service.tournament_file import TournamentFile
from tournament.wording.titles import defence_text


def won_by(file, name, year, **chosen):
    begin(file, [name, "Runner Up"], year, heats=0, **chosen)
    return play_out(file)


def holders(file):
    return [honour.name for honour in division(file).defenders]


def test_the_champion_is_seeded_first_at_table_1_however_long_ago(file):
    champions.add(file, [("2001", "Old Champion")])
    won_by(file, "New Champion", 2019)
    begin(file, [*NAMES[:6], "Runner Up", "Old Champion", "New Champion"], table_size=3)
    assert [file.event().entrant(number).seed for number in (9, 8, 7, 6)] == [1, 2, 3, None]
    rounds.seat(file)
    assert 9 in seating(file)[1]
    assert len({table_of(file, number).table.number for number in (7, 8, 9)}) == 3


def test_the_title_goes_by_date_and_then_by_creation(file):
    won_by(file, "First Of 2025", 2025)
    won_by(file, "Second Of 2025", 2025)
    won_by(file, "Typed Up Later", 2024)
    won_by(file, "Future", 2027)
    begin(file)
    assert holders(file) == ["Second Of 2025"]


def test_a_typed_in_champion_comes_before_a_tournament_of_the_same_year(file):
    champions.add(file, [("5787", "On Paper")])
    begin(file)
    assert holders(file) == ["On Paper"]
    won_by(file, "On Screen", 2026)
    begin(file, year=2027)
    assert holders(file) == ["On Screen"]


def test_neither_a_rehearsal_nor_an_unfinished_tournament_takes_the_title(file):
    won_by(file, "Real", 2024)
    assert "not at stake" in won_by(file, "Rehearsal", 2025, for_title=False).notes[0]
    begin(file, 2, 2025)
    begin(file, ["Rehearsal"])
    assert (holders(file), file.event().entrant(1).seed) == (["Real"], None)


def test_a_finished_tournament_can_be_marked_as_a_rehearsal(file):
    won_by(file, "Rehearsal", 2025)
    change_settings(file, {"for_title": False})
    assert champions.roll(file) == []


def test_the_champion_can_be_noted_as_not_coming(file):
    champions.add(file, [("2025", "Moved Away")])
    begin(file)
    champions.note_away(file, division(file).id)
    assert "not coming" in defence_text(division(file), defence(division(file)))


def test_past_champions_may_have_gaps_and_shared_titles_but_no_repeats(file):
    champions.add(file, [("2015", "Ari Gold"), ("5785", "Noam"), ("2024", "Talia")])
    roll = champions.roll(file)
    assert [(h.hebrew_year, h.name) for h in roll] == [
        (5785, "Noam"),
        (5785, "Talia"),
        (5776, "Ari Gold"),
    ]
    with refused(file, "already"):
        champions.add(file, [("5776", "ari gold")])
    with refused(file, "not a year"):
        champions.add(file, [("2016", "Fine"), ("16", "Not Fine")])
    champions.remove(file, roll[0])
    assert champions.roll(file) == roll[1:]


def test_a_title_won_here_is_not_removed_from_the_roll(file):
    won_by(file, "Real", 2025)
    with refused(file, "won here"):
        champions.remove(file, champions.roll(file)[0])


def test_re_dating_a_tournament_moves_its_title(file):
    won_by(file, "Ari Gold", 2025)
    tournaments.edit(file, "New Year's Spin", date(2025, 1, 1))
    assert (file.event().name, champions.roll(file)[0].hebrew_year) == ("New Year's Spin", 5785)


def test_deleting_a_tournament_can_be_undone(file):
    won_by(file, "Kept", 2024)
    won_by(file, "Deleted", 2025)
    before = file.event()
    tournaments.delete(file)
    assert [honour.name for honour in file.event().honours] == ["Kept"]
    undo.undo(file)
    assert file.event() == before


def test_undoing_a_new_tournament_goes_back_to_the_one_before(file):
    begin(file, year=2025)
    begin(file)
    undo.undo(file)
    assert file.event().hebrew_year == 5786


def test_a_new_year_can_copy_the_set_up_but_not_the_rehearsal_switch(file):
    begin(file, 2, 2025, tokens=8, for_title=False)
    tournaments.start(file, "Again", like=file.event().id)
    event = file.event()
    assert (event.general.settings.tokens, event.general.settings.for_title) == (8, True)
    assert (event.date, event.entrants) == (date(2026, 12, 6), ())


@pytest.mark.parametrize(("day", "mentioned"), [(4, True), (5, True), (6, False)])
def test_shabbat_is_mentioned(file, day, mentioned):
    notes = tournaments.start(file, "Night", date(2026, 12, day)).notes
    assert any("Shabbat" in note for note in notes) == mentioned


def test_the_practice_event_has_a_past_and_is_thrown_away():
    with practice_file() as path:
        file = TournamentFile(path)
        event, undo_state = file.event(), undo.undo_state(file)
        file.close()
    assert len(event.honours) > 3
    assert [round_.missing for round_ in event.general.rounds] == [()]
    assert undo_state == undo.UndoState()
    assert not path.exists()
