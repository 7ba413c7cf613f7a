"""What becomes of a phone's report of who is out."""

import pytest

from tests.evening import begin, division
from tournament.core.errors import DreidelError
from tournament.service.files import undo
from tournament.service.phones import cards, errors, going_out, inbox
from tournament.service.phones.waiting import in_the_inbox
from tournament.service.play import last_standing, rounds
from tournament.wording.inbox import why_text


def seated(file, players=6, **settings):
    chosen = {"table_size": 3, "results_by": "phones", "rebuys": 1} | settings
    begin(file, players, format="last-standing", **chosen)
    rounds.seat(file)
    now = division(file)
    return [[now.by_id[i] for i in table.line_up] for table in now.latest.tables]


def send(file, table, key, *players, **options):
    code = next(card.code for card in cards.enough(file) if card.table == table)
    return going_out.send_out(file, code, key, [one.number for one in players], **options)


def who_is_out(file):
    return {i: how.step for i, how in division(file).latest.out.items()}


def waiting(file):
    return in_the_inbox(file, file.event())


def test_those_sent_together_go_out_together_and_a_repeat_changes_nothing(file):
    (a, b, _), _ = seated(file)
    assert [send(file, 1, key, a, b) for key in ("one", "one", "two")] == ["saved"] * 3
    assert who_is_out(file) == {a.id: 1, b.id: 1}
    undo.undo(file)
    assert send(file, 1, "one", a, b) == "undone"
    assert who_is_out(file) == {}


def test_a_report_from_before_a_rebuy_does_not_put_them_out_again(file):
    (a, _, _), _ = seated(file)
    last_standing.out(file, [a])
    last_standing.rebuy(file, a)
    assert send(file, 1, "held up", a, rebuys=[0]) == "saved"
    assert who_is_out(file) == {}
    assert send(file, 1, "new", a, rebuys=[1]) == "saved"
    assert [*who_is_out(file)] == [a.id]


def test_a_card_reports_only_its_own_table(file):
    (a, _, _), (other, _, _) = seated(file)
    with pytest.raises(errors.NotAllowedError, match="table 1"):
        send(file, 1, "one", a, other)
    for players in ([], [a, a]):
        with pytest.raises(DreidelError, match="each once"):
            send(file, 1, "one", *players)
    assert who_is_out(file) == {}


def test_what_decides_the_title_waits_for_the_desk(file):
    [(a, b, c)] = seated(file, 3)
    with pytest.raises(DreidelError, match="nobody in"):
        send(file, 1, "all", a, b, c)
    assert [send(file, 1, "one", a), send(file, 1, "two", b)] == ["saved", "waiting"]
    [item] = waiting(file)
    assert (why_text(item), [*who_is_out(file)]) == ("Who is out: decides the title", [a.id])
    inbox.accept(file, item)
    assert (send(file, 1, "two", b), [*division(file).latest.seats]) == ("saved", [c.id])


def test_a_checked_report_outlives_its_table(file):
    (a, b, c), (d, _, _) = seated(file, results_by="phones-checked")
    assert send(file, 1, "one", a) == "waiting"
    last_standing.out(file, [b, c, d])
    rounds.seat(file)
    assert division(file).latest.table(1) is None
    inbox.accept(file, *waiting(file))
    assert a.id in who_is_out(file)


def test_a_report_leaves_the_inbox_for_good_once_the_desk_has_recorded_it(file):
    (a, _, _), _ = seated(file, results_by="phones-checked")
    send(file, 1, "one", a)
    last_standing.out(file, [a])
    assert waiting(file) == []
    last_standing.rebuy(file, a)
    assert waiting(file) == []
