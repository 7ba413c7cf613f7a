"""The pack's cover pages, which tell a volunteer how to run the event from paper."""

from collections.abc import Mapping, Sequence

from tournament.core.formats.agenda import has_bracket
from tournament.core.model import Entrant
from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase, phrase_as, plural
from tournament.core.scoring import scoring_of
from tournament.core.words import listed
from tournament.printing.data import Data
from tournament.printing.sheets import going_on
from tournament.printing.sheets.parts import NO_CLASS, Job, sheet
from tournament.wording import nights, rule_card
from tournament.wording.contests import contest_of, headings
from tournament.wording.contests.base import sentences, when

_SET_UP = phrase_as("step", "Set up")
_CHECK_IN = phrase_as("step", "Check in")
_SEAT = phrase_as("step", "Seat")
_PLAY = phrase_as("step", "Play")
_SCORE = phrase_as("step", "Score")
_ADD_UP = phrase_as("step", "Add up")
_WHO_GOES_ON = phrase("Who goes on")
_AFTERWARDS = phrase_as("step", "Afterwards")

_ON_PAPER = phrase("Running it on paper")
_FOR_A_TEACHER = phrase("Teacher’s packet")
_CHECKING_IN = phrase("Tick each name on the check-in list, and write walk-ins on its spare lines.")
_SCORING = phrase("Each table’s helper fills in its score sheet, checks it and hands it in.")
_SEAT_AHEAD = phrase(
    "For sheets with the names on, check in everyone you expect, seat the first heat, seat each "
    "later heat ahead of its results, and print this pack again. That also makes the results "
    "quick to type in."
)
_IN_A_CLASSROOM: dict[str, str] = {
    _CHECK_IN: "",
    _SEAT: phrase(
        "Seat the class as on the heat’s score sheet, or any way that suits your room. Cross out "
        "and write in names until the sheet shows who really played at each table."
    ),
    # Translators: A is the one letter that stands for “absent” on the tally sheet.
    _SCORE: phrase(
        "Write each table’s scores on the heat’s sheet, with an A for anyone absent. If a table "
        "spins off a tie, write the order under “Spin-off”."
    ),
    _AFTERWARDS: phrase("Hand every sheet back to the organiser."),
}
_FROM_THE_QUEUE = {
    "stay": phrase(
        "Seat everyone who is waiting, at tables of up to {size}, as even as they can be."
    ),
    "leave": phrase("When a table is free, seat up to {size} of those who have waited longest."),
}
_FOR_A_BRACKET_ALONE: dict[str, str] = {
    _CHECK_IN: phrase("Tick each name on the check-in list. Nobody can join once play has begun."),
    _SEAT: phrase(
        "Post the bracket. Each of its matches is a table of two: write their names on a score "
        "sheet, unless they are on one already."
    ),
    _AFTERWARDS: phrase(
        "Keep every sheet. Back at the laptop, seat each round in turn and type in its sheets."
    ),
}
_DRAW_FIRST = phrase(
    "The bracket is not drawn yet. Check in everyone you expect, seat the first round, and print "
    "this pack again, so that the paper and the laptop agree."
)
_TYPING_IN = phrase(
    "Keep every sheet. Back at the laptop, add the walk-ins and seat any round that is not seated. "
    "Then type in each sheet as it was played."
)


