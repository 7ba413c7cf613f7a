"""Choosing a document and making its PDF."""

from functools import partial

from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Option, confirm, offer
from screens.dialogs.waiting import watch
from screens.publishing import certificates
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from screens.text import division_name
from tournament import languages
from tournament.core.formats import format_of
from tournament.core.formats.agenda import can_seat_ahead, has_bracket, queue_is_open
from tournament.core.model import by_class
from tournament.core.model.progress import active_round, awaited
from tournament.core.model.settings import MAX_PLAYERS
from tournament.core.money.accounts import has_money
from tournament.core.words import whole_number
from tournament.service.files import paper
from tournament.service.files.paper import DOCUMENTS, Order
from tournament.service.phones import card_paper
from tournament.service.play.seating_ahead import seat_every_heat
from tournament.service.setup import logos
from tournament.views.class_honours import has_classes


async def print_order(app: BaseApp, order: Order) -> None:
    order = order._replace(paper=order.paper or app.preferences.get("paper"))
    event, now = app.event, app.now()
    path = paper.default_path(event, order, now)
    title = DOCUMENTS[order.document].title
    if order.document == "cards":
        job = partial(card_paper.print_cards, app.file, order, path, None)
    else:
        logo = logos.for_document(app.file, event, order.document)
        job = partial(paper.print_document, event, order, path, now, logo)
    printed = await watch(app, f"Making the PDF: {title}", job)
    app.reload()
    if printed is None:
        app.say("Printing was cancelled, and no PDF was saved.", "note")
        return
    opened = "Opened" if paper.open_in_viewer(printed.path) else "Saved"
    app.say(f"{opened} {printed.path}", "good", *printed.notes)


async def print_or_ask(app: BaseApp, order: Order) -> None:
    """At once; but the pack and the certificates have choices worth making."""
    if order.document in ("pack", "certificates"):
        await print_with_options(app, order.document)
    else:
        await print_order(app, order)


async def print_for_next_step(app: BaseApp) -> None:
    """The sheets worth having now, then the full list."""
    orders = paper.sheets_for_next_step(app.division)
    flows = [_listing(app, order.document, partial(print_or_ask, order=order)) for order in orders]
    await offer(
        app,
        "Print",
        [*flows, Option("Something else", print_menu, "or one table, other paper or language")],
    )


def _listing(app: BaseApp, key: str, flow: Flow) -> Option[Flow]:
    return Option(paper.document_for(app.division, key).title, flow, DOCUMENTS[key].about)


@command("Print…", "Score sheets, seating, signs, certificates and more (Ctrl+O)")
async def print_menu(app: BaseApp) -> None:
    flows: list[Option[Flow]] = [
        _listing(app, key, partial(print_with_options, key=key))
        for key in DOCUMENTS
        if key != "cards" or card_paper.in_use(app.file)
        if key != "class-honours" or has_classes(*app.event.divisions)
        if key != "money" or has_money(app.event)
        if key != "bracket" or has_bracket(*app.event.divisions)
    ]
    await offer(app, "Print", flows)


async def print_with_options(app: BaseApp, key: str) -> None:
    event, division, document = app.event, app.division, DOCUMENTS[key]
    if key == "pack":
        await _offer_all_heats(app)
    fields = [Field("variant", "Kind", choices=document.variants)] if document.variants else []
    if key == "cards":
        fields.append(Field("table", "Only table", hint="all"))
    elif event.named and key != "money":
        scopes = {str(division.id): division_name(division), "": "All divisions"}
        all_done = key == "certificates" and all(d.finished for d in event.divisions if d.entrants)
        fields.append(
            Field("division", "Division", "" if all_done else division.id, choices=scopes)
        )
    if document.by_round and (current := active_round(division)):
        names = {str(round_.number): round_.name for round_ in division.rounds}
        own_pace = format_of(division).in_classrooms
        if own_pace:
            names = {"": "Each class's next"} | names
        elif queue_is_open(division):
            names = {"": "Every table in play"} | {str(r.number): r.name for r in awaited(division)}
        fields += [
            Field("round", "Round", "" if "" in names else current.number, choices=names),
            Field("table", "Only table", hint="all"),
        ]
    by_any_class = key in ("seating", "certificates")
    divisions = (d for d in event.divisions if by_any_class or format_of(d).plays_by_class)
    classes = [name for name in by_class(e for d in divisions for e in d.entrants) if name]
    if classes and (document.by_round or key in ("pack", "certificates")):
        fields.append(
            Field("class", "Class", choices={"": "All classes"} | {c: c for c in classes})
        )
    if document.sortable:
        fields.append(Field("sort", "Sort by", choices=paper.SORTS))
    size = app.preferences.get("paper") or paper.default_paper()
    fields.append(Field("paper", "Paper", size, choices=paper.PAPERS))
    fields.append(Field("language", "Language", event.language, choices=languages.english_names()))

    def order_from(typed: dict[str, str]) -> Order:
        table = typed.get("table", "").strip()
        return Order(
            key,
            variant=typed.get("variant"),
            division_id=int(typed["division"]) if typed.get("division") else None,
            round=int(typed["round"]) if typed.get("round") else None,
            table=whole_number(table, "The table", 1, MAX_PLAYERS, "table") if table else None,
            paper=typed["paper"],
            class_name=typed.get("class") or None,
            sort=typed.get("sort"),
            earliest=True,
            language=typed["language"],
        )

    form = Form(
        paper.document_for(app.division, key).title,
        fields,
        order_from,
        text=document.about,
        button="Print",
        extras={"Wording and logo": certificates.personalise} if key == "certificates" else {},
    )
    if order := await app.ask(form):
        if order.paper and order.paper != size:
            app.prefer("paper", order.paper)
        await print_order(app, order)


async def _offer_all_heats(app: BaseApp) -> None:
    text = "With every heat seated now, the pack has named seating and score sheets for them all."
    if can_seat_ahead(app.division) and await confirm(
        app, "Seat the heats first?", text, "Seat every heat", "Print blank sheets"
    ):
        seat = partial(seat_every_heat, app.file, app.division.id)
        app.show_done(await app.slowly("Drawing the tables", seat))


async def print_cards(app: BaseApp, table: int | None = None) -> None:
    """All of them, or one table's. Table 0 is the door."""
    await print_order(app, Order("cards", "door" if table == 0 else "all", table=table or None))


@command("Print the standings", "As a PDF")
async def print_standings(app: BaseApp) -> None:
    await print_order(app, Order("standings", division_id=app.division.id))


@command("Print the certificates", "For the champion, the finalists and everyone who played")
async def print_certificates(app: BaseApp) -> None:
    await print_with_options(app, "certificates")
