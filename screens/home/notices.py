"""What Home points out, each with a way to deal with it."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import NamedTuple

from screens.home.next_move import going_to, next_move, tie_in_brief
from screens.shell.base_app import BaseApp, Flow
from screens.shell.later import imported_when_called
from screens.text import division_name
from tournament import hanukkah
from tournament.core.formats import agenda, format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.formats.answers import Caution, Topic
from tournament.core.formats.cautions import cautions
from tournament.core.history.titles import defence, remedies
from tournament.core.model import Division, Entrant
from tournament.core.model.progress import active_round
from tournament.core.money.accounts import accounts, has_money
from tournament.core.words import counted
from tournament.service.files import syncing
from tournament.service.play import hall
from tournament.wording.cautions import caution_text
from tournament.wording.steps import step_text
from tournament.wording.titles import defence_text

with imported_when_called():
    from screens.clock import timing
    from screens.dialogs.choosing import pick_player
    from screens.home import defending, open_evening
    from screens.home.next_class import seat_a_class
    from screens.money import takings
    from screens.phones import arrivals, inbox, sharing
    from screens.players import check_in, editing, importing, linking, teams
    from screens.publishing import display, printing, reporting
    from screens.results import strays
    from screens.setup import files, planner, whereabouts, years
    from screens.standings import closing, crowning, spin_offs
    from screens.tables import late_changes, seating
    from screens.welcome import practice

_LARGE_FIELD = 60
"""From about ten tables, the hall waits for the typing."""


class Notice(NamedTuple):
    text: str
    action: str = ""
    flow: Flow | None = None


def notices(app: BaseApp) -> list[Notice]:
    found = [*_phones(app), *_problems(app), *_open_play(app), *_other_divisions(app)]
    found += [*_money(app), *_the_laptop(app), *_suggestions(app)]
    if app.practice:
        found.append(
            Notice("This is practice. Nothing here is kept.", "Leave it", practice.leave_practice)
        )
    return found or [Notice("Nothing else needs you just now.")]


def _phones(app: BaseApp) -> Iterator[Notice]:
    division = app.division
    in_use = any(
        app.has_cards or arrivals.by_phone(d) for d in app.event.divisions if not d.finished
    )
    if in_use and not app.shared_at:
        yield Notice("Phones cannot reach this laptop.", "Share again", sharing.share_again)
    if warning := app.address_warning:
        yield Notice(warning, "Set up phones", sharing.set_up_phones)
    if app.inbox:
        waiting = counted(len(app.inbox), "item waits", "items wait")
        yield Notice(f"{waiting} in the inbox.", "Open the inbox", inbox.open_inbox)
    if (latest := division.latest) and latest.missing:  # After that, the gold button has them.
        for number, tie in arrivals.ties_at(division, latest.tables).items():
            hold = partial(spin_offs.spin_off, division=division, tie=tie)
            yield Notice(
                f"Table {number}: {tie_in_brief(division, tie)}", "Hold the spin-off", hold
            )


def _the_laptop(app: BaseApp) -> Iterator[Notice]:
    if app.sleep_warning:
        yield Notice(app.sleep_warning)
    if service := syncing.untold(app.file, app.preferences):
        text = f"Your file is in {service}, which can disturb it during the evening."
        yield Notice(text, "See what to do", whereabouts.show_file)


def _problems(app: BaseApp) -> Iterator[Notice]:
    division = app.division
    if status := defence(division):
        text, choose = defence_text(division, status), defending.defending_champion
        yield Notice(text, "Choose what to do", choose) if remedies(division) else Notice(text)
    yield from (_mend(division, caution) for caution in cautions(app.event, division))
    if only := agenda.winner_by_walkover(division):
        text = f"Of those who can win, only {only.label} is here."
        yield Notice(text, "Crown them now", crowning.crown)


def _mend(division: Division, caution: Caution) -> Notice:
    give_a_class = "Give them a class", partial(_one_of, caution=caution, step=editing.edit)
    mends: dict[Topic, tuple[str, Flow]] = {
        "unplaced": ("Put them in one", partial(_one_of, caution=caution, step=editing.transfer)),
        "alone": ("Move them to another", partial(_one_of, caution=caution, step=editing.transfer)),
        "teams": ("Make teams", teams.make_teams),
        "classless": give_a_class,
        "class-of-one": give_a_class,
        "idle-classes": ("Seat a class", seat_a_class),
        "guests-away": (
            "Check them in",
            partial(check_in.set_present, entrants=caution.entrants, present=True),
        ),
        "unsure": ("Say who they are", linking.settle_questions),
        "unseated": ("Seat them now", late_changes.seat_latecomers),
        "absent": (
            "Check them out",
            partial(check_in.set_present, entrants=caution.entrants, present=False),
        ),
        "strays": ("Place them, or mark them absent", strays.place),
        "left": ("Draw again, calling a reserve", seating.draw_again),
    }
    return Notice(caution_text(division, caution), *mends[caution.topic])


async def _one_of(
    app: BaseApp, caution: Caution, step: Callable[[BaseApp, Entrant], Awaitable[None]]
) -> None:
    only = caution.entrants[0] if len(caution.entrants) == 1 else None
    if entrant := only or await pick_player(app, "Who?", caution.entrants):
        await step(app, entrant)


def _open_play(app: BaseApp) -> Iterator[Notice]:
    division, format_ = app.division, format_of(app.division)
    if not queue_is_open(division):
        return
    if open_evening.last_night_is_played(app, division):
        step = format_.closing_step()
        action = step_text(division, step) if step.action in ("seat", "finish") else "Finish"
        when = "It is the eighth night" if hanukkah.night(app.today()) else "Hanukkah is over"
        yield Notice(f"{when}. Was that the last game?", action, closing.close)
    if len(format_.queue()) > 2:
        yield Notice("Not everyone is playing?", "Choose who plays", seating.seat_some)


def _other_divisions(app: BaseApp) -> Iterator[Notice]:
    moves = {
        division.id: next_move(app, division) for division in app.event.divisions if app.event.named
    }
    if agenda.can_seat_together(app.event):
        yield Notice("Several divisions are ready.", "Seat all", seating.seat_all)
    if sum(move.flow == timing.start for move in moves.values()) > 1:
        yield Notice("Several divisions are seated.", "Start all clocks", timing.start_all)
    for division_id, move in moves.items():
        division = app.event.division(division_id)
        if division is not app.division:
            state = f"won by {division.champion.label}" if division.champion else move.label
            yield Notice(
                f"{division_name(division)}: {state}",
                "",
                partial(BaseApp.choose_division, division_id=division_id),
            )


def _money(app: BaseApp) -> Iterator[Notice]:
    if not has_money(app.event):
        return
    books = accounts(app.event)
    show = books.currency.show
    if app.division.finished:
        if books.prizes:
            text = f"{show(sum(prize.amount for prize in books.prizes))} goes to the winners."
            yield Notice(text, "See the prizes", takings.show_takings)
        text = f"{show(books.charity)} goes to {books.charity_name or 'charity'}."
        yield Notice(text, "Print the treasurer's sheet", takings.print_sheet)
    if not app.division.finished or books.owed:
        text = f"{show(books.takings)} taken, and {show(books.owed)} still owed."
        yield Notice(text, "See the money", takings.show_takings)


def _suggestions(app: BaseApp) -> Iterator[Notice]:
    event, division = app.event, app.division
    round_ = active_round(division)
    if division.finished:
        if app.hall and not hall.is_revealed(app.preferences, division):
            yield Notice("The hall does not know who won.", "Reveal the champion", display.reveal)
        # A line each, so that all are in view in the smallest window.
        yield Notice(
            "To round things off:", "Print what to say at the prizes", reporting.print_script
        )
        yield Notice("", "Print certificates for everyone", printing.print_certificates)
        yield Notice("", "See the report for the newsletter", reporting.show_report)
        yield Notice("", "Back up to a stick", files.back_up)
        yield Notice("", "Start a new tournament", years.new_tournament)
    elif round_ is None:
        if not division.entrants:
            yield Notice(
                "Have a sign-up list, or played before?", "Import players", importing.import_menu
            )
        elif not (format_of(division).in_classrooms or any(e.present for e in division.entrants)):
            yield Notice("Is everyone here?", "Check them all in", check_in.check_in_together)
        if not event.honours:
            yield Notice("Had champions in earlier years?", "Type them in", going_to("champions"))
        if not queue_is_open(division):
            yield Notice("Will it fit the time you have?", "Plan the evening", planner.plan)
        if hanukkah.touches_shabbat(event.date):
            yield Notice(
                "Playing on Shabbat?",
                "Print the paper pack",
                partial(printing.print_with_options, key="pack"),
            )
    elif round_.missing:
        if agenda.suits_live_table(round_):
            yield Notice(
                "The app can keep score, spin by spin.", "Open the live table", going_to("live")
            )
        if (
            round_.has_results
            and not round_.stage.table_clocks
            and format_of(division).draws_ahead()
        ):
            yield Notice("Waiting for a slow table?", "Seat the next heat now", seating.seat_ahead)
    elif division.idle_classes and _between_heats(division):
        yield Notice("Is another class ready first?", "Seat a class", seat_a_class)
    if arrivals.by_phone(division) and app.shared_at:
        heard = counted(len(app.presence.tables), "table has", "tables have")
        yield Notice(f"{heard} a phone.", "Phones and cards", sharing.set_up_phones)
    elif _would_gain_from_phones(app):
        text = "So many sheets are slow to type. Helpers can send results by phone."
        yield Notice(text, "Set up phones", sharing.set_up_phones)
    if app.hall:
        address = app.shared_at or app.hall[1][0]
        yield Notice(f"The hall display is at {address}", "Choose its view", display.hall_display)


def _between_heats(division: Division) -> bool:
    step = format_of(division).next_step()
    return step.action == "seat" and not step.after_cut


def _would_gain_from_phones(app: BaseApp) -> bool:
    division = app.division
    typed_here = not (arrivals.by_phone(division) or division.finished or division.past_heats)
    return typed_here and len(app.event.entrants) >= _LARGE_FIELD
