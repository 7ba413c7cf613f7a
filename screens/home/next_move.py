"""The one thing to do next, as the big button on Home and its twins elsewhere."""

from typing import NamedTuple

from screens.clock import timing
from screens.publishing import printing
from screens.setup import years
from screens.shell.base_app import BaseApp, Flow, PageName
from screens.standings import crowning, spin_offs
from screens.tables import seating
from tournament import hanukkah
from tournament.core.formats import format_of
from tournament.core.formats.answers import Step, Tie
from tournament.core.model import CROWN, Division
from tournament.core.model.progress import active_round, awaited, everyone_back
from tournament.core.words import counted, listed
from tournament.wording.rounds import results_in, stake_text, step_text
from tournament.wording.titles import title_story


class Move(NamedTuple):
    label: str
    why: str
    flow: Flow
    page: PageName | None = None
    """Set when the move only leads to that screen."""


def going_to(page: PageName) -> Flow:
    return lambda app: app.go(page)


def next_move(app: BaseApp, division: Division) -> Move:
    step = format_of(division).next_step()
    match step.action:
        case "check-in":
            return _check_in(division, step)
        case "seat":
            return Move(step_text(division, step), _before_seating(division, step), seating.seat)
        case "results":
            return _play(app, division)
        case "tie":
            return Move(
                "Hold the spin-off", tie_in_brief(division, step.cut.ties[0]), spin_offs.break_tie
            )
        case "finish" if not format_of(division).title_played():
            why = (
                "Only one who can go on is here. Check in the others who are still in the running."
            )
            return Move("Check in players", why, going_to("players"), "players")
        case "finish":
            return Move(
                step_text(division, step),
                "There is nothing left to play. We have a winner!",
                crowning.crown,
            )
    winner = f"{CROWN} {division.champion.label} won. " if division.champion else ""
    coming = hanukkah.hebrew_year(hanukkah.default_date(app.now().astimezone().date()))
    if coming > app.event.hebrew_year:
        return Move(
            f"Start the tournament of {coming}",
            f"{winner}Time to defend the title.",
            years.new_tournament,
        )
    return Move("Print the standings", winner + title_story(division), printing.print_standings)


def tie_in_brief(division: Division, tie: Tie) -> str:
    names = listed((entrant.label for entrant in tie.contenders(division)), most=4)
    return f"{names} are tied {stake_text(tie.stake)}."


def _check_in(division: Division, step: Step) -> Move:
    if not division.entrants:
        why = "Type their names as they arrive, or import a list."
        return Move("Add the players", why, going_to("players"), "players")
    if (last := division.latest) and last.deserted:
        why = f"Nobody played in {last.name}. Unseat it, then call the roll to bring in reserves."
        return Move(f"Unseat {last.name}", why, seating.unseat)
    if (
        division.rounds
        and len(division.heats) >= division.settings.heats
        and not division.ready_to_play
    ):
        return Move("Call the roll", step_text(division, step), seating.call_roll)
    return Move("Check in players", step_text(division, step), going_to("players"), "players")


def _before_seating(division: Division, step: Step) -> str:
    if step.after_cut:
        earned = format_of(everyone_back(division)).cut(division.by_id).through
        if away := sum(not division.by_id[i].present for i in earned):
            out = counted(away, "qualifier is", "qualifiers are")
            return f"Every result is in, but {out} not here. You call the roll first."
        return f"Every result is in, and {len(step.cut.through)} go on. You call the roll first."
    here = len(division.ready_to_play)
    registered = sum(len(e.members) == division.settings.team_size for e in division.entrants)
    noun = "team" if division.settings.team_size > 1 else "player"
    if here == registered:
        return f"All {counted(here, noun)} are here. Latecomers can still join."
    return f"{here} of {counted(registered, noun)} are here. Latecomers can still join."


def _play(app: BaseApp, division: Division) -> Move:
    round_ = active_round(division) or division.rounds[-1]
    earlier = [r for r in awaited(division) if r.number < round_.number]
    earlier_running = any(r.clock.state(app.now()) in ("running", "paused") for r in earlier)
    if not round_.clock.started and not round_.has_results and not earlier_running:
        tokens = (
            ""
            if round_.settings.timed_spins
            else f" and {counted(round_.settings.tokens, 'token')} each"
        )
        why = f"{round_.name} is seated. Each table needs a dreidel{tokens}."
        return Move("Start the clock", why, timing.start)
    if len(round_.tables) == 1 and round_.tables[0].has_spins:
        return Move(
            "Back to the game", "It is being scored spin by spin.", going_to("live"), "live"
        )
    why = f"{round_.name}: {results_in(round_)}. When a table has finished, type in its scores."
    return Move("Enter results", why, going_to("results"), "results")
