"""Planning the evening, and applying the plan."""

from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.service.setup.preferences import allow_time, time_allowed
from tournament.service.setup.settings import change_settings


@command("Plan the evening", "A format that fits your players and your time")
async def plan(app: BaseApp) -> None:
    # The planner is slow to load, and Home, which offers it, must not wait for that.
    from screens.setup.planner_dialog import Planner
    from tournament.core.planning.planner import kept_by_a_plan
    from tournament.wording.plans import plan_summary

    division = app.division
    chosen = kept_by_a_plan(division.settings)
    players = division.seats_for(division.entrants) * division.settings.team_size
    time = time_allowed(app.file, app.event.id) or 60
    if found := await app.ask(Planner(players if players > 1 else None, time, chosen)):
        app.do(change_settings, found.settings, division.id if app.event.named else None)
        allow_time(app.file, app.event.id, found.time)
        app.say(f"Planned: {plan_summary(found)}", "good")
