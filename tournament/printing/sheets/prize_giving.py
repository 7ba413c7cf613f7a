"""What the prize-giver says, in order. It calls people up by their full names: not for the wall."""

from collections.abc import Iterable, Iterator, Mapping

from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Entrant, Tournament
from tournament.core.model.labels import shown_name
from tournament.core.money.accounts import accounts
from tournament.core.names import alphabetical
from tournament.core.phrases import joined, phrase
from tournament.core.words import listed, one_stop, ordinal
from tournament.printing.data import Data
from tournament.printing.sheets.parts import sheet
from tournament.views import report
from tournament.views.class_honours import ranks_by_average
from tournament.views.outcome import Outcome, outcomes, turnout
from tournament.wording.titles import title_story

_NOTICE = phrase("Read aloud all but the headings. Keep this page to yourself until then.")
# Translators: to the prize-giver. Each champion's name is printed in a frame.
_DIRECTIONS = phrase("Call each one up, and wait for the applause. Pause before a name in a frame.")


def prize_giving(event: Tournament, division_id: int | None) -> Data:
    # Friendlies first, and the main contest last.
    results = sorted(
        outcomes(event, division_id),
        key=lambda outcome: (outcome.division.settings.for_title, not outcome.division.name),
    )
    books = accounts(event)
    prizes = {prize.entrant.id: books.currency.show(prize.amount) for prize in books.prizes}
    welcome = [
        one_stop(phrase("Welcome to the prize-giving of {event}.", event=event.name)),
        report.turnout_text(turnout(results)),
        report.charity_text(event),
        phrase("Thank you to all who played and helped!"),
    ]
    opening = _step(phrase("To begin"), joined(" ", welcome))
    divisions = [list(_steps(outcome, prizes)) for outcome in results]
    title = phrase("Prize-giving script")
    if len(divisions) == 1:
        name, steps = results[0].division.name, [opening, *divisions[0]]
        return sheet("prize-giving", title, name, notice=_NOTICE, steps=steps, divisions=[])
    notice = joined(" ", [_NOTICE, _DIRECTIONS])
    return sheet("prize-giving", title, notice=notice, steps=[opening], divisions=divisions)


def _steps(outcome: Outcome, prizes: Mapping[int, str]) -> Iterator[Data]:
    division = outcome.division
    if division.name:
        turn = one_stop(phrase("Now for the results of {division}.", division=division.name))
        yield _step(division.name, turn)
    if outcome.days[1:]:
        days = [_roll(day.name, (division.by_id[i] for i in day.winners)) for day in outcome.days]
        yield _step(phrase("Each day's winner"), roll=days)
    # Where classes rank by their best place, the winning one would give the champion away.
    best_class, early = report.winning_class_text(outcome), ranks_by_average(division)
    if outcome.classes:
        classes = sorted(outcome.classes, key=lambda class_: alphabetical(class_.name))
        yield _step(
            phrase("Each class's champion"),
            roll=[_roll(class_.name, class_.champions) for class_ in classes],
            after=best_class if early else None,
        )
    spin = report.longest_spin_text(outcome)
    if called := _called_up(outcome, prizes):
        calls = [
            # Translators: Said aloud, before a name. {nth} is a bare figure.
            _call(phrase("In {nth} place:", nth=ordinal(row.place)), row.entrant, prizes)
            for row in called
        ]
        yield _step(phrase("Call each one up, and wait for the applause"), spin, calls=calls)
    yield _step(
        phrase("Pause before the name"),
        None if called else spin,
        champion=_call(_drum_roll(outcome), outcome.champion, prizes),
        after=joined(
            " ", [title_story(division), None if early else best_class, phrase("Mazal tov!")]
        ),
    )


def _called_up(outcome: Outcome, prizes: Mapping[int, str]) -> list[Standing]:
    """The runners-up and anyone else with a prize, from the last place to the second."""
    honoured = {row.entrant.id for row in outcome.runners_up} | prizes.keys()
    everyone = reversed(standings(outcome.division).rows)
    return [row for row in everyone if row.place > 1 and row.entrant.id in honoured]


def _drum_roll(outcome: Outcome) -> str:
    if outcome.champion.team_name:
        return phrase("And the winning team is…")
    if outcome.division.settings.for_title:
        return phrase("And the champion is…")
    return phrase("And the winner is…")


def _step(cue: str, words: str | None = None, **parts: object) -> Data:
    nothing: Data = {"roll": [], "calls": [], "champion": None, "after": None}
    return {"cue": cue, "words": words} | nothing | parts


def _roll(label: str, winners: Iterable[Entrant]) -> tuple[str, str]:
    return label, listed(entrant.label for entrant in winners)


def _call(words: str, entrant: Entrant, prizes: Mapping[int, str]) -> Data:
    members, prize = [shown_name(name) for name in entrant.member_names], prizes.get(entrant.id)
    return {
        "words": words,
        "name": entrant.label,
        "members": members,
        "prize": phrase("Prize: {amount}", amount=prize) if prize else None,
    }
