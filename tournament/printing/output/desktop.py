"""What differs between operating systems: the usual paper, and opening a viewer."""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

_LETTER_COUNTRIES = {
    *("US", "CA", "MX", "PR", "PH", "BZ", "CL", "CO"),
    *("CR", "DO", "GT", "NI", "PA", "SV", "VE"),
}


def default_paper() -> str:
    variables = (os.environ.get(name, "") for name in ("LC_ALL", "LC_PAPER"))
    countries = map(_country, [*variables, _desktop_locale(), os.environ.get("LANG", "")])
    return "letter" if next(filter(None, countries), None) in _LETTER_COUNTRIES else "a4"


def _country(locale: str) -> str | None:
    """From "en_US.UTF-8" or "en-US", or from macOS's "en_US@rg=gbzzzz", whose region wins."""
    found = re.search(r"@rg=([a-z]{2})", locale) or re.search(r"[-_]([A-Z]{2})\b", locale)
    return found[1].upper() if found else None


def _desktop_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        import plistlib

        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        try:
            return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale", ""))
        except (OSError, ValueError):
            return ""
    return ""


def open_in_viewer(target: Path | str) -> bool:
    """Show a file or a URL, without waiting. False when there is no desktop to show it on."""
    address = str(target.absolute()) if isinstance(target, Path) else target
    try:
        if sys.platform == "win32":
            os.startfile(address)
        elif sys.platform == "darwin":
            _launch("open", address)
        elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
            _launch("xdg-open", address)
        else:
            return False
    except OSError:
        return False
    return True


def _launch(*command: str) -> None:
    # In a session of its own, even a text-mode browser cannot reach our terminal.
    viewer = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    threading.Thread(target=viewer.wait, daemon=True).start()
