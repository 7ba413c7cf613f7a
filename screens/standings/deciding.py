"""Spin-offs, corrections that change the cut, and the finish."""

from screens.dialogs.choosing import item_for
from screens.dialogs.menu import Menu, confirm
from screens.dialogs.pick import Item, PickOne, PickOrder
from screens.publishing import display, printing
from screens.shell.base_app import Flow, Host
from screens.shell.commands import command
from screens.standings.celebration import Celebration
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.answers import Tie
from tournament.core.model import Division
from tournament.service.play import results, rounds
from tournament.service.play.results import UpsetError
from tournament.wording.rounds import stake_text


@command("Break a tie", "Record the order from a spin-off")
async def break_tie(host: Host) -> None:
    division = host.division
    if blocking := format_of(division).next_step().cut.ties:
        await spin_off(host, division, blocking[0])
        return
    ties = {frozenset(tie.entrants): tie for tie in reversed(format_of(division).open_ties())}
    if division.finished or not ties:
        raise DreidelError("There is no tie to break.")
    items = [
        Item(tie, division.labels(tie.entrants), stake_text(tie.stake))
        for tie in reversed(ties.values())
    ]
    text = "None of these holds up the evening. Level players may simply share a place."
    if tie := await host.ask(PickOne("Which tie?", items, text)):
        await spin_off(host, division, tie)


async def spin_off(host: Host, division: Division, tie: Tie) -> None:
    here = [entrant for entrant in tie.contenders(division) if entrant.present]
    if len(here) == 1:
        options = [(f"Put {here[0].label} first", True), ("They spun off before leaving", False)]
        text = f"{division.labels(tie.entrants)} are level, but only {here[0].label} is still here."
        walkover = await host.ask(Menu(f"A tie {stake_text(tie.stake)}", options, text))
        if walkover:
            host.do(results.break_tie, here)
        if walkover is not False:
            return
    how = (
        "Each spins once more, and the longest spin wins."
        if division.settings.timed_spins
        else "Each spins once: gimel beats hey, hey beats nun, "
        f"nun beats {division.settings.letters}. "
        "Spin again if level."
    )
    seats = next(round_.seats for round_ in division.rounds if round_.id == tie.round_id)
    if division.past_heats and not any(seats[i].score for i in tie.entrants if i in seats):
        how += " Or say who lasted longer."
    items = [item_for(e, "" if e.present else "has left") for e in tie.contenders(division)]
    if order := await host.ask(
        PickOrder(
            f"A tie {stake_text(tie.stake)}",
            items,
            f"{how}\nChoose them in order, the winner first.",
        )
    ):
        host.do(results.break_tie, order)


async def raise_ties(host: Host, table_id: int) -> None:
    """Ask about a tie at a table just saved, while its players are still sitting there."""
    placed = host.event.table(table_id)
    for tie in format_of(placed.division).ties_at(placed.round, placed.table):
        await spin_off(host, placed.division, tie)


async def choose_after_upset(host: Host, upset: UpsetError) -> results.OnUpset | None:
    options: list[tuple[str, results.OnUpset]] = [("Save, and keep the seating", "keep")]
    if upset.can_reseat:
        options.insert(0, ("Save, and seat that round again", "reseat"))
    played = [] if upset.can_reseat else ["That round has been played, and its results stand."]
    return await host.ask(Menu(upset.title, options, "\n".join([*upset.effects, *played])))


@command("Crown the champion", "Finish the tournament")
async def crown(host: Host) -> None:
    if not host.division.finished:
        done = host.do(rounds.finish, host.division.id)
        await host.go("standings")
        host.say_done(done)
    await celebrate(host)


async def celebrate(host: Host) -> None:
    division = host.division
    offers: dict[str, Flow] = {
        "Print standings": printing.print_standings,
        "Certificates": printing.print_certificates,
    }
    if host.hall:
        offers = {"Reveal in the hall": display.reveal} | offers
    if division.champion and (
        flow := await host.ask(Celebration(host.event, division, division.champion, offers))
    ):
        await host.follow(flow)


@command("Reopen the tournament", "To correct something after the champion is crowned")
def reopen(host: Host) -> None:
    host.do(rounds.reopen, host.division.id)


async def offer_to_reopen(host: Host, division: Division) -> bool:
    text = "The champion has been crowned. After the correction you crown the champion again."
    if await confirm(host, "Reopen to correct it?", text, "Reopen and correct"):
        host.do(rounds.reopen, division.id)
    return not host.event.division(division.id).finished
