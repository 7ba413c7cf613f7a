import pytest

from tests.evening import begin, entrant, places, play_out, refused, save, table_of
from tournament.service import champions, files, forgetting, people, players, rounds, undo
from tournament.service.registration import Details

CHILD = Details("Zelda Quibble", "Quibble House", "Alef", "Room Xi", 9)


@pytest.fixture
def forgotten(desk):
    champions.add(desk, [("2020", "ZELDA QUIBBLE")])
    begin(desk, ["Zelda Quibbel", "Ari Gold"], year=2025, heats=0)
    players.edit(desk, entrant(desk, 1), CHILD)
    rounds.seat(desk)
    save(desk, table_of(desk, 1), {1: 21}, reason="zelda quibble brought her own")
    play_out(desk)
    begin(desk, [CHILD.name])
    people.link(desk, desk.event().entrant(1).members[0].id, champions.roll(desk)[0].person_id)
    person_ids = {honour.person_id for honour in champions.roll(desk)}
    return forgetting.forget(desk, list(person_ids))


@pytest.mark.usefixtures("forgotten")
def test_no_trace_is_left_in_the_files_bytes(desk):
    content = desk.path.read_bytes().lower()
    assert b"ari gold" in content
    assert [word for word in (b"zelda", b"quibb", b"alef", b"room xi") if word in content] == []


@pytest.mark.usefixtures("forgotten")
def test_results_and_titles_stay(desk):
    assert [honour.name for honour in champions.roll(desk)] == ["(forgotten)"] * 2
    desk.tournament_id = champions.roll(desk)[0].tournament_id
    assert places(desk) == {1: 1, 2: 2}


@pytest.mark.usefixtures("forgotten")
def test_undo_and_the_log_are_cleared(desk):
    assert undo.log(desk) == []
    with refused(desk, "nothing to undo"):
        undo.undo(desk)


def test_just_the_backups_that_hold_the_name_are_listed(desk, forgotten):
    holding = files.automatic_backups(desk.path)
    assert len(holding) == 2
    assert list(forgotten.backups) == holding
    players.add(desk, Details("Newcomer"))
    done = forgetting.forget(desk, [desk.event().entrant(2).members[0].person_id])
    assert not done.backups


@pytest.mark.usefixtures("forgotten")
def test_the_name_is_a_new_person_if_it_comes_back(desk):
    players.add(desk, CHILD)
    assert not desk.event().entrant(2).members[0].returning
    assert [person.name for person in people.everyone(desk)] == ["Ari Gold", CHILD.name]
