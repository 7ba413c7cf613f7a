"""The real app serving a hall of phones, on loopback: python -m tests.benchmarks.phones"""

import asyncio
import gzip
import json
import os
import socket
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.benchmarks import files
from tests.benchmarks.app import CLEAR, F2, dreidel, usually
from tests.benchmarks.terminal import Terminal
from tests.web.evening import Evening
from tournament.service import practice
from tournament.service.phones import addresses, cards
from tournament.service.play import rounds

F9 = "\x1b[20~"
TABLES, SEATS, PARENTS = 80, 6, 300
PARENTS_POLL, HELPERS_POLL, PROJECTOR_POLL = (3, 5), (3, 4), (0.3, 0.3)
QUIET_SECONDS, MOST_SECONDS = 6, 50
chance = Random(1)


class Page:
    """A browser that polls with ETags. Each request has a new connection, the dearer way."""

    def __init__(self, port: int, path: str, pause: tuple[float, float]) -> None:
        self.port, self.path, self.pause = port, path, pause
        self.etag, self.body = "", b""

    async def ask(self, method: str, path: str, body: str = "") -> tuple[dict[str, str], bytes]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write(
                f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
                f"Accept-Encoding: gzip\r\nIf-None-Match: {self.etag}\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")
        status, *lines = head.decode().split("\r\n")
        assert status.split()[1] in ("200", "304"), (status, content)
        return dict(line.split(": ", 1) for line in lines), content

    async def refresh(self) -> None:
        headers, content = await self.ask("GET", self.path)
        self.etag, self.body = headers["etag"], content or self.body

    async def poll(self) -> None:
        await asyncio.sleep(chance.uniform(0, self.pause[0]))
        for _ in range(int(MOST_SECONDS / self.pause[0])):
            await self.refresh()
            await asyncio.sleep(chance.uniform(*self.pause))


class Helper(Page):
    game = None

    async def refresh(self) -> None:
        await super().refresh()
        self.game = json.loads(gzip.decompress(self.body))["game"]

    async def send(self, counts: tuple[int, ...], pot: int) -> float:
        await asyncio.sleep(chance.random())
        body = json.dumps({"id": "1", "game": self.game["id"], "counts": counts, "pot": pot})
        _, answer = await self.ask("POST", self.path.replace("state.json", "result"), body)
        assert json.loads(answer) == {"status": "saved"}
        saved = time.perf_counter()
        await self.refresh()
        return saved


def letters() -> Iterator[tuple[str, str]]:
    """Keys, and for those that are timed, what the search box then says. Only it has capitals."""
    for name in cycle(files.names(20)):
        typed = name.split()[1].upper()
        yield from ((CLEAR, ""), (typed[:3], ""))
        yield from ((typed[length - 1], typed[:length]) for length in range(4, len(typed) + 1))


async def typing(terminal: Terminal, keys: Iterator, until: asyncio.Future) -> list[float]:
    def run() -> list[float]:
        times = []
        while not until.done():
            pressed, shown = next(keys)
            seconds = terminal.echo(pressed, shown)
            times += [seconds] if shown else []
            terminal.drain(0.15)
        return times

    return await asyncio.to_thread(run)


async def the_bell(evening: Evening, helpers: list[Helper]) -> float:
    settings, began = evening.division().settings, time.perf_counter()
    counted = (practice.chance_result(settings, SEATS, chance) for _ in helpers)
    sends = (one.send(r.scores, r.pot) for one, r in zip(helpers, counted, strict=True))
    return max(await asyncio.gather(*sends)) - began


async def the_draw(evening: Evening, helpers: list[Helper]) -> float:
    await asyncio.to_thread(rounds.seat, evening.file)
    drawn = time.perf_counter()
    while not all(helper.game for helper in helpers):
        await asyncio.sleep(0.02)
    return time.perf_counter() - drawn


async def measure(evening: Evening, terminal: Terminal, port: int) -> dict[str, str]:
    keys = letters()

    async def while_typing(work):
        task = asyncio.ensure_future(work)
        return await typing(terminal, keys, task), await task

    terminal.press(F2)
    alone, _ = await while_typing(asyncio.sleep(3))
    memory = terminal.peak_megabytes()
    terminal.press(F9, str(port))
    table_cards = [card for card in cards.enough(evening.file) if card.table][:TABLES]
    helpers = [Helper(port, f"{card.path}/state.json", HELPERS_POLL) for card in table_cards]
    parents = [Page(port, "/family.json", PARENTS_POLL) for _ in range(PARENTS)]
    pages = [Page(port, "/state.json", PROJECTOR_POLL), *helpers, *parents]
    async with asyncio.timeout(MOST_SECONDS), asyncio.TaskGroup() as hall:
        polls = [hall.create_task(page.poll()) for page in pages]
        quiet, _ = await while_typing(asyncio.sleep(QUIET_SECONDS))
        used = terminal.processor_seconds()
        busy, saving = await while_typing(the_bell(evening, helpers))
        used = terminal.processor_seconds() - used
        drawing, seating = await while_typing(the_draw(evening, helpers))
        for poll in polls:
            poll.cancel()
    return {
        f"{TABLES} tables, sent within a second, all saved": f"{saving:.1f} s",
        "Processor time that the app spent meanwhile": f"{used:.1f} s",
        "From the draw to the last helper's phone": f"{seating:.1f} s",
        "A key, before the server is started": usually(alone),
        "A key, while phones poll": usually(quiet + drawing),
        "A key, while the results pour in": usually(busy),
        "Memory that the server adds": f"{terminal.peak_megabytes() - memory:.0f} MB",
    }


def main(path: Path) -> dict[str, str]:
    evening = Evening(path, heats=3, table_size=SEATS, results_by="phones")
    evening.register(files.names(TABLES * SEATS))
    rounds.seat(evening.file)
    evening.play()
    rounds.seat(evening.file)
    cards.enough(evening.file)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    addresses.note_port(evening.file, port)
    os.environ["DISPLAY"] = os.environ["WAYLAND_DISPLAY"] = ""  # So that no browser is opened.
    with closing(evening.file), closing(Terminal(dreidel(path), "(Enter)")) as terminal:
        terminal.settle()
        return asyncio.run(measure(evening, terminal, port))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for what, figure in main(Path(folder) / "hall.db").items():
            print(f"| {what} | {figure} |")
