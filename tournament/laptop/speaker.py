"""Plays a sound through the system."""

import subprocess
import sys
import tempfile
import threading
from pathlib import Path

_MAC_PLAYERS = ("afplay",)
_LINUX_PLAYERS = ("paplay", "pw-play", "aplay")
_PATIENCE_SECONDS = 6
_one_at_a_time = threading.Lock()  # On Windows a second sound would cut the first short.


def play(wav: bytes) -> bool:
    """Waits for a short sound to end, and says whether it was played. Muting goes unnoticed."""
    with _one_at_a_time:
        try:
            return _play(wav)
        except (OSError, RuntimeError, subprocess.TimeoutExpired):
            return False


def _play(wav: bytes) -> bool:
    if sys.platform == "win32":
        import winsound

        winsound.PlaySound(wav, winsound.SND_MEMORY | winsound.SND_NODEFAULT)
        return True
    players = _MAC_PLAYERS if sys.platform == "darwin" else _LINUX_PLAYERS
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sound.wav")
        path.write_bytes(wav)
        return any(_plays(player, path) for player in players)


def _plays(player: str, path: Path) -> bool:
    try:
        ended = subprocess.run(
            [player, str(path)],
            stdin=subprocess.DEVNULL,  # The terminal belongs to the app.
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
        )
    except OSError:
        return False
    return ended.returncode == 0
