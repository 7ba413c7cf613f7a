"""Adding, editing and removing players."""

from collections.abc import Callable

from screens.dialogs.choosing import pick_division, pick_player
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Menu, Option
from screens.money import paying
from screens.money.fees import uses_money
from screens.players import contests, forgetting, linking, teams
from screens.players.check_in import after_arrival, toggle_present
from screens.results import games
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from screens.tables import by_hand
from screens.text import crowned, division_name
from tournament.core.entries import has_namesake, other_contests
from tournament.core.model import Entrant
from tournament.service.people import players
from tournament.service.people.registration import Details, details_of
from tournament.service.setup import divisions
from tournament.service.unit_of_work import Done


def _player_form(
    app: BaseApp,
    title: str,
    shown: Details,
    division_id: int | None,
    save: Callable[[Details, int | None], Done],
    start_at: str | None = None,
) -> Form[Done]:
    fields = [
        Field("name", "Name", shown.name),
        Field("grade", "Grade", shown.grade, "optional: PK, K, 1, 2…"),
        Field("class", "Class", shown.class_name, "optional"),
        Field("family", "Family", shown.family, "optional: a family sits apart"),
        Field("age", "Age", shown.age, "optional"),
    ]
    if app.event.named:
        choices = {"": "By grade"} | {str(d.id): division_name(d) for d in app.event.divisions}
        fields.append(Field("division", "Division", division_id, choices=choices))

    def submit(typed: dict[str, str]) -> Done:
        details = Details(*(typed[key] for key in ("name", "family", "grade", "class", "age")))
        return save(details, int(typed["division"]) if typed.get("division") else None)

    return Form(title, fields, submit, start_at=start_at)


@command("Add a player", "A walk-in, with grade, class or family")
async def add_with_details(app: BaseApp, name: str = "") -> int | None:
    """Gives the new player's number."""

    def save(details: Details, division_id: int | None) -> Done:
        return app.do(players.add, details, division_id)

    namesake = has_namesake(app.event, name)
    title = "Same name: add a class to tell them apart" if namesake else "Add a player"
    missing = "class" if namesake else "grade"  # With the cursor in the name, typing replaces it.
    form = _player_form(app, title, Details(name), None, save, missing if name else None)
    if done := await app.ask(form):
        await after_arrival(app, app.event.entrant(done.numbers[0]))
    return done.numbers[0] if done else None


@command("Edit a player", "Name, grade, class, family, age or division")
async def edit(app: BaseApp, entrant: Entrant | None = None) -> None:
    entrant = entrant or await pick_player(app, "Edit whom?")
    if entrant is None:
        return
    if entrant.team_name:
        await teams.rename(app, entrant)
        return
    shown = details_of(entrant.members[0])

    def save(details: Details, division_id: int | None) -> Done:
        return app.do(players.edit, entrant, details, division_id=division_id)

    await app.ask(
        _player_form(app, f"Player {entrant.shown_number}", shown, entrant.division_id, save)
    )


@command("Remove a player", "Someone added by mistake")
async def remove(app: BaseApp, entrant: Entrant | None = None) -> None:
    if entrant := entrant or await pick_player(app, "Remove whom?"):
        app.do(players.remove, entrant)


@command("Move a player to another division", "Before they have been seated")
async def transfer(app: BaseApp, entrant: Entrant | None = None) -> None:
    if entrant := entrant or await pick_player(app, "Move whom?"):
        others = (d for d in app.event.divisions if d.id != entrant.division_id)
        if division := await pick_division(app, f"Move {entrant.label} to", others):
            app.do(divisions.transfer, entrant, division.id)


async def player_menu(app: BaseApp, entrant: Entrant) -> None:
    division = app.event.division(entrant.division_id)
    options: list[Option[Callable[[BaseApp, Entrant], object]]] = [
        Option("Edit", edit),
        Option("Check out", toggle_present, "they have left")
        if entrant.present
        else Option("Check in", toggle_present),
        Option("Seating", by_hand.seat_menu, "swap, move, pin, together or apart"),
    ]
    if games.has_played(division, entrant):
        options.append(Option("Games", games.show_games, "see their counts, and correct one"))
    if uses_money(app):
        options.append(Option("Payment", paying.take_payment, "the fee, another amount or a gift"))
        if paying.account_of(app, entrant).paid:
            options.append(Option("Refund", paying.refund_player))
    if other_contests(app.event, division):
        options.append(
            Option("Enter in both contests", contests.enter_also, "tokens and longest spin")
        )
    if entrant.team_name:
        options.append(Option("Split the team", teams.split))
    options += [
        Option("Earlier years", linking.change_link, "which person this is"),
        Option("Remove", remove, "added by mistake"),
        Option("Forget", forgetting.forget_entrant, "erase them from every year"),
    ]
    if step := await app.ask(Menu(crowned(entrant), options)):
        await app.follow(lambda _: step(app, app.event.current(entrant)))
