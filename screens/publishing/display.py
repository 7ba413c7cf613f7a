"""Starting, steering and stopping the hall display."""

from functools import partial

from screens.dialogs.menu import offer
from screens.shell.base_app import Flow, Host
from screens.shell.commands import command
from tournament.core.errors import DreidelError
from tournament.service.files import paper
from tournament.service.play import hall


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
    server = host.make_display(host.file.path, host.event.id, port=None, lan=lan)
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
