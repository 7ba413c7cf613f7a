"""The standings, as they are posted."""

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Division
from tournament.core.scoring import scoring_of
from tournament.printing.sheets.parts import Data, Job, entrant_noun, public_person, sheet
from tournament.views.public_names import PublicNames
from tournament.wording.rounds import edge_text, results_in, round_title
from tournament.wording.scores import seat_text

NO_RESULTS = "There are no standings yet. Enter a table's result first."
_STATUS = {"through": "goes on", "tied": "tied at the cut", "": ""}
_ROUNDS_NAMED_IN_FULL = 5


def standings_sheets(job: Job) -> list[Data]:
    division, names = job.division, PublicNames(job.division)
    everyone, cut_line = standings(division)
    rows = [row for row in everyone if job.covers(row.entrant)]
    if not rows:
        raise DreidelError(NO_RESULTS)
    champion = division.champion
    by_class = format_of(division).plays_by_class
    return [
        sheet(
            "standings",
            "Final standings" if division.finished else "Standings",
            division.name,
            job.order.class_name,
            _progress(division),
            noun=entrant_noun(division).capitalize(),
            columns=_columns(division),
            rows=[
                {
                    "place": row.place,
                    "person": public_person(names, row.entrant),
                    "class": names.class_of(row.entrant) if by_class else None,
                    "scores": _scores(division, row),
                    "through": row.status == "through",
                    "remark": ", ".join(
                        filter(None, (_STATUS[row.status or ""], edge_text(row.edge)))
                    ),
                }
                for row in rows
            ],
            cut=cut_line if len(rows) == len(everyone) else None,
            champion=champion
            and {
                "title": champion_title(job),
                "person": public_person(names, champion),
                "story": names.title_story(),
            },
        )
    ]


def champion_title(job: Job) -> str:
    settings = job.division.settings
    if not settings.for_title:
        return "Winner"
    contest = "Longest Spin" if settings.timed_spins else "Dreidel"
    return f"{contest} Champion of {job.event.hebrew_year}"


def _progress(division: Division) -> str | None:
    last = division.last_scored
    if last is None:
        return None
    title = round_title(division, last)
    if last.missing:
        return f"{title}, {results_in(last)}"
    return "After the final" if last.stage.final else f"After {title.lower()}"


def _columns(division: Division) -> list[str]:
    """The heats, what they add up to, and then the rounds that they led to."""
    names = [round_.name for round_ in division.rounds]
    if len(names) > _ROUNDS_NAMED_IN_FULL:
        names = [name.replace("Heat ", "H").replace("Knock-out ", "KO") for name in names]
    total = "Best heat" if division.settings.timed_spins else "Total"
    return _with_sums(division, names, [total, "Tables won"])


def _scores(division: Division, row: Standing) -> list[str]:
    settings = division.settings
    scores = [seat_text(seat, settings) for seat in row.seats]
    sums = [scoring_of(settings).text(row.tally.total), str(row.tally.wins)]
    return _with_sums(division, scores, sums)


def _with_sums(division: Division, rounds: list[str], sums: list[str]) -> list[str]:
    heats = len(division.heats)
    return [*rounds[:heats], *sums, *rounds[heats:]] if heats else rounds
