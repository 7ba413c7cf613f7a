"""The one table of actions, and the palette that searches it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from textual.command import DiscoveryHit, Hit, Hits, Provider

from screens.shell.base_app import BaseApp, Flow, app_of

F = TypeVar("F", bound=Flow)


class Command(NamedTuple):
    title: str
    about: str
    flow: Flow
    when: Callable[[BaseApp], bool] | None = None
    """Keeps it out of the palette of an event that has no use for it."""


_COMMANDS: list[Command] = []


def command(
    title: str, about: str, when: Callable[[BaseApp], bool] | None = None
) -> Callable[[F], F]:
    """List a flow in the command palette."""

    def register(flow: F) -> F:
        _COMMANDS.append(Command(title, about, flow, when))
        return flow

    return register


def every_command() -> list[Command]:
    from screens.shell import palette  # noqa: F401 - only now, to keep it out of the start

    return _COMMANDS


class Commands(Provider):
    async def discover(self) -> Hits:
        for title, about, flow, _ in sorted(self._in_use(), key=lambda found: found.title):
            yield DiscoveryHit(title, self._starter(flow), help=about)

    async def search(self, query: str) -> Hits:
        words = query.casefold().split()
        matcher = self.matcher(query)
        for title, about, flow, _ in self._in_use():
            # Whole words count most: "undo" should not find "Unseat the round".
            in_title = all(word in title.casefold() for word in words)
            if in_title or all(word in f"{title} {about}".casefold() for word in words):
                score = in_title + title.casefold().startswith(query.casefold()) + 1 / len(title)
                yield Hit(score, matcher.highlight(title), self._starter(flow), help=about)

    def _in_use(self) -> list[Command]:
        app = app_of(self.screen)
        return [each for each in every_command() if each.when is None or each.when(app)]

    def _starter(self, flow: Flow) -> Callable[[], None]:
        return partial(app_of(self.screen).launch, flow)
