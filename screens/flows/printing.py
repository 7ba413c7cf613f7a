"""What the room sees: paper, spreadsheets and the hall display."""

from functools import partial

from screens.commands import command
from screens.dialogs.files import file_to_save
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, confirm, offer
from screens.flows.choosing import division_name
from screens.host import Flow, Host
from tournament.core.errors import DreidelError
from tournament.core.heats import heats_to_seat
from tournament.core.progress import active_round
from tournament.core.settings import MAX_PLAYERS
from tournament.core.words import whole_number
from tournament.service import files, hall, paper, rounds
from tournament.service.paper import DOCUMENTS, Order


async def print_order(host: Host, order: Order) -> None:
    order = order._replace(paper=order.paper or host.preferences.get("paper"))
    event, now = host.event, host.now()
    path = paper.default_path(event, order, now)
    title = DOCUMENTS[order.document].title
    printed = await host.slowly(
        f"Making the PDF: {title}", paper.print_document, event, order, path, now
    )
    opened = "Opened" if paper.open_in_viewer(printed.path) else "Saved"
    host.say(f"{opened} {printed.path}", "good", *printed.notes)


def flow_for(order: Order) -> Flow:
    """Print at once; but the pack has choices worth making."""
    if order.document == "pack":
        return partial(print_with_options, key="pack")
    return partial(print_order, order=order)


def title_of(host: Host, key: str) -> str:
    by_class = key == "pack" and host.division.settings.heats_by == "class"
    return "Teachers' packets" if by_class else DOCUMENTS[key].title


async def print_for_next_step(host: Host) -> None:
    """The sheets worth having now, then the full list."""
    orders = paper.sheets_for_next_step(host.division)
    flows = [(_listing(host, order.document), flow_for(order)) for order in orders]
    await offer(
        host, "Print", [*flows, ("Something else\tor one table, or other paper", print_menu)]
    )


def _listing(host: Host, key: str) -> str:
    return f"{title_of(host, key)}\t{DOCUMENTS[key].about}"


@command("Print…", "Score sheets, seating, signs, certificates and more (Ctrl+O)")
async def print_menu(host: Host) -> None:
    flows: list[tuple[str, Flow]] = [
        (_listing(host, key), partial(print_with_options, key=key)) for key in DOCUMENTS
    ]
    await offer(host, "Print", flows)


async def print_with_options(host: Host, key: str) -> None:
    event, division, document = host.event, host.division, DOCUMENTS[key]
    if key == "pack":
        await _offer_all_heats(host)
    fields = [Field("variant", "Kind", choices=document.variants)] if document.variants else []
    if event.named:
        scopes = {str(division.id): division_name(division), "": "All divisions"}
        fields.append(Field("division", "Division", division.id, choices=scopes))
    if document.by_round and (current := active_round(division)):
        names = {str(round_.number): round_.name for round_ in division.rounds}
        fields += [
            Field("round", "Round", current.number, choices=names),
            Field("table", "Only table", hint="all"),
        ]
    classes = sorted({table.class_name for _, _, table in event.tables() if table.class_name})
    if classes and (document.by_round or key == "pack"):
        fields.append(
            Field("class", "Class", choices={"": "All classes"} | {c: c for c in classes})
        )
    size = host.preferences.get("paper") or paper.default_paper()
    fields.append(Field("paper", "Paper", size, choices=paper.PAPERS))

    def order_from(typed: dict[str, str]) -> Order:
        table = typed.get("table", "").strip()
        return Order(
            key,
            variant=typed.get("variant"),
            division_id=int(typed["division"]) if typed.get("division") else None,
            round=int(typed["round"]) if "round" in typed else None,
            table=whole_number(table, "The table", 1, MAX_PLAYERS, "table") if table else None,
            paper=typed["paper"],
            class_name=typed.get("class") or None,
        )

    form = Form(title_of(host, key), fields, order_from, text=document.about, button="Print")
    if order := await host.ask(form):
        if order.paper and order.paper != size:
            host.prefer("paper", order.paper)
        await print_order(host, order)


async def _offer_all_heats(host: Host) -> None:
    text = "With every heat seated now, the pack has named seating and score sheets for them all."
    division_id = host.division.id
    due = len(host.division.ready_to_play) > 1 and heats_to_seat(host.division, ahead=True)
    if due and await confirm(
        host, "Seat the heats first?", text, "Seat every heat", "Print blank sheets"
    ):
        while heats_to_seat(host.division, ahead=True):
            host.show_done(
                await host.slowly(
                    "Drawing the tables", rounds.seat, host.desk, division_id, ahead=True
                )
            )


@command("Print the standings", "As a PDF")
async def print_standings(host: Host) -> None:
    await print_order(host, Order("standings", division_id=host.division.id))


@command("Print the certificates", "For the champion, the finalists and everyone who played")
async def print_certificates(host: Host) -> None:
    await print_with_options(host, "certificates")


@command("Export the standings", "For Excel, or as CSV")
async def export(host: Host) -> None:
    kinds = [("Excel workbook\t.xlsx", "xlsx"), ("CSV\tfor any spreadsheet", "csv")]
    if (suffix := await host.ask(Menu("Export the standings", kinds))) and (
        path := await file_to_save(
            host, "Export to", f"Dreidel standings {host.event.hebrew_year}.{suffix}"
        )
    ):
        files.refuse_if_in_use(host.desk, path)
        await host.slowly("Exporting", paper.export_standings, host.event, path)
        host.say(f"Saved {path}", "good")


@command("Hall display", "A page for the projector: start it, choose its view, or stop it (F9)")
async def hall_display(host: Host) -> None:
    if host.hall is None:
        await _serve(host, lan=False)
        return
    current = host.preferences.get(hall.VIEW, "auto")
    flows: list[tuple[str, Flow]] = [
        (f"{label}\t{'showing now' * (view == current)}", partial(_show_view, view=view))
        for view, label in hall.VIEWS.items()
    ]
    if host.division.champion:
        flows.insert(0, ("Reveal the champion", reveal))
    flows += [
        ("Open it again\tin this laptop's browser", _open),
        (
            "Share on the local network\tanyone on the wi-fi can then watch",
            partial(_serve, lan=True),
        ),
        ("Stop the display", _stop),
    ]
    await offer(host, "Hall display", flows, f"It is at {' and '.join(host.hall[1])}")


@command("Reveal the champion", "On the hall display")
def reveal(host: Host) -> None:
    host.do(hall.reveal, host.division.id)


async def _serve(host: Host, *, lan: bool) -> None:
    host.stop_hall()
    server = host.make_display(host.desk.path, host.event.id, port=None, lan=lan)
    host.hall = server, await host.slowly("Starting the hall display", server.start)
    host.redraw()
    _open(host)
    if lan and len(host.hall[1]) == 1:
        raise DreidelError("This laptop is on no network. Join the wi-fi, then share it again.")


def _open(host: Host) -> None:
    if host.hall:
        addresses = host.hall[1]
        opened = paper.open_in_viewer(addresses[0])
        advice = "Drag that window to the projector." if opened else "Open that in a browser."
        host.say(
            f"The hall display is at {' and '.join(addresses)}", "good", f"{advice} F9 has more."
        )


def _show_view(host: Host, view: str) -> None:
    host.prefer(hall.VIEW, view)
    host.say(f"Hall display: {hall.VIEWS[view]}", "good")


def _stop(host: Host) -> None:
    host.stop_hall()
    host.redraw()
    host.say("The hall display has stopped", "good")
