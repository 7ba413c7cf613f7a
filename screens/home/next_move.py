"""The one thing to do next, as the big button on Home and its twins elsewhere."""

from functools import partial
from typing import NamedTuple

from screens.home import open_evening
from screens.shell.base_app import BaseApp, Flow, PageName
from screens.shell.later import imported_when_called
from screens.text import division_name
from tournament import hanukkah
from tournament.core.entries import may_also_enter
from tournament.core.formats import format_of
from tournament.core.formats.agenda import (
    Task,
    next_task,
    overlaps_typing,
    qualifiers_away,
    queue_is_open,
    yields_to_classes,
)
from tournament.core.formats.answers import Step, Tie
from tournament.core.formats.classes import classes_to_play
from tournament.core.formats.last_standing.floor import Floor, floor_of
from tournament.core.model import CROWN, Division, Round
from tournament.core.model.progress import active_round, awaited
from tournament.core.model.timers import table_timers
from tournament.core.scoring import scoring_of
from tournament.core.words import counted, listed
from tournament.wording import brackets
from tournament.wording.rounds import results_in, stake_text
from tournament.wording.steps import step_text
from tournament.wording.titles import title_story

with imported_when_called():
    from screens.clock import timing
    from screens.floor.flows import count_tables
    from screens.home.next_class import choose_class
    from screens.phones import arrivals, inbox
    from screens.players import contests, teams
    from screens.publishing import printing
    from screens.results import strays
    from screens.setup import years
    from screens.standings import crowning, spin_offs
    from screens.tables import seating


class Move(NamedTuple):
    label: str
    why: str
    flow: Flow
    page: PageName | None = None
    """Set when the move only leads to that screen."""
    brief: str = ""
    """For a small button, where the label would be cut short."""


def going_to(page: PageName) -> Flow:
    return lambda app: app.go(page)


def next_move(app: BaseApp, division: Division) -> Move:
    step = format_of(division).next_step()
    move = _move_for(app, division, step)
    if not yields_to_classes(division, step) or seating.roll_stands(app, division):
        return move
    others = [d for d in app.event.divisions if d is not division]
    if not (waiting := classes_to_play([division, *others])):
        return move
    so_many = counted(len(waiting), "class has", "classes have")
    why = f"{so_many} yet to play: {listed((one.name for one in waiting), most=6)}."
    choose = partial(choose_class, waiting=waiting, go_on=move.flow if division.rounds else None)
    return Move("Seat the next class", why, choose)


def _move_for(app: BaseApp, division: Division, step: Step) -> Move:
    round_ = active_round(division)
    task = next_task(division, step, app.now())
    # A later round's clock may start while an earlier round's result still waits.
    starting = round_.id if round_ and task == "start-clock" else None
    if items := arrivals.holding_up(app, division, starting):
        waiting = counted(len(items), "result from a phone waits", "results from phones wait")
        why = f"{waiting} for you to accept or dismiss."
        return Move("Open the inbox", why, partial(inbox.open_inbox, first=items[0]))
    if queue_is_open(division) and (move := _in_open_play(app, division, step, task)):
        return move
    floor = floor_of(app.event, division, app.now())
    if floor and task in ("seat", "results") and not division.finished:
        return _on_the_floor(app, division, floor)
    match task:
        case "add-players" if may_also_enter(app.event, division):
            why = "Tick those from the other contest who enter this one too."
            return Move("Enter the players", why, contests.enter_many)
        case "add-players":
            why = "Type their names as they arrive, or import a list."
            return _on_page("Add the players", why, "players")
        case "check-in" if step.obstacle == "teams-unfit" and division.settings.team_size > 1:
            return Move("Make teams", step_text(division, step), teams.make_teams)
        case "check-in":
            return _on_page("Check in players", step_text(division, step), "players")
        case "unseat":
            name = division.rounds[-1].mention
            why = f"Nobody played in {name}. Unseat it, then call the roll to bring in reserves."
            return Move(f"Unseat {name}", why, seating.unseat)
        case "call-roll" if format_of(division).in_classrooms:
            why = "The classes have played. See which of those who go on are here."
            return Move("Call the roll", why, seating.call_roll)
        case "call-roll":
            return Move("Call the roll", step_text(division, step), seating.call_roll)
        case "seat":
            called = step.after_cut and seating.roll_stands(app, division)
            why = "The roll has been called." if called else _before_seating(division, step)
            return Move(step_text(division, step), why, seating.seat)
        case "seat-ahead" if round_:
            return _seating_ahead(division, round_)
        case "start-clock" if round_ and _overlapping(division, round_):
            return Move(f"Start {round_.mention}", _before_overlap(division, round_), timing.start)
        case "start-clock" if round_:
            return Move("Start the clock", _before_playing(round_), timing.start)
        case "keep-score":
            return _on_page("Back to the game", "It is being scored spin by spin.", "live")
        case "results" if round_:
            owing = awaited(division)[0] if _overlapping(division, round_) else round_
            how = (
                "Phones send them, or type in a sheet."
                if arrivals.by_phone(division)
                else "When a table has finished, type in its scores."
            )
            return _on_page("Enter results", f"{owing.name}: {results_in(owing)}. {how}", "results")
        case "place":
            return Move("Place who is left", step_text(division, Step("place")), strays.place)
        case "tie":
            why = tie_in_brief(division, step.cut.ties[0])
            return Move("Hold the spin-off", why, spin_offs.break_tie)
        case "find-contenders":
            why = (
                "Only one who can go on is here. Check in the others who are still in the running."
            )
            return _on_page("Check in players", why, "players")
        case "finish":
            why = "There is nothing left to play. We have a winner!"
            return Move(step_text(division, step), why, crowning.crown)
    return _after_the_finish(app, division)


