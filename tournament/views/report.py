"""A paragraph for the newsletter, with names as the public may see them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tournament import hanukkah
from tournament.core.history.titles import Fate, fate
from tournament.core.model import Tournament
from tournament.core.phrases import Phrase, joined, phrase, plural
from tournament.core.words import listed, one_stop
from tournament.views.charity import raised
from tournament.views.outcome import Outcome, Turnout, outcomes, turnout
from tournament.views.public_names import PublicNames


class Title(NamedTuple):
    division: str | None
    champion: str
    members: tuple[str, ...]
    fate: Fate
    finalists: list[str]


class Report(NamedTuple):
    text: str
    turnout: Turnout
    titles: list[Title]
    charity: int | None
    """The whole event's total, in minor units."""


def report(event: Tournament, division_id: int | None = None) -> Report:
    results = outcomes(event, division_id)
    came, charity = turnout(results), raised(event)
    opening = joined(" ", [_when(event, results), turnout_text(came)])
    stories = [joined(" ", _story(outcome)) for outcome in results]
    closing = joined(" ", [charity_text(event), phrase("Thank you to all who played and helped!")])
    # Several divisions in one paragraph would run together.
    text = joined("\n\n" if results[1:] else " ", [opening, *stories, closing])
    titles = [_title(outcome) for outcome in results]
    return Report(text, came, titles, charity.total if charity else None)


def turnout_text(came: Turnout) -> Phrase:
    players = plural("{count} player took part.", "{count} players took part.", came.players)
    teams = plural("There was {count} team.", "There were {count} teams.", came.teams)
    classes = plural(
        "They came from {count} class.", "They came from {count} classes.", came.classes
    )
    return joined(" ", [players, classes if came.classes > 1 else "", teams if came.teams else ""])


def charity_text(event: Tournament) -> Phrase | None:
    charity = raised(event)
    if not (charity and charity.total):
        return None
    if not charity.name:
        return phrase("Together we raised {amount} for charity.", amount=charity.text)
    told = phrase("Together we raised {amount} for {charity}.")
    return one_stop(told.format(amount=charity.text, charity=charity.name))


def longest_spin_text(outcome: Outcome) -> Phrase | None:
    told = phrase("The longest spin lasted {seconds} seconds.")
    return told.format(seconds=seconds) if (seconds := outcome.longest_spin) else None


def winning_class_text(outcome: Outcome) -> Phrase | None:
    if not (names := outcome.winning_classes):
        return None
    one, several = (
        phrase("The winning class is {names}."),
        phrase("The winning classes are {names}."),
    )
    return one_stop((several if names[1:] else one).format(names=listed(names)))


def _with_members(name: str, members: Sequence[str]) -> str:
    if not members:
        return name
    return phrase("{team} ({members})", team=name, members=listed(members, most=len(members)))


def _when(event: Tournament, results: Sequence[Outcome]) -> Phrase:
    days = sorted({day.date for outcome in results for day in outcome.days}) or [event.date]
    first, last = hanukkah.civil_date(days[0]), hanukkah.civil_date(days[-1])
    if days[1:]:
        told = phrase("{event} ran from {first} to {last}.")
        return one_stop(told.format(event=event.name, first=first, last=last))
    return one_stop(phrase("{event} took place on {date}.", event=event.name, date=first))


def _story(outcome: Outcome) -> Iterator[str | None]:
    division, names = outcome.division, PublicNames(outcome.division)
    champion = _with_members(names.labels[outcome.champion.id], names.members(outcome.champion))
    won = one_stop(_who_won(outcome).format(name=champion))
    yield phrase("{division}: {news}", division=division.name, news=won) if division.name else won
    yield names.title_story()
    if others := [names.labels[row.entrant.id] for row in outcome.runners_up]:
        in_final, behind = phrase("Also in the final: {names}."), phrase("Close behind: {names}.")
        told = in_final if outcome.finalists else behind
        yield one_stop(told.format(names=listed(others, most=12)))
    yield longest_spin_text(outcome)
    yield winning_class_text(outcome)


def _who_won(outcome: Outcome) -> Phrase:
    if outcome.champion.team_name:
        return phrase("The winning team is {name}.")
    if outcome.division.settings.for_title:
        return phrase("The champion is {name}.")
    return phrase("The winner is {name}.")


def _title(outcome: Outcome) -> Title:
    division, names = outcome.division, PublicNames(outcome.division)
    return Title(
        division.name,
        names.labels[outcome.champion.id],
        names.members(outcome.champion),
        fate(division),
        [names.labels[row.entrant.id] for row in outcome.finalists],
    )
