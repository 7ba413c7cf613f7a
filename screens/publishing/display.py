"""Starting, steering and stopping the hall display."""

from functools import partial

from screens.dialogs.menu import Option, offer
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.service.files import paper
from tournament.service.play import hall


@command("Hall display", "A page for the projector: start it, choose its view, or stop it (F9)")
async def hall_display(app: BaseApp) -> None:
    if app.hall is None:
        await _serve(app, lan=False)
        return
    current = app.preferences.get(hall.VIEW, "auto")
    flows: list[Option[Flow]] = [
        Option(label, partial(_show_view, view=view), "showing now" if view == current else "")
        for view, label in hall.VIEWS.items()
    ]
    if app.division.champion:
        flows.insert(0, Option("Reveal the champion", reveal))
    flows += [
        Option("Open it again", _open, "in this laptop's browser"),
        Option(
            "Share on the local network",
            partial(_serve, lan=True),
            "anyone on the wi-fi can then watch",
        ),
        Option("Stop the display", _stop),
    ]
    await offer(app, "Hall display", flows, f"It is at {' and '.join(app.hall[1])}")


@command("Reveal the champion", "On the hall display")
def reveal(app: BaseApp) -> None:
    app.do(hall.reveal, app.division.id)


async def _serve(app: BaseApp, *, lan: bool) -> None:
    app.stop_hall()
    server = app.make_display(app.file.path, app.event.id, port=None, lan=lan)
    app.hall = server, await app.slowly("Starting the hall display", server.start)
    app.redraw()
    _open(app)
    if lan and len(app.hall[1]) == 1:
        raise DreidelError("This laptop is on no network. Join the wi-fi, then share it again.")


def _open(app: BaseApp) -> None:
    if app.hall:
        addresses = app.hall[1]
        opened = paper.open_in_viewer(addresses[0])
        advice = "Drag that window to the projector." if opened else "Open that in a browser."
        app.say(
            f"The hall display is at {' and '.join(addresses)}", "good", f"{advice} F9 has more."
        )


def _show_view(app: BaseApp, view: str) -> None:
    app.prefer(hall.VIEW, view)
    app.say(f"Hall display: {hall.VIEWS[view]}", "good")


def _stop(app: BaseApp) -> None:
    app.stop_hall()
    app.redraw()
    app.say("The hall display has stopped", "good")
