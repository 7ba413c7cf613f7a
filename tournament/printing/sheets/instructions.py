"""The pack's cover pages, which tell a volunteer how to run the event from paper."""

from collections.abc import Mapping, Sequence

from tournament.core.formats import format_of
from tournament.core.model import Entrant
from tournament.core.model.settings import Settings
from tournament.core.scoring import scoring_of
from tournament.core.words import counted, listed
from tournament.printing.sheets.parts import NO_CLASS, Data, Job, entrant_noun, sheet
from tournament.views.wall import has_bracket
from tournament.wording import nights, rule_card
from tournament.wording.contests import contest_of

_SEAT_AHEAD = (
    "For sheets with the names on, check in everyone you expect, seat the first heat, seat each "
    "later heat ahead of its results, and print this pack again. That also makes the results "
    "quick to type in."
)
_IN_A_CLASSROOM = {
    "Check in": "",
    "Seat": "Seat the class as on the heat’s score sheet, or any way that suits your room. Cross "
    "out and write in names until the sheet shows who really played at each table.",
    "Score": "Write each table’s scores on the heat’s sheet, with an A for anyone absent. If a "
    "table spins off a tie, write the order under “Spin-off”.",
}
_FROM_THE_QUEUE = {
    "stay": "Seat everyone who is waiting, at tables of up to {size}, as even as they can be.",
    "leave": "When a table is free, seat up to {size} of those who have waited longest.",
}
_FOR_A_BRACKET_ALONE = {
    "Check in": "Tick each name on the check-in list. Nobody can join once play has begun.",
    "Seat": "Post the bracket. Each of its matches is a table of two: write their names on a "
    "score sheet, unless they are on one already.",
    "Afterwards": "Keep every sheet. Back at the laptop, seat each round in turn and type in its "
    "sheets.",
}
_DRAW_FIRST = (
    "The bracket is not drawn yet. Check in everyone you expect, seat the first round, and print "
    "this pack again, so that the paper and the laptop agree."
)
_TYPING_IN = (
    "Keep every sheet. Back at the laptop, add the walk-ins and seat any round that is not seated. "
    "Then type in each sheet as it was played."
)


def for_the_heats(
    job: Job, class_name: str | None, entrants: Sequence[Entrant], tables: int, unseated: list[int]
) -> Data:
    """For whoever runs one group's heats: the organiser, or a class's teacher."""
    settings, noun = job.division.settings, entrant_noun(job.division)
    players, heats = job.division.seats_for(entrants), len(job.planned_heats)
    steps = {
        "Set up": _setting_up(settings, players, tables, signs=class_name is None),
        "Check in": "Tick each name on the check-in list, and write walk-ins on its spare lines.",
        "Seat": _seating(settings, named=len(unseated) < heats, blank=bool(unseated)),
        "Play": _playing(settings, noun, heats, "game" if settings.best_of > 1 else "round"),
        "Score": "Each table’s helper fills in its score sheet, checks it and hands it in.",
        "Add up": _adding_up(settings) if heats else "",
        "Who goes on": _leaving_class(job) if class_name else _going_on(job, by_class=False),
        "Afterwards": "Hand every sheet back to the organiser." if class_name else _TYPING_IN,
    }
    if class_name:
        steps |= _IN_A_CLASSROOM
    notice = None
    if has_bracket(job.division) and not heats:
        steps |= _FOR_A_BRACKET_ALONE | {
            "Set up": _setting_up(settings, 2 * tables, tables, signs=True)
        }
        notice = None if job.division.rounds else _DRAW_FIRST
    elif class_name and players == 1:
        notice = "A class of one plays at another class’s table. Ask the organiser which."
    elif unseated:
        span = listed(unseated) if len(unseated) <= 3 else f"{unseated[0]} to {unseated[-1]}"
        which = f"Heat {span} is" if len(unseated) == 1 else f"Heats {span} are"
        notice = f"{which} not seated yet, so those score sheets are blank."
        notice += " Write in the names." if class_name else f" {_SEAT_AHEAD}"
    title = "Teacher’s packet" if class_name else "Running it on paper"
    return _cover(job, title, class_name, steps, notice)


