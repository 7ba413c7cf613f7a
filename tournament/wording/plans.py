"""A proposed plan: its shape, its timetable, what to bring and what to expect."""

from itertools import groupby

from tournament.core.game.simulation import Length
from tournament.core.model import HEAT, KNOCKOUT, LAST_STANDING, OPEN
from tournament.core.planning import notes
from tournament.core.planning.planner import Plan, Slot
from tournament.core.planning.search import CLASS_SIZE
from tournament.core.words import counted, listed

_ROUND_NOUNS = {HEAT: "heat", KNOCKOUT: "knock-out round"}
_SLOT_NAMES = {OPEN: "Open play", LAST_STANDING: "Play"}
_CAVEATS: dict[notes.Caveat, str] = {
    "classes-assumed": f"This assumes classes of about {CLASS_SIZE}, all playing at the same time.",
    "no-loans-assumed": "The odds assume that nobody makes a loan.",
    "no-final": "There is no final: the heats decide the title.",
    "short-play": "Time is tight, so play is short. More time would give everyone more spins.",
    "unsteady": "In so small a game the finish is hard to foresee. More tokens each steady it.",
    "rebuys-assumed": "The time allows for one player in four to rebuy; the chips, for all.",
}


def plan_summary(plan: Plan) -> str:
    rounds = [slot.round for slot in plan.timetable if slot.round]
    total = counted(plan.total_minutes, "minute")
    if pace := plan.pace:
        games = counted(pace.games, "game") + (" and a final" if pace.final else "")
        rate = f"{pace.games_an_hour:,g} an hour"
        return f"{games}, at {rate} on {counted(pace.tables, 'table')}: {total} in all."
    if schedule := plan.schedule:
        every = counted(schedule.settings.ante_doubles, "minute")
        return f"The ante doubles every {every}. With prizes, about {total} in all."
    if rounds[0].stage.final:
        clock = f"of {counted(plan.bell, 'minute')}" if plan.bell else "with no clock"
        return f"One table, one game {clock}: {total} in all."
    stages = [
        f"a final of {rounds[-1].players}"
        if stage.final
        else counted(len(list(alike)), _ROUND_NOUNS[stage])
        for stage, alike in groupby(rounds, key=lambda round_: round_.stage)
    ]
    return f"{listed(stages)}, on {counted(plan.tables, 'table')}: {total} in all."


def slot_name(slot: Slot) -> str:
    if slot.round is None:
        return "Prizes"
    return _SLOT_NAMES.get(slot.round.stage, slot.round.name)


def kit_text(plan: Plan) -> str:
    if plan.schedule:
        chips = listed((f"{n:,} worth {value:,}" for value, n in plan.schedule.chips), most=10)
        tables, dreidels = counted(plan.tables, "table"), counted(plan.dreidels, "dreidel")
        return f"Bring {tables}, {dreidels} and chips: {chips}."
    things = ((plan.tables, "table"), (plan.dreidels, "dreidel"), (plan.tokens, "token"))
    return f"Bring {listed(counted(*thing) for thing in things if thing[0])}, and a few spares."


def more_tokens_text(generous: Plan) -> str:
    return (
        f"With {generous.settings['tokens']} tokens each (bring {generous.tokens:,}), "
        "under 1 in 10 sits out."
    )


def plan_notes(plan: Plan) -> list[str]:
    return [_note_text(note) for note in plan.notes]


def _note_text(note: notes.Note) -> str:
    match note:
        case Length():
            return (
                f"With no bell, a game usually takes {_duration(note.usual)}; "
                f"one in twenty takes more than {_duration(note.worst)}."
            )
        case notes.GamesEach(games):
            return f"If players come evenly, there is time for {counted(games, 'game')} each."
        case notes.LastAnte(ante):
            return f"The last ante will be about {ante:,}. Change chips up as it rises."
        case notes.Matches(best_of):
            return f"A round's minutes are for the whole match, of up to {best_of} games."
        case notes.EarlyExits(seats, mean_out):
            return f"At a table of {seats}, on average {mean_out:.1f} are out before the bell."
        case notes.Ties(share):
            return f"About {share:.0%} of games end in a tie for first."
        case notes.UnevenSeats(best, worst):
            return (
                f"Seats matter under these rules: the best wins {best:.0%} of games "
                f"and the worst {worst:.0%}."
            )
        case notes.Teams(teams, size, left_over):
            about = "about " if left_over else ""
            return f"That makes {teams:,} teams of {about}{size}. Teams may differ in size."
        case notes.SteepCut(players, going_on):
            return f"The cut is steep: only {going_on:,} of {players:,} go on."
        case notes.SpareTime(minutes):
            return f"That leaves {_duration(minutes)} to spare."
        case notes.PhonesWouldSave(minutes):
            return (
                f"The hall waits about {_duration(minutes)} while sheets are typed in. "
                "Taking results from phones would free that time for play."
            )
        case notes.SeatAhead(sheets):
            return (
                f"Each heat is seated ahead, and played while the {sheets:,} results "
                "of the one before are entered."
            )
        case _:
            return _CAVEATS[note]


def _duration(minutes: int) -> str:
    return counted(minutes, "minute") if minutes < 120 else f"{round(minutes / 60):,} hours"
