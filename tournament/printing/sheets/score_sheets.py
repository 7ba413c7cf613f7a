"""The sheets that helpers fill in, one for each table."""

from tournament.core.formats import format_of
from tournament.core.formats.agenda import bracket_is_on, has_bracket, queue_is_open
from tournament.core.formats.answers import ExpectedRound
from tournament.core.model import OPEN, Division, Entrant, Round, Stage
from tournament.core.model.settings import Settings
from tournament.core.phrases import phrase
from tournament.core.scoring import scoring_of
from tournament.printing.data import Data
from tournament.printing.sheets.parts import BLANK, DATE_LINE, Job, entrant_heading, person, sheet
from tournament.printing.sheets.sittings import ordered_sittings
from tournament.views.seating import Sitting, players_at, seat_in
from tournament.wording.contests import contest_of
from tournament.wording.rounds import round_title

_COUNTING_STACKS = (
    phrase("This sheet is needed only if time runs out with several still in."),
    phrase("At the bell, finish the lap. Cross out or write in names, to show who is here now."),
    phrase("Write every stack, even 0, and the pot, and take the sheet to the desk."),
)


def score_sheets(job: Job) -> list[Data]:
    if job.order.variant == "blank":
        return [blank_sheet(job, job.order.class_name)]
    return [page for sitting in ordered_sittings(job) for page in named_sheets(job, sitting)]


def named_sheets(job: Job, sitting: Sitting) -> list[Data]:
    division, round_ = job.division, sitting.round
    return [
        sheet(
            "score-sheet",
            phrase("Score sheet"),
            division.name,
            sitting.class_name,
            round_title(division, round_),
            table=table.number,
            players=[
                person(seated.entrant) | {"next": _next_table(division, round_, seated.entrant)}
                for seated in players_at(division, round_, table)
            ],
            empty_seats=0,
            expected=round_.settings.purse * len(table.seats),
            **_form(job, round_.settings, round_.stage),
        )
        for table in sitting.tables
    ]


def _next_table(division: Division, round_: Round, entrant: Entrant) -> int | None:
    """In the heat that follows, if it has been seated ahead."""
    following = next((heat for heat in division.heats if heat.number == round_.number + 1), None)
    seated = seat_in(following, entrant) if following else None
    return seated.table.number if seated else None


def blank_sheet(job: Job, class_name: str | None, round_: ExpectedRound | None = None) -> Data:
    settings = job.division.settings
    dated = round_ is None and queue_is_open(job.division)
    unnamed = DATE_LINE if dated else phrase("Round {blank}", blank=BLANK)
    return sheet(
        "score-sheet",
        phrase("Score sheet"),
        job.division.name,
        class_name,
        round_.name if round_ else unnamed,
        table=None,
        players=[],
        empty_seats=2
        if _head_to_head(job, round_.stage if round_ else None)
        else settings.table_size,
        expected=None,
        **_form(job, settings, round_.stage if round_ else OPEN if dated else None),
    )


def _head_to_head(job: Job, stage: Stage | None) -> bool:
    """A sheet for no round in particular is for whatever is being played."""
    return has_bracket(job.division) and stage.eliminates if stage else bracket_is_on(job.division)


def _form(job: Job, settings: Settings, stage: Stage | None) -> Data:
    scoring = scoring_of(settings)
    contest, head_to_head = contest_of(settings), _head_to_head(job, stage)
    games = settings.best_of if head_to_head else 1
    carried = format_of(job.division).keeps_stacks
    steps = contest.match_sheet_steps() if games > 1 else contest.sheet_steps()
    return {
        "games": games,
        "balances": not carried,
        "spare": not head_to_head,
        # Translators: the empty row for an extra player. About 6 letters.
        "spare_seat": phrase("spare"),
        "teams": job.division.settings.team_size > 1,
        "heading": entrant_heading(job.division),
        "timed": scoring.has_stopwatch,
        "purse": settings.purse,
        "stakes": settings.second_chance == "stake",
        # Past the heats, who lasted longer settles a tie on zero.
        "went_out": scoring.has_pot and (stage is None or stage.eliminates),
        "instructions": _COUNTING_STACKS if carried else steps,
    }