def for_the_school(job: Job, classes: Mapping[str | None, Sequence[Entrant]]) -> Data:
    settings = job.division.settings
    steps = {
        "Hand out": "After the sheets for the later rounds comes a packet for each class. Each "
        "begins with a page headed “Teacher’s packet”, and holds all that the class needs.",
        "Play": f"Each class plays {counted(settings.heats, 'heat')} by itself, at any hour.",
        "Collect": "Take back each class’s score sheets, tally and slip.",
        "Who goes on": _going_on(job, by_class=True),
        "Afterwards": _TYPING_IN,
    }
    packets = [(name or NO_CLASS, len(pupils)) for name, pupils in classes.items()]
    return _cover(job, "Running it on paper", None, steps, None) | {"packets": packets}


def for_open_play(job: Job, tables: int) -> Data:
    settings, noun = job.division.settings, entrant_noun(job.division)
    players = min(job.division.seats_for(job.division.entrants), tables * settings.table_size)
    seating = _FROM_THE_QUEUE[settings.after_game].format(size=settings.table_size)
    steps = {
        "Set up": _setting_up(settings, players or settings.table_size, tables, signs=True),
        "Check in": "Tick each name on the check-in list, and write walk-ins on its spare lines.",
        "Seat": f"{seating} Write the names and the date on a blank score sheet.",
        "Play": f"Each table keeps its own time. {_playing(settings, noun, 0, game='game')}",
        "Score": "Each table’s helper fills in its score sheet, checks it and hands it in.",
        "Add up": "Use a tally sheet for each day. Copy each score to it, and ring the top score "
        f"of each game, shared or not. {nights.ranking_text(settings)}",
        "The title": f"{nights.title_text(settings)} Spin off a tie that matters.",
        "Afterwards": "Keep every sheet. Back at the laptop, add the walk-ins. For each sheet, "
        "seat its players at a table and type in its result, with the date of the game.",
    }
    return _cover(job, "Running it on paper", None, steps, None)


def for_last_standing(job: Job, tables: int) -> Data:
    settings, noun = job.division.settings, entrant_noun(job.division)
    players, seated = job.division.seats_for(job.division.entrants), bool(job.division.rounds)
    by_lot = f"Draw lots for tables of up to {settings.table_size}, as even as they can be."
    rebuys = rule_card.rebuy_text(settings)
    steps = {
        "Set up": f"{_setting_up(settings, players, tables, signs=True)} Bring chips of higher "
        "values too, since the ante keeps rising.",
        "Check in": "Tick each name on the check-in list, and write walk-ins on its spare lines.",
        "Seat": "Post the seating." if seated else by_lot,
        "Play": f"Every {noun} starts with {counted(settings.purse, 'token')}, and keeps that "
        "stack all evening. Keep one clock for the hall, and call the doubled ante after every "
        f"{counted(settings.ante_doubles, 'minute')}.",
        "Out": "As each goes out, write the name on the next line of “Who went out”. Those who go "
        "out on one spin share a line.",
        "Rebuys": rebuys and f"{rebuys} Tick “Rebuy” on that line: it then gives no place.",
        "Moves": rule_card.MOVES,
        "The title": "The last one in is the champion, and the last to go out is second. "
        + rule_card.bell_text(settings),
        "Afterwards": "Keep every sheet. Back at the laptop, add the walk-ins and seat the tables. "
        f"Then record each line in order{', with any rebuy' if rebuys else ''}.",
    }
    return _cover(job, "Running it on paper", None, steps, None)


def _cover(
    job: Job, title: str, class_name: str | None, steps: Mapping[str, str], notice: str | None
) -> Data:
    said = [step for step in steps.items() if step[1]]
    context = job.division.name, class_name
    return sheet("instructions", title, *context, steps=said, notice=notice, packets=[])


