"""Making, naming and splitting teams."""

from screens.dialogs.choosing import item_for
from screens.dialogs.form import Field, Form
from screens.dialogs.menu import Option, offer
from screens.dialogs.pick import PickSome
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.model.settings import MAX_MEMBERS
from tournament.core.words import listed
from tournament.service.people import teams
from tournament.service.setup.settings import change_settings


@command("Make teams", "By hand, from families or at random")
async def make_teams(app: BaseApp) -> None:
    if app.division.settings.team_size == 1:
        await _ask_team_size(app)
    division = app.division
    size = division.settings.team_size
    if size == 1:
        return
    await offer(
        app,
        "Make teams",
        [
            Option("By hand", _by_hand, "tick the members of one team"),
            Option(
                "From families",
                lambda _: app.do(teams.form_all, division.id, by_family=True),
                "one team for each family, of any size",
            ),
            Option(
                "At random",
                lambda _: app.do(teams.form_all, division.id, by_family=False),
                f"all who are here, in teams of about {size}",
            ),
        ],
    )


async def _ask_team_size(app: BaseApp) -> None:
    scope = app.division.id if app.event.named else None
    form = Form(
        "Play in teams",
        [Field("team_size", "Team size", 2)],
        lambda typed: app.do(change_settings, typed, scope),
        text=f"A team of 1 to {MAX_MEMBERS} shares one seat, and takes turns to spin. "
        "Every team gets the tokens of this many players.",
    )
    await app.ask(form)


async def _by_hand(app: BaseApp) -> None:
    free = [item_for(e) for e in app.division.entrants if not e.team_name]
    if not free:
        raise DreidelError("Nobody is without a team. Add players first.")
    text = f"Tick 1 to {MAX_MEMBERS} players."
    members = await app.ask(PickSome("A new team", free, text, ticked=[], button="Go on"))
    while members and len(members) > MAX_MEMBERS:
        text = f"A team has at most {MAX_MEMBERS} members, not {len(members)}. Tick fewer."
        members = await app.ask(PickSome("A new team", free, text, ticked=members, button="Go on"))
    if members:
        chosen = members
        form = Form(
            "Name the team",
            [Field("name", "Name", f"Team {members[0].family_name or members[0].name.split()[0]}")],
            lambda typed: app.do(teams.form, typed["name"], chosen),
            text=listed((member.label for member in members), most=10),
        )
        await app.ask(form)


async def rename(app: BaseApp, team: Entrant) -> None:
    form = Form(
        f"Team {team.number}",
        [Field("name", "Name", team.name)],
        lambda typed: app.do(teams.rename, team, typed["name"]),
        text=f"{listed(team.member_names, most=10)}. To change the members, split the team.",
    )
    await app.ask(form)


def split(app: BaseApp, team: Entrant) -> None:
    app.do(teams.split, team)
