"""What becomes of what a phone sends."""

from contextlib import closing

import pytest

from tests.evening import begin, division, entrant, refused, save, save_all, seating, table_of
from tests.service.play.test_classroom_heats import enrol
from tournament.core.model.entrants import Details
from tournament.core.phones import game_id
from tournament.core.scoring import Result
from tournament.service.files import backups, undo
from tournament.service.people import players
from tournament.service.phones import cards, door, errors, inbox, submitting
from tournament.service.phones.waiting import in_the_inbox
from tournament.service.play import finishing, rounds, tables
from tournament.service.setup.settings import change_settings
from tournament.service.tournament_file import TournamentFile
from tournament.wording.inbox import why_text

GOOD, OTHER, SHORT = Result((20, 10, 0)), Result((5, 10, 15)), Result((20, 7, 0))


class Phone:
    def __init__(self, file, table):
        self.file, self.table = file, table
        self.code = next(card.code for card in cards.enough(file) if card.table == table)
        self.look()

    def look(self):
        self.game = game_id(self.placed.table)

    @property
    def placed(self):
        return [p for p in self.file.event().tables() if p.table.number == self.table][-1]

    def send(self, key, result, **options):
        return submitting.send_result(self.file, self.code, key, self.game, result, **options)


@pytest.fixture
def phone(file):
    begin(file, 6, heats=1, table_size=3, qualifiers=2, results_by="phones")
    rounds.seat(file)
    return Phone(file, 1)


def waiting(file):
    return in_the_inbox(file, file.event())


def test_a_first_result_is_saved_once_and_logged_as_from_its_card(file, phone):
    assert phone.send("a", GOOD) == "saved"
    log, content = undo.log(file), file.path.read_bytes()
    assert log[0].text.endswith("wins with 20, from the card of table 1")
    assert phone.send("a", OTHER) == "saved"
    assert file.path.read_bytes() == content
    assert (phone.send("b", GOOD), undo.log(file)) == ("saved", log)


def test_a_retry_does_not_bring_back_what_was_undone(file, phone):
    phone.send("a", GOOD)
    phone.send("b", GOOD)
    undo.undo(file)
    assert [phone.send(key, GOOD) for key in "ab"] == ["undone", "undone"]
    assert not phone.placed.table.recorded
    assert phone.send("c", OTHER) == "saved"
    assert phone.send("a", GOOD) == "undone"


@pytest.mark.parametrize(
    ("before", "result", "why"),
    [
        (lambda phone: None, SHORT, "3 short"),
        (lambda phone: None, Result((20, 10, 0), 2), "2 too many"),
        (lambda phone: phone.send("first", GOOD), OTHER, "Differs from the saved result"),
        (
            lambda phone: change_settings(phone.file, {"results_by": "phones-checked"}),
            GOOD,
            "Every result is checked",
        ),
    ],
)
def test_what_is_in_doubt_waits_and_counts_only_once_accepted(file, phone, before, result, why):
    before(phone)
    event = file.event()
    assert [phone.send(key, result) for key in "ab"] == ["waiting", "waiting"]
    (item,) = waiting(file)
    assert (why_text(item), file.event()) == (why, event)
    inbox.accept(file, item, reason="counted twice")
    assert tuple(seat.score for seat in phone.placed.table.seats) == result.scores
    assert (waiting(file), phone.send("b", result)) == ([], "saved")
    with refused(file, "just dealt with"):
        inbox.dismiss(file, item)


def test_eaten_gelt_needs_no_other_reason(file, phone):
    phone.send("a", SHORT, eaten=True)
    inbox.accept(file, waiting(file)[0])
    assert phone.placed.table.reason == "eaten or lost"


def test_a_dismissed_result_says_so_and_can_be_sent_afresh(file, phone):
    phone.send("a", SHORT)
    with refused(file, "3 short"):
        inbox.accept(file, waiting(file)[0])
    inbox.dismiss(file, waiting(file)[0])
    assert (phone.send("a", SHORT), phone.send("b", GOOD)) == ("dismissed", "saved")


def test_the_title_waits_for_the_desk_and_so_does_its_spin_off(file, phone):
    save_all(file)
    rounds.seat(file)
    phone.look()
    assert phone.send("a", Result((10, 10))) == "waiting"
    assert not phone.placed.table.recorded
    inbox.accept(file, waiting(file)[0])
    assert submitting.send_spin_off(file, phone.code, "b", phone.game, [2, 1]) == "waiting"
    assert why_text(waiting(file)[0]) == "Decides the title"
    inbox.accept(file, waiting(file)[0])
    assert finishing.finish(file).label == "Crown Noam Adler"


def test_a_knockout_table_settles_its_own_tie(file):
    begin(file, 6, heats=0, table_size=3, advance=1, results_by="phones")
    rounds.seat(file)
    phone = Phone(file, 1)
    first, second, third = seating(file)[1]
    phone.send("a", Result((15, 15, 0)))
    with refused(file, "not the players who are tied"):
        submitting.send_spin_off(file, phone.code, "b", phone.game, [third, first])
    assert submitting.send_spin_off(file, phone.code, "c", phone.game, [second, first]) == "saved"
    assert division(file).tiebreaks[0].order[0] == entrant(file, second).id