def _setting_up(settings: Settings, players: int, tables: int, *, signs: bool) -> str:
    kit, purse = contest_of(settings).kit, scoring_of(settings).purse
    each = f"Give each table its sign, a copy of the rule card, a dreidel, {kit} and a pencil."
    if not signs:
        each = f"Give each table a dreidel and {kit}, and read out the rule card."
    if not tables:
        return each
    tokens = f" and {counted(players * purse, 'token')}" if purse else ""
    return f"You need {counted(tables, 'table')}{tokens}. {each}"


def _seating(settings: Settings, *, named: bool, blank: bool) -> str:
    posted = "Post the heat’s seating. A latecomer takes the spare row at the smallest table."
    by_lot = (
        f"For a blank sheet, draw lots for tables of up to {settings.table_size}, as even as they "
        "can be, and write in the names. Keep families apart, and mix the tables each time."
    )
    return f"{posted} {by_lot}" if named and blank else posted if named else by_lot


def _playing(settings: Settings, noun: str, heats: int, game: str = "round") -> str:
    rounds = f"Play {counted(heats, 'heat')}. " if heats else ""
    purse = scoring_of(settings).purse
    fresh = f"Every {noun} starts every {game} with {counted(purse, 'token')}. " if purse else ""
    bell = f"After {counted(settings.minutes, 'minute')}, call “finish the lap”."
    return f"{rounds}{fresh}{bell if settings.minutes else contest_of(settings).untimed_ending}"


def _adding_up(settings: Settings) -> str:
    return (
        "Copy each score to the tally sheet, and ring the top score of each table, shared or not. "
        f"A missed heat counts 0. {contest_of(settings).heats_order}"
    )


def _leaving_class(job: Job) -> str:
    """A teacher needs to know who to send, and nothing of the rounds that follow."""
    format_ = format_of(job.division)
    qualifiers = format_.settings.qualifiers
    if not qualifiers or not any(stage.eliminates for stage in format_.stages):
        return "The organiser compares the classes’ results, and names the champion."
    best = counted(qualifiers, entrant_noun(job.division))
    return (
        f"Your class sends on its best {best}. Spin off a tie for the last of those places, and "
        "write their names on the slip at the back. The organiser will say where they play next."
    )


def _going_on(job: Job, *, by_class: bool) -> str:
    format_, noun = format_of(job.division), entrant_noun(job.division)
    settings = format_.settings
    if not any(stage.eliminates for stage in format_.stages):
        return ""
    if settings.heats and not settings.qualifiers:
        return "The heats decide the title: first place is the champion. Spin off a tie for it."
    where = " of each class" if by_class else ""
    sentences = []
    if settings.heats:
        best = counted(settings.qualifiers, noun)
        sentences.append(f"The heats send on the best {best}{where}. Spin off a tie at the cut.")
    if by_class and settings.class_wildcards:
        extra = counted(settings.class_wildcards, "more place goes", "more places go")
        sentences.append(f"{extra} to the best of the rest, from any class.")
    if has_bracket(job.division):
        return " ".join([*sentences, *_through_the_bracket(settings)])
    if settings.champion_bye and format_.has_a_final(settings):
        sentences.append("The defending champion holds one of the seats in the final.")
    if by_class or not settings.heats or settings.qualifiers > settings.table_size:
        wild = f", with up to {settings.wildcards} best of the rest" if settings.wildcards else ""
        sentences.append(
            f"While they need more than one table, play knock-outs: the top {settings.advance} of "
            f"each table (but never all of it) stay in{wild}."
        )
    if scoring_of(settings).has_stopwatch:
        sentences.append("No time is carried into a knock-out or the final.")
    return " ".join([*sentences, "The winner of the final table is the champion."])


def _through_the_bracket(settings: Settings) -> list[str]:
    placing = ["Write their names on the bracket, by their places."] if settings.heats else []
    games = [contest_of(settings).match_rule()] if settings.best_of > 1 else []
    return [
        *placing,
        *(games or ["Each match is one game, from a fresh start. Spin off a tie."]),
        "Write each winner on the line that their match leads to. Anyone who has left gives a "
        "walkover. The winner of the final is the champion.",
    ]