def for_the_heats(
    job: Job, class_name: str | None, entrants: Sequence[Entrant], tables: int, unseated: list[int]
) -> Data:
    """For whoever runs one group's heats: the organiser, or a class's teacher."""
    settings = job.division.settings
    players, heats = job.division.seats_for(entrants), len(job.planned_heats)
    how_many = plural("Play {count} heat.", "Play {count} heats.", heats)
    steps: dict[str, str] = {
        _SET_UP: _setting_up(settings, players, tables, signs=class_name is None),
        _CHECK_IN: _CHECKING_IN,
        _SEAT: _seating(settings, named=len(unseated) < heats, blank=bool(unseated)),
        _PLAY: sentences(when(heats, how_many), _playing(settings)),
        _SCORE: _SCORING,
        _ADD_UP: when(heats, _adding_up(settings)),
        _WHO_GOES_ON: going_on.to_the_title(job.division, by_class=False),
        _AFTERWARDS: _TYPING_IN,
    }
    if class_name:
        steps |= _IN_A_CLASSROOM | {_WHO_GOES_ON: going_on.from_a_class(job.division)}
    notice: str | None = None
    if has_bracket(job.division) and not heats:
        steps |= _FOR_A_BRACKET_ALONE
        steps[_SET_UP] = _setting_up(settings, 2 * tables, tables, signs=True)
        notice = None if job.division.rounds else _DRAW_FIRST
    elif class_name and players == 1:
        notice = phrase("A class of one plays at another class’s table. Ask the organiser which.")
    elif unseated:
        remedy = phrase("Write in the names.") if class_name else _SEAT_AHEAD
        notice = sentences(_not_seated(unseated), remedy)
    return _cover(job, _FOR_A_TEACHER if class_name else _ON_PAPER, class_name, steps, notice)


def for_the_school(job: Job, classes: Mapping[str | None, Sequence[Entrant]]) -> Data:
    steps: dict[str, str] = {
        phrase_as("step", "Hand out"): phrase(
            "After the sheets for the later rounds comes a packet for each class. Each begins "
            "with a page headed “{title}”, and holds all that the class needs.",
            title=_FOR_A_TEACHER,
        ),
        _PLAY: plural(
            "Each class plays {count} heat by itself, at any hour.",
            "Each class plays {count} heats by itself, at any hour.",
            job.division.settings.heats,
        ),
        phrase_as("step", "Collect"): phrase(
            "Take back each class’s score sheets, tally and slip."
        ),
        _WHO_GOES_ON: going_on.to_the_title(job.division, by_class=True),
        _AFTERWARDS: _TYPING_IN,
    }
    packets = [(name or NO_CLASS, len(pupils)) for name, pupils in classes.items()]
    return _cover(job, _ON_PAPER, None, steps, None) | {"packets": packets}


def for_open_play(job: Job, tables: int) -> Data:
    settings = job.division.settings
    players = min(job.division.seats_for(job.division.entrants), tables * settings.table_size)
    steps: dict[str, str] = {
        _SET_UP: _setting_up(settings, players or settings.table_size, tables, signs=True),
        _CHECK_IN: _CHECKING_IN,
        _SEAT: sentences(
            _FROM_THE_QUEUE[settings.after_game].format(size=settings.table_size),
            phrase("Write the names and the date on a blank score sheet."),
        ),
        _PLAY: sentences(phrase("Each table keeps its own time."), _playing(settings)),
        _SCORE: _SCORING,
        _ADD_UP: sentences(
            phrase(
                "Use a tally sheet for each day. Copy each score to it, and ring the top score of "
                "each game, shared or not."
            ),
            nights.ranking_text(settings),
        ),
        headings.TITLE: sentences(
            nights.title_text(settings), phrase("Spin off a tie that matters.")
        ),
        _AFTERWARDS: phrase(
            "Keep every sheet. Back at the laptop, add the walk-ins. For each sheet, seat its "
            "players at a table and type in its result, with the date of the game."
        ),
    }
    return _cover(job, _ON_PAPER, None, steps, None)


