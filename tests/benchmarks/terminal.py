"""A program in a real pseudo-terminal, timed by what it draws. Linux only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

QUIET_SECONDS = 0.04
"""Ten frames. A program that is at work is waited for, however long it draws nothing."""


class Terminal:
    def __init__(self, command: list[str], first_words: str) -> None:
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 40, 120, 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        began = time.perf_counter()
        self._process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment
        )
        os.close(slave)
        drawn = b""
        while first_words.encode() not in drawn:
            drawn += self._read(30) or self._give_up(drawn)
        self.start_seconds = time.perf_counter() - began

    def press(self, keys: str, expect: str = "") -> float:
        """Seconds from the keys to the last byte drawn before the program comes to rest."""
        began = time.perf_counter()
        os.write(self._master, keys.encode())
        drawn = self._read(10) or self._give_up(b"nothing drawn")
        finished = time.perf_counter()
        while more := self._read_unless_at_rest() if expect.encode() in drawn else self._read(10):
            drawn, finished = drawn + more, time.perf_counter()
        if expect.encode() not in drawn:
            self._give_up(drawn)
        return finished - began

    def echo(self, keys: str, expect: str) -> float:
        """Seconds from the keys to these words, for a screen that never falls quiet."""
        began, drawn = time.perf_counter(), b""
        os.write(self._master, keys.encode())
        while expect.encode() not in drawn:
            drawn += self._read(10) or self._give_up(drawn)
        return time.perf_counter() - began

    def settle(self, after: float = 0) -> None:
        """Let these seconds pass, and then wait until the program is at rest."""
        self.drain(after)
        while self._read_unless_at_rest():
            pass

    def drain(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        while (left := until - time.perf_counter()) > 0:
            self._read(left)

    def processor_seconds(self) -> float:
        fields = self._proc("stat").rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return int(self._proc("status").partition("VmHWM:")[2].split()[0]) / 1024

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
            self._process.wait()
            os.close(self._master)

    def _proc(self, name: str) -> str:
        return Path(f"/proc/{self._process.pid}/{name}").read_text(encoding="ascii")

    def _read(self, seconds: float) -> bytes:
        ready, _, _ = select.select([self._master], [], [], seconds)
        return os.read(self._master, 1 << 20) if ready else b""

    def _read_unless_at_rest(self) -> bytes:
        while True:
            before = self._busy_seconds()
            if drawn := self._read(QUIET_SECONDS):
                return drawn
            asleep = self._proc("stat").rpartition(")")[2].split()[0] == "S"
            if asleep and self._busy_seconds() - before < QUIET_SECONDS / 10:
                return self._read(0)

    def _busy_seconds(self) -> float:
        """How long it has run, or waited its turn to."""
        running, waiting, _ = self._proc("schedstat").split()
        return (int(running) + int(waiting)) / 1e9

    def _give_up(self, drawn: bytes) -> bytes:
        self.close()
        raise TimeoutError(drawn[-2000:].decode(errors="replace"))
