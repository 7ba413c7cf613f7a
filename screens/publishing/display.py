"""Starting, steering and stopping the hall display."""

from functools import partial

from screens.dialogs.menu import Option, offer
from screens.phones import sharing
from screens.shell.base_app import BaseApp, Flow
from screens.shell.commands import command
from tournament.core.formats.agenda import has_bracket
from tournament.service.files import paper
from tournament.service.play import hall
from tournament.views.class_honours import has_classes


@command("Hall display", "A page for the projector: start it, choose its view, or stop it (F9)")
async def hall_display(app: BaseApp) -> None:
    if app.hall is None:
        await sharing.serve(app, lan=False)
        _open(app)
        return
    current = app.preferences.get(hall.VIEW, "auto")
    flows: list[Option[Flow]] = [
        Option(label, partial(_show_view, view=view), "showing now" if view == current else "")
        for view, label in hall.VIEWS.items()
        if view != "classes" or has_classes(*app.event.divisions)
        if view != "bracket" or has_bracket(*app.event.divisions)
    ]
    if app.division.champion:
        flows.insert(0, Option("Reveal the champion", reveal))
    flows += [
        Option("Open it again", _open, "in this laptop's browser"),
        Option("Phones", sharing.set_up_phones, "share on the wi-fi, for helpers and parents"),
        Option("Stop the display", _stop, "phones stop too" if app.shared_at else ""),
    ]
    await offer(app, "Hall display", flows, f"It is at {_where(app, app.hall[1][0])}")


@command("Reveal the champion", "On the hall display")
def reveal(app: BaseApp) -> None:
    app.do(hall.reveal, app.division.id)


def _open(app: BaseApp) -> None:
    if app.hall:
        own = app.hall[1][0]
        opened = paper.open_in_viewer(own)
        advice = "Drag that window to the projector." if opened else "Open that in a browser."
        app.say(f"The hall display is at {_where(app, own)}", "good", f"{advice} F9 has more.")


def _where(app: BaseApp, own: str) -> str:
    return f"{own} and {app.shared_at}" if app.shared_at else own


def _show_view(app: BaseApp, view: str) -> None:
    app.prefer(hall.VIEW, view)
    app.say(f"Hall display: {hall.VIEWS[view]}", "good")


def _stop(app: BaseApp) -> None:
    app.stop_hall()
    app.redraw()
    app.say("The hall display has stopped", "good")