def for_last_standing(job: Job, tables: int) -> Data:
    settings = job.division.settings
    players, seated = job.division.seats_for(job.division.entrants), bool(job.division.rounds)
    by_lot = phrase(
        "Draw lots for tables of up to {size}, as even as they can be.", size=settings.table_size
    )
    rebuys = rule_card.rebuy_text(settings)
    steps: dict[str, str] = {
        _SET_UP: sentences(
            _setting_up(settings, players, tables, signs=True),
            phrase("Bring chips of higher values too, since the ante keeps rising."),
        ),
        _CHECK_IN: _CHECKING_IN,
        _SEAT: phrase("Post the seating.") if seated else by_lot,
        _PLAY: _playing_all_evening(settings),
        phrase_as("step", "Out"): phrase(
            "As each goes out, write the name on the next line of “Who went out”. Those who go "
            "out on one spin share a line."
        ),
        headings.REBUYS: when(
            rebuys, sentences(rebuys, phrase("Tick “Rebuy” on that line: it then gives no place."))
        ),
        phrase_as("step", "Moves"): rule_card.MOVES,
        headings.TITLE: sentences(
            phrase("The last one in is the champion, and the last to go out is second."),
            rule_card.bell_text(settings),
        ),
        _AFTERWARDS: sentences(
            phrase("Keep every sheet. Back at the laptop, add the walk-ins and seat the tables."),
            phrase("Then record each line in order, with any rebuy.")
            if rebuys
            else phrase("Then record each line in order."),
        ),
    }
    return _cover(job, _ON_PAPER, None, steps, None)


def _cover(
    job: Job, title: str, class_name: str | None, steps: Mapping[str, str], notice: str | None
) -> Data:
    said = [step for step in steps.items() if step[1]]
    context = job.division.name, class_name
    return sheet("instructions", title, *context, steps=said, notice=notice, packets=[])


def _not_seated(heats: Sequence[int]) -> str:
    if len(heats) > 3:
        return phrase(
            "Heats {first} to {last} are not seated yet, so those score sheets are blank.",
            first=heats[0],
            last=heats[-1],
        )
    # Translators: {numbers} are the heats' own, as in “2” or “1 and 2”.
    return plural(
        "Heat {numbers} is not seated yet, so those score sheets are blank.",
        "Heats {numbers} are not seated yet, so those score sheets are blank.",
        len(heats),
        numbers=listed(heats),
    )


def _setting_up(settings: Settings, players: int, tables: int, *, signs: bool) -> str:
    tokens = players * scoring_of(settings).purse
    return sentences(
        when(tables, plural("You need {count} table.", "You need {count} tables.", tables)),
        when(tables and tokens, plural("Bring {count} token.", "Bring {count} tokens.", tokens)),
        phrase("Give each table its sign, a copy of the rule card, a dreidel and a pencil.")
        if signs
        else phrase("Read out the rule card, and give each table a dreidel."),
        contest_of(settings).kit,
    )


def _seating(settings: Settings, *, named: bool, blank: bool) -> str:
    posted = phrase(
        "Post the heat’s seating. A latecomer takes the spare row at the smallest table."
    )
    by_lot = phrase(
        "For a blank sheet, draw lots for tables of up to {size}, as even as they can be, and "
        "write in the names. Keep families apart, and mix the tables each time.",
        size=settings.table_size,
    )
    return sentences(when(named, posted), when(blank or not named, by_lot))


def _playing(settings: Settings) -> str:
    purse = scoring_of(settings).purse
    fresh = (
        plural(
            "Every team starts every game with {count} token.",
            "Every team starts every game with {count} tokens.",
            purse,
        )
        if settings.team_size > 1
        else plural(
            "Every player starts every game with {count} token.",
            "Every player starts every game with {count} tokens.",
            purse,
        )
    )
    bell = plural(
        "After {count} minute, call “finish the lap”.",
        "After {count} minutes, call “finish the lap”.",
        settings.minutes,
    )
    ending = bell if settings.minutes else contest_of(settings).untimed_ending
    return sentences(when(purse, fresh), ending)


def _playing_all_evening(settings: Settings) -> str:
    return sentences(
        plural(
            "Every stack starts at {count} token, and is kept all evening.",
            "Every stack starts at {count} tokens, and is kept all evening.",
            settings.purse,
        ),
        plural(
            "Keep one clock for the hall, and call the doubled ante after every {count} minute.",
            "Keep one clock for the hall, and call the doubled ante after every {count} minutes.",
            settings.ante_doubles,
        ),
    )


def _adding_up(settings: Settings) -> str:
    copying = phrase(
        "Copy each score to the tally sheet, and ring the top score of each table, shared or not. "
        "A missed heat counts 0."
    )
    return sentences(copying, contest_of(settings).heats_order)
