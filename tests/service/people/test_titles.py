"""Tournaments over the years, and who holds the title."""

from datetime import date

import pytest

from tests.evening import NAMES, begin, division, play_out, refused, seating, table_of
from tournament.core.formats.cautions import defence
from tournament.service.files import undo
from tournament.service.people import champions
from tournament.service.play import rounds
from tournament.service.setup import tournaments
from tournament.service.setup.practice import practice_file
from tournament.service.setup.settings import change_settings
from tournament.service.unit_of_work import Desk


def won_by(desk, name, year, **chosen):
    begin(desk, [name, "Runner Up"], year, heats=0, **chosen)
    return play_out(desk)


def holders(desk):
    return [honour.name for honour in division(desk).defenders]


def test_the_champion_is_seeded_first_at_table_1_however_long_ago(desk):
    champions.add(desk, [("2001", "Old Champion")])
    won_by(desk, "New Champion", 2019)
    begin(desk, [*NAMES[:6], "Runner Up", "Old Champion", "New Champion"], table_size=3)
    assert [desk.event().entrant(number).seed for number in (9, 8, 7, 6)] == [1, 2, 3, None]
    rounds.seat(desk)
    assert 9 in seating(desk)[1]
    assert len({table_of(desk, number).table.number for number in (7, 8, 9)}) == 3


def test_the_title_goes_by_date_and_then_by_creation(desk):
    won_by(desk, "First Of 2025", 2025)
    won_by(desk, "Second Of 2025", 2025)
    won_by(desk, "Typed Up Later", 2024)
    won_by(desk, "Future", 2027)
    begin(desk)
    assert holders(desk) == ["Second Of 2025"]


def test_a_typed_in_champion_comes_before_a_tournament_of_the_same_year(desk):
    champions.add(desk, [("5787", "On Paper")])
    begin(desk)
    assert holders(desk) == ["On Paper"]
    won_by(desk, "On Screen", 2026)
    begin(desk, year=2027)
    assert holders(desk) == ["On Screen"]


def test_neither_a_rehearsal_nor_an_unfinished_tournament_takes_the_title(desk):
    won_by(desk, "Real", 2024)
    assert "not at stake" in won_by(desk, "Rehearsal", 2025, for_title=False).notes[0]
    begin(desk, 2, 2025)
    begin(desk, ["Rehearsal"])
    assert (holders(desk), desk.event().entrant(1).seed) == (["Real"], None)


def test_a_finished_tournament_can_be_marked_as_a_rehearsal(desk):
    won_by(desk, "Rehearsal", 2025)
    change_settings(desk, {"for_title": False})
    assert champions.roll(desk) == []


def test_the_champion_can_be_noted_as_not_coming(desk):
    champions.add(desk, [("2025", "Moved Away")])
    begin(desk)
    champions.note_away(desk, division(desk).id)
    assert "not coming" in defence(division(desk)).text


def test_past_champions_may_have_gaps_and_shared_titles_but_no_repeats(desk):
    champions.add(desk, [("2015", "Ari Gold"), ("5785", "Noam"), ("2024", "Talia")])
    roll = champions.roll(desk)
    assert [(h.hebrew_year, h.name) for h in roll] == [
        (5785, "Noam"),
        (5785, "Talia"),
        (5776, "Ari Gold"),
    ]
    with refused(desk, "already"):
        champions.add(desk, [("5776", "ari gold")])
    with refused(desk, "not a year"):
        champions.add(desk, [("2016", "Fine"), ("16", "Not Fine")])
    champions.remove(desk, roll[0])
    assert champions.roll(desk) == roll[1:]


def test_a_title_won_here_is_not_removed_from_the_roll(desk):
    won_by(desk, "Real", 2025)
    with refused(desk, "won here"):
        champions.remove(desk, champions.roll(desk)[0])


def test_re_dating_a_tournament_moves_its_title(desk):
    won_by(desk, "Ari Gold", 2025)
    tournaments.edit(desk, "New Year's Spin", date(2025, 1, 1))
    assert (desk.event().name, champions.roll(desk)[0].hebrew_year) == ("New Year's Spin", 5785)


def test_deleting_a_tournament_can_be_undone(desk):
    won_by(desk, "Kept", 2024)
    won_by(desk, "Deleted", 2025)
    before = desk.event()
    tournaments.delete(desk)
    assert [honour.name for honour in desk.event().honours] == ["Kept"]
    undo.undo(desk)
    assert desk.event() == before


def test_undoing_a_new_tournament_goes_back_to_the_one_before(desk):
    begin(desk, year=2025)
    begin(desk)
    undo.undo(desk)
    assert desk.event().hebrew_year == 5786


def test_a_new_year_can_copy_the_set_up_but_not_the_rehearsal_switch(desk):
    begin(desk, 2, 2025, tokens=8, for_title=False)
    tournaments.start(desk, "Again", like=desk.event().id)
    event = desk.event()
    assert (event.general.settings.tokens, event.general.settings.for_title) == (8, True)
    assert (event.date, event.entrants) == (date(2026, 12, 6), ())


@pytest.mark.parametrize(("day", "mentioned"), [(4, True), (5, True), (6, False)])
def test_shabbat_is_mentioned(desk, day, mentioned):
    notes = tournaments.start(desk, "Night", date(2026, 12, day)).notes
    assert any("Shabbat" in note for note in notes) == mentioned


def test_the_practice_event_has_a_past_and_is_thrown_away():
    with practice_file() as path:
        desk = Desk(path)
        event, reach = desk.event(), undo.reach(desk)
        desk.close()
    assert len(event.honours) > 3
    assert [round_.missing for round_ in event.general.rounds] == [()]
    assert reach == undo.Reach()
    assert not path.exists()
