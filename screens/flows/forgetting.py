"""Erasing a person."""

from screens.commands import command
from screens.dialogs.menu import Menu, confirm
from screens.flows.people import _pick_person
from screens.host import Host
from tournament.core.model import Entrant
from tournament.core.names import FORGOTTEN
from tournament.core.words import counted, listed
from tournament.service import forgetting
from tournament.service.desk import Done


@command("Forget a person", "Erase their details from every year")
async def forget_anyone(host: Host) -> None:
    if person := await _pick_person(host, "Forget whom?"):
        await _forget(host, person.name, [person.id])


async def forget_entrant(host: Host, entrant: Entrant) -> None:
    await _forget(host, entrant.label, [member.person_id for member in entrant.members])


async def _forget(host: Host, name: str, person_ids: list[int]) -> None:
    text = (
        f"This erases {name} from every year. Their results stay, as “{FORGOTTEN}”. "
        "It cannot be undone, and it clears undo and the log."
    )
    if await host.ask(Menu("Forget for good?", [("Keep them", False), ("Erase them", True)], text)):
        label, notes, backups = await host.slowly(
            "Erasing", forgetting.forget, host.desk, person_ids
        )
        host.show_done(Done(label, notes))
        names = listed((backup.stem for backup in backups), most=3)
        text = f"The name is still in {counted(len(backups), 'automatic backup')}: {names}."
        if backups and await confirm(
            host, "And the backups?", text, "Delete them, and make a clean one", "Keep them"
        ):
            host.do(forgetting.replace_backups, backups)