def _in_open_play(app: BaseApp, division: Division, step: Step, task: Task) -> Move | None:
    in_play, queue = table_timers(division), open_evening.queue_text(division)
    match task:
        case "seat":
            brief = f"Seat {step.waiting} waiting"
            return Move(step_text(division, step), queue, seating.seat, brief=brief)
        case "start-tables":
            ready = [timer for timer in in_play if not timer.clock.started]
            which = open_evening.tables_named([timer.number for timer in ready])
            why = _before_playing(ready[0].round, f"Everyone at {which}")
            return Move(f"Start {which}", why, timing.start_waiting)
        case "results":
            over = [timer.number for timer in in_play if timer.clock.state(app.now()) == "over"]
            why = (
                f"Time is up at {open_evening.tables_named(over)}. Type in the scores."
                if over
                else f"{open_evening.games_in_play(division)}. When one ends, type in its scores."
            )
            return _on_page("Enter results", why, "results")
    return None


def _on_the_floor(app: BaseApp, division: Division, floor: Floor) -> Move:
    game = floor.round
    if game.counted or game.clock.state(app.now()) == "over":
        why = f"Time is up, and the largest stack wins. So far {results_in(game)}."
        return Move("Count the tables", why, count_tables, "results")
    if floor.due:
        movers = division.labels(move.entrant_id for move in floor.due.moves)
        why = f"{movers} must be told where to sit."
        return _on_page(f"Announce {counted(len(floor.due.moves), 'move')}", why, "floor")
    why = f"{floor.left} of {floor.entries} are still in, at {counted(len(game.tables), 'table')}."
    return _on_page("Record who is out", why, "floor")


def _on_page(label: str, why: str, page: PageName) -> Move:
    return Move(label, why, going_to(page), page)


def _seating_ahead(division: Division, round_: Round) -> Move:
    draw = format_of(division).draws_ahead()[0]
    name = draw.stage.name(draw.number)
    why = f"So that nobody waits while the results of {round_.mention} are typed in."
    if not (round_.clock.started or round_.has_results):
        why += " Then print its score sheets, which will give everyone’s next table."
    return Move(f"Seat {name} ahead", why, seating.seat_ahead)


def _overlapping(division: Division, round_: Round) -> bool:
    return len(awaited(division)) > 1 and overlaps_typing(division, round_)


def _before_overlap(division: Division, round_: Round) -> str:
    oldest = awaited(division)[0]
    if oldest is round_:
        return f"{_before_playing(round_)} Its score sheets give everyone’s next table."
    return f"Start when everyone has moved. Type in the sheets of {oldest.name} while they play."


def _after_the_finish(app: BaseApp, division: Division) -> Move:
    winner = f"{CROWN} {division.champion.label} won. " if division.champion else ""
    waiting = [d for d in app.event.divisions if d.entrants and not d.finished]
    if waiting and format_of(division).plays_by_class:
        name = division_name(waiting[0])
        turn = partial(BaseApp.choose_division, division_id=waiting[0].id)
        return Move(f"Go on to {name}", f"{winner}{name} has no champion yet.", turn)
    coming = hanukkah.hebrew_year(hanukkah.default_date(app.today()))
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


def _before_seating(division: Division, step: Step) -> str:
    if pairings := brackets.before_seating(division, step):
        return pairings
    if step.after_cut:
        if away := len(qualifiers_away(division)):
            out = counted(away, "qualifier is", "qualifiers are")
            return f"Every result is in, but {out} not here. You call the roll first."
        return f"Every result is in, and {len(step.cut.through)} go on. You call the roll first."
    here = len(division.ready_to_play)
    registered = sum(map(division.can_seat, division.entrants))
    noun = "team" if division.settings.team_size > 1 else "player"
    if here == registered:
        return f"All {counted(here, noun)} are here. Latecomers can still join."
    return f"{here} of {counted(registered, noun)} are here. Latecomers can still join."


def _before_playing(round_: Round, who: str = "") -> str:
    seated = f"{who or round_.name} is seated."
    if not scoring_of(round_.settings).has_pot:
        return f"{seated} Each table needs a dreidel."
    tokens = counted(round_.settings.tokens, "token")
    return f"{seated} Each table needs a dreidel and {tokens} each."
