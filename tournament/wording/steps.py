"""The next step, or what stands in its way, as the organiser reads it."""

from tournament.core.formats import format_of
from tournament.core.formats.answers import Step, Tie
from tournament.core.model import OPEN, Division, Entrant, Round
from tournament.core.model.progress import awaited, in_play
from tournament.core.words import counted, listed
from tournament.wording.rounds import stake_text

_IN_WORDS = dict(
    enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=2)
)


def tie_text(division: Division, tie: Tie) -> str:
    names = listed(map(_with_number, tie.contenders(division)), most=20)
    return f"{names} are tied {stake_text(tie.stake)}. Hold a spin-off and record who won."


def strays_text(division: Division) -> str:
    """Of the oldest heat that has any."""
    heat = next((round_ for round_ in division.rounds if round_.strays), None)
    if heat is None:
        return ""
    strays = (division.by_id[i] for i in heat.strays)
    names = listed(map(_with_number, strays), most=6)
    return (
        f"On no sheet of {heat.name} yet: {names}. "
        "Type the sheet that they played on, or mark them absent."
    )


def step_text(division: Division, step: Step) -> str:
    """What to do or, where the way is blocked, why and how to clear it."""
    match step.action:
        case "seat" if step.moves:
            return f"Move {counted(step.moves, 'player')}"
        case "results" if format_of(division).keeps_stacks:
            return _still_in_text(division.rounds[0])
        case "seat" if step.waiting:
            return _seat_waiting_text(division, step.waiting)
        case "seat" if step.stage:
            return f"Seat {step.stage.in_sentence.format(n=step.nth)}"
        case "results" if awaited(division)[0].stage is OPEN:
            numbers = [table.number for _, table in in_play(division)]
            noun, verb = ("Table", "needs its") if len(numbers) == 1 else ("Tables", "need a")
            return f"{noun} {listed(numbers)} still {verb} result."
        case "results":
            round_ = awaited(division)[0]
            noun = "table" if len(round_.missing) == 1 else "tables"
            tables = listed(table.number for table in round_.missing)
            needs = f"{round_.name} still needs the result of {noun} {tables}."
            return f"{needs} {strays_text(division)}".strip()
        case "place":
            return strays_text(division)
        case "tie":
            return tie_text(division, step.cut.ties[0])
        case "finish" if step.champion:
            return f"Crown {division.by_id[step.champion].label}"
        case "check-in":
            return _obstacle_text(division, step)
    return "The champion has been crowned. Reopen to change anything."


def _still_in_text(round_: Round) -> str:
    if round_.counted:
        noun = "table" if len(round_.missing) == 1 else "tables"
        return f"Count the stacks at {noun} {listed(table.number for table in round_.missing)}."
    return (
        f"{len(round_.seats)} are still in. Record who goes out or, "
        "if time is up, count every table."
    )


def _with_number(entrant: Entrant) -> str:
    number = f"(#{entrant.shown_number})"
    return entrant.label if entrant.label.endswith(number) else f"{entrant.label} {number}"


def _seat_waiting_text(division: Division, seated: int) -> str:
    count = _IN_WORDS.get(seated, seated)
    if seated < len(format_of(division).queue()):
        return f"Seat the {count} who have waited longest"
    return f"Seat the {count} who are waiting"


def _obstacle_text(division: Division, step: Step) -> str:
    size = division.settings.team_size
    match step.obstacle:
        case "teams-unfit":
            mend = "Make teams" if size > 1 else "Split the teams"
            return f"Not everyone here can be seated as they are. {mend} in Players."
        case "deserted":
            return (
                f"Nobody played in {division.rounds[-1].mention}. Unseat it, and check out those "
                "who are not coming: reserves take their seats."
            )
        case "qualifiers-away":
            return "Nobody who can go on is here. Check in those who played, or correct a result."
        case "short-queue":
            who = division.labels(entrant.id for entrant in format_of(division).queue())
            waiting = f"Only {who} is waiting" if who else "Nobody is waiting"
            return f"{waiting}. Check in more, or finish if play is over."
        case "finalists-away":
            leaders = [*step.cut.going_on, *(i for tie in step.cut.ties for i in tie.entrants)]
            names = listed((_with_number(division.by_id[i]) for i in leaders), most=10)
            return (
                f"A final needs two who have played and are checked in. The best are: {names}. "
                "Check them in, or set qualifiers to 0 to crown the leader."
            )
    noun, ready = "teams" if size > 1 else "players", len(division.ready_to_play)
    so_far = "only one is" if ready else "nobody is"
    return f"A table needs two {noun}, and {so_far} checked in. Check in more."
