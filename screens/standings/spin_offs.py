"""Breaking ties."""

from screens.dialogs.choosing import item_for
from screens.dialogs.menu import Menu, Option
from screens.dialogs.pick import Item, PickOne, PickOrder
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.agenda import breakable_ties
from tournament.core.formats.answers import Tie
from tournament.core.model import Division
from tournament.service.play import results
from tournament.wording.contests import contest_of
from tournament.wording.rounds import stake_text


@command("Break a tie", "Record who won a spin-off")
async def break_tie(app: BaseApp) -> None:
    division = app.division
    if blocking := format_of(division).next_step().cut.ties:
        await spin_off(app, division, blocking[0])
        return
    if not (ties := breakable_ties(division)):
        raise DreidelError("There is no tie to break.")
    items = [Item(tie, division.labels(tie.entrants), stake_text(tie.stake)) for tie in ties]
    text = "None of these holds up the evening. Level players may simply share a place."
    if tie := await app.ask(PickOne("Which tie?", items, text)):
        await spin_off(app, division, tie)


async def spin_off(app: BaseApp, division: Division, tie: Tie) -> None:
    here = [entrant for entrant in tie.contenders(division) if entrant.present]
    if len(here) == 1:
        options = [
            Option(f"Put {here[0].label} first", True),
            Option("They spun off before leaving", False),
        ]
        text = f"{division.labels(tie.entrants)} are level, but only {here[0].label} is still here."
        walkover = await app.ask(Menu(f"A tie {stake_text(tie.stake)}", options, text))
        if walkover:
            app.do(results.break_tie, here, tie)
        if walkover is not False:
            return
    how = contest_of(division.settings).spin_off()
    if tie.all_went_out(division):
        how += " Or say who lasted longer."
    items = [item_for(e, "" if e.present else "has left") for e in tie.contenders(division)]
    title = f"A tie {stake_text(tie.stake)}"
    if tie.winners == 1 or len(items) == 2:
        winner = await app.ask(PickOne(title, items, f"{how}\nWho won?", wary=True))
        rest = [item.value for item in items if item.value is not winner]
        order = winner and [winner, *(rest if len(rest) == 1 else ())]
    else:
        whom = f"the {tie.winners} who go on" if tie.winners else "them in order"
        text = f"{how}\nChoose {whom}, the winner first."
        order = await app.ask(PickOrder(title, items, text, first=tie.winners, wary=True))
    if order:
        app.do(results.break_tie, order, tie)


async def raise_ties(app: BaseApp, table_id: int) -> None:
    """Ask about a tie at a table just saved, while its players are still sitting there."""
    placed = app.event.table(table_id)
    for tie in format_of(placed.division).ties_at(placed.round, placed.table):
        await spin_off(app, placed.division, tie)
