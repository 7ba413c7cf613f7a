"""The hall, and the app beside it, say only what is so."""

from datetime import timedelta
from functools import partial
from types import SimpleNamespace

import pytest

from screens.home.next_move import next_move
from screens.shell.alarm import Alarm
from screens.shell.base_app import BaseApp
from tests.web.evening import Evening, names
from tournament.core.formats.standings import standings
from tournament.service.files import backups, undo
from tournament.service.people import players
from tournament.service.people.registration import Details
from tournament.service.play import clocks, finishing, hall, rounds


def shown(evening: Evening) -> dict:
    return evening.state()["divisions"][0]


def home(evening: Evening):
    file = evening.file
    app = SimpleNamespace(now=file.now, event=file.event(), inbox=[], rolls_called={})
    app.today = partial(BaseApp.today, app)
    return next_move(app, evening.division())


def only_here(evening: Evening, entrants) -> None:
    players.set_present(evening.file, evening.division().entrants, False)
    if entrants:
        players.set_present(evening.file, entrants, True)


def first_day(begin, scores, **settings) -> tuple[Evening, list]:
    """One heat at one table, and its players in the order of the scores."""
    evening = begin(heats=1, **settings)
    evening.register(names(len(scores)))
    rounds.seat(evening.file)
    evening.record(scores)
    division = evening.division()
    return evening, [division.by_id[i] for i in division.latest.tables[0].line_up]


def two_classes(begin, **settings) -> Evening:
    evening = begin(heats_by="class", **settings)
    evening.register([Details(n, class_name=f"4{'AB'[i % 2]}") for i, n in enumerate(names(8))])
    return evening


@pytest.mark.parametrize("back", [[], [0], [4], [2, 3], [3, 4, 5]], ids=str)
def test_who_is_checked_in_on_the_second_day_changes_nothing_shown(begin, back):
    evening, seated = first_day(begin, (30, 20, 7, 1, 1, 1), qualifiers=2)
    before = shown(evening)
    only_here(evening, [seated[index] for index in back])
    assert shown(evening) == before
    assert before["view"] == "standings"
    table = standings(evening.division())
    assert [row.entrant.id for row in table.rows if row.status] == [e.id for e in seated[:2]]
    assert table.cut_line == 2


def test_a_champion_who_has_not_come_back_yet_is_shown_with_the_bye(begin):
    evening = begin(heats=1, qualifiers=2, champion_bye=True)
    evening.crown_last_year("Miriam Adler")
    evening.register(names(4))
    rounds.seat(evening.file)
    division = evening.division()
    seated = [division.by_id[i] for i in division.latest.tables[0].line_up]
    evening.record(tuple(0 if e.defending else 10 + e.number for e in seated))
    before = shown(evening)
    only_here(evening, [])
    assert shown(evening) == before
    assert [row["name"] for row in before["standings"]["rows"]] == ["Ari Gold", "Miriam Adler"]


def test_the_title_is_open_between_the_days_of_classroom_heats(begin):
    evening = two_classes(begin, heats=2, qualifiers=0)
    rounds.seat(evening.file)
    evening.play()
    only_here(evening, [])
    assert shown(evening)["view"] == "standings"


def test_home_names_no_winner_while_qualifiers_are_out(begin):
    evening, seated = first_day(begin, (30, 20, 7, 3), qualifiers=2)
    only_here(evening, seated[:1])
    assert home(evening).label == "Check in players"
    only_here(evening, seated[2:])
    assert "2 qualifiers are not here" in home(evening).why


def test_heats_seated_before_play_are_played_in_order(begin):
    evening = begin(heats=3)
    evening.register(names(8))
    for _ in range(3):
        rounds.seat(evening.file, ahead=True)
    for heat in evening.division().heats:
        title = f"{heat.name} of 3"
        division = shown(evening)
        assert (division["view"], division["round"]) == ("tables", title)
        assert [who["name"] for who in division["tables"][0]["players"]] == [
            evening.division().by_id[i].name for i in heat.tables[0].line_up
        ]
        assert home(evening).why.startswith(f"{heat.name} is seated")
        evening.start_clock()
        assert shown(evening)["clock"]["round"] == title
        evening.play(tables=2)


def test_a_class_seated_ahead_is_sent_to_one_table(begin):
    evening = two_classes(begin, heats=2)
    rounds.seat(evening.file)
    rounds.seat(evening.file, ahead=True)
    evening.play(tables=1)
    listed = [who["name"] for table in shown(evening)["tables"] for who in table["players"]]
    assert sorted(listed) == sorted(names(8))


@pytest.mark.parametrize(
    "steps",
    [
        (undo.undo, undo.redo),
        (undo.undo, finishing.finish),
        (finishing.reopen, finishing.finish),
        (finishing.reopen, undo.undo),
    ],
    ids=lambda steps: ", ".join(step.__name__ for step in steps),
)
def test_a_reveal_holds_for_one_crowning(begin, steps):
    evening, _ = first_day(begin, (20, 7, 3), qualifiers=0)
    finishing.finish(evening.file)
    hall.reveal(evening.file)
    assert shown(evening)["view"] == "champion"
    for step in steps:
        step(evening.file)
        division = shown(evening)
        assert division["view"] == "suspense"
        assert division["champion"] is division["revealed_at"] is None
    assert evening.division().finished


def test_a_reveal_ends_with_restoring_an_earlier_backup(begin, tmp_path):
    evening, _ = first_day(begin, (20, 7, 3), qualifiers=0)
    finishing.finish(evening.file)
    backups.back_up(evening.file, tmp_path / "crowned.db")
    hall.reveal(evening.file)
    backups.restore(evening.file, tmp_path / "crowned.db")
    assert shown(evening)["view"] == "suspense"


def test_no_clock_runs_behind_the_standings(begin):
    evening = begin()
    evening.register(names(4))
    rounds.seat(evening.file)
    evening.start_clock()
    evening.play()
    assert (shown(evening)["view"], shown(evening)["clock"]) == ("standings", None)


def test_the_app_rings_no_old_bell(begin):
    evening = begin(minutes=1)
    evening.register(names(4))
    rounds.seat(evening.file)
    evening.start_clock()
    alarm, later = Alarm(), evening.file.now() + timedelta(minutes=5)
    assert len(Alarm().check(evening.file.event(), later)[1]) == 1
    evening.play()
    assert alarm.check(evening.file.event(), later)[1] == []
    undo.undo(evening.file)
    assert alarm.check(evening.file.event(), later)[1] == []
    clocks.stop(evening.file)
    rounds.seat(evening.file, ahead=True)
    evening.start_clock()
    assert Alarm().check(evening.file.event(), evening.file.now())[1] == []


@pytest.mark.parametrize(
    "settings",
    [{"heats": 0}, {"heats": 1, "qualifiers": 0}, {"heats": 1, "qualifiers": 1}],
    ids=["final", "heats decide", "one qualifier"],
)
def test_a_tie_for_the_title_is_named_until_it_is_settled(begin, settings):
    evening = begin(**settings)
    evening.register(names(3))
    rounds.seat(evening.file)
    evening.record((14, 14, 2))
    division = shown(evening)
    level = [who["name"] for who in division["tables"][0]["players"][:2]]
    assert (division["view"], sorted(division["title_tie"])) == ("suspense", sorted(level))
    evening.play_to_the_title()
    assert (shown(evening)["view"], shown(evening)["title_tie"]) == ("suspense", None)