def test_a_winner_alone_settles_a_tie_and_can_win_another_after_a_correction(file):
    begin(file, 6, heats=0, table_size=3, advance=1, results_by="phones")
    rounds.seat(file)
    phone = Phone(file, 1)
    table = seating(file)[1]
    for key, counts in (("a", (15, 15, 0)), ("b", (10, 10, 10))):
        save(file, table_of(file, table[0]), dict(zip(table, counts, strict=True)))
        assert submitting.send_spin_off(file, phone.code, key, phone.game, [table[1]]) == "saved"
    assert [len(one.tied) for one in division(file).tiebreaks] == [2, 3]


def test_a_cut_points_out_what_could_change_it(file, phone):
    save_all(file)
    phone.send("a", OTHER)
    assert "could change this: table 1 of Heat 1." in rounds.seat(file).notes[0]


@pytest.mark.parametrize(
    "change",
    [
        lambda file: rounds.draw_again(file, division(file).id),
        lambda file: tables.swap(file, *(entrant(file, n) for n in seating(file)[1][:2])),
    ],
)
def test_counts_never_land_on_another_line_up(file, phone, change):
    phone.send("a", SHORT)
    change(file)
    with refused(file, "have changed") as refusal:
        phone.send("b", GOOD)
    assert refusal.type is errors.LineUpChangedError
    assert (waiting(file), phone.send("a", SHORT)) == ([], "dismissed")


def test_each_card_does_only_its_own_job(file, phone):
    door_code = cards.enough(file)[0].code
    attempts = [
        lambda: submitting.send_result(file, door_code, "a", phone.game, GOOD),
        lambda: submitting.send_result(file, phone.code, "a", Phone(file, 2).game, GOOD),
        lambda: door.check_in(file, phone.code, 1),
    ]
    for attempt in attempts:
        with refused(file, "card") as refusal:
            attempt()
        assert refusal.type is errors.NotAllowedError
    change_settings(file, {"results_by": "desk"})
    with refused(file, "not taken from phones"):
        phone.send("a", GOOD)


def test_no_flood_fills_the_inbox_or_the_file(file, phone):
    for pot in range(1, submitting.MOST_WAITING + 1):
        phone.send(f"wrong {pot}", GOOD._replace(pot=pot))
    with refused(file, "Too much"):
        phone.send("one more", SHORT)
    for key in range(submitting.MOST_FOR_A_GAME - submitting.MOST_WAITING):
        phone.send(str(key), GOOD)
    with refused(file, "Too much"):
        phone.send("one more", GOOD)


def test_the_door_adds_a_walk_in_once_and_checks_in_whom_it_showed(file, phone):
    code = cards.enough(file)[0].code
    added = [door.add_walk_in(file, code, "a", Details("Lev Katz")).number for _ in range(2)]
    assert (added, undo.log(file)[0].sender) == ([7, 7], "the door card")
    undo.undo(file)
    assert door.add_walk_in(file, code, "a", Details("Lev Katz")) is None
    players.add(file, Details("Someone Else"))
    with refused(file, "no longer Lev Katz"):
        door.check_in(file, code, 7, "Lev Katz")


@pytest.mark.parametrize("damaged", [False, True])
def test_a_restore_loses_no_card_and_revives_no_void_one(file, phone, damaged):
    before_cards = backups.automatic_backups(file.path)[-1]
    with_the_lost_card = backups.automatic_backups(file.path)[0]
    cards.void(file, phone.code.lower())
    printed = cards.enough(file)
    assert (len(printed), phone.code in {card.code for card in printed}) == (3, False)
    file.close()
    for backup in (before_cards, with_the_lost_card):
        if damaged:
            file.path.write_bytes(b"not a database" * 100)
        backups.restore_file(file.path, backup)
        with closing(TournamentFile(file.path)) as restored:
            assert cards.existing(restored, restored.event().id) == printed
            with pytest.raises(errors.UnknownCardError):
                submitting.send_result(restored, phone.code, "a", phone.game, GOOD)


def test_a_sheet_typed_at_the_desk_settles_the_same_one_in_the_inbox(file, phone):
    change_settings(file, {"results_by": "phones-checked"})
    phone.send("a", GOOD)
    numbers = seating(file)[1]
    save(file, table_of(file, numbers[0]), dict(zip(numbers, GOOD.scores, strict=True)))
    assert (waiting(file), phone.send("a", GOOD)) == ([], "saved")


def test_sheets_as_played_wait_and_outlive_the_draw_that_they_undo(file):
    enrol(file, "AAAAAABB", table_size=3, results_by="phones")
    rounds.seat(file)
    first, second, other_class = seating(file).values()
    one, two = Phone(file, 1), Phone(file, 2)
    with pytest.raises(errors.NotAllowedError):
        one.send("x", GOOD, players=[first[0], *other_class])
    with refused(file, "2 players but 3 scores"):
        one.send("x", GOOD, players=second[:2])
    assert one.send("a", GOOD, players=second) == two.send("b", OTHER, players=first) == "waiting"
    for _ in range(2):
        inbox.accept(file, in_the_inbox(file, file.event())[0])
    assert seating(file) == {1: second, 2: first, 3: other_class}
    assert two.send("b", OTHER, players=first) == "saved"
    undo.undo(file)
    assert two.send("b", OTHER, players=first) == "undone"
