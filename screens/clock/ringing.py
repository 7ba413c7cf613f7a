"""Ringing the bell, and trying it before the evening."""

import asyncio

from screens.dialogs.menu import Menu, Option
from screens.shell.base_app import BaseApp
from screens.shell.commands import command
from tournament.laptop import bell, speaker

_BEEP_GAP_SECONDS = 0.4
_PLAYED = (
    "If not, unmute the laptop and turn it up. A projector's cable, headphones or Bluetooth may "
    "have taken the sound: choose the speakers in the laptop's sound settings."
)
_BEEPED = (
    "The laptop would not play the bell, so the terminal beeped instead. If that was silent, "
    "choose the speakers in the laptop's sound settings, or turn on the terminal's bell."
)
_LAST_RESORT = "The hall display (F9) has its own bell, once you have clicked on its page."


async def ring(app: BaseApp, strokes: int) -> bool:
    """False if the system would not play it, and the terminal was left to beep."""
    if await asyncio.to_thread(lambda: speaker.play(bell.struck(strokes))):
        return True
    for stroke in range(strokes):
        app.set_timer(0.01 + stroke * _BEEP_GAP_SECONDS, app.bell)
    return False


@command("Test the bell", "Hear whether the sound is on. No clock is touched")
async def try_the_bell(app: BaseApp) -> None:
    answers = [Option("I heard it", False), Option("Ring it again", True)]
    again: bool | None = True
    while again:
        app.say("Ringing the bell…")
        advice = _PLAYED if await ring(app, 1) else _BEEPED
        app.say("")
        again = await app.ask(
            Menu("Did you hear the bell?", answers, f"{advice}\n\n{_LAST_RESORT}")
        )
