"""Certificates: one for each person, so that every member of a team has one to take home."""

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.formats.standings import Standing, standings
from tournament.core.names import FORGOTTEN, alphabetical
from tournament.core.scoring import scoring_of
from tournament.core.words import ordinal
from tournament.printing.sheets.parts import Data, Job, sheet
from tournament.printing.sheets.standings import champion_title
from tournament.wording.rule_text import faces

_CHAMPION, _FINALIST, _PLAYER = range(3)
_LOWEST_RANK = {"champion": _CHAMPION, "finalists": _FINALIST, "all": _PLAYER}


def certificates(job: Job) -> list[Data]:
    division, variant = job.division, job.order.variant or "all"
    if variant == "blank":
        return [_certificate(job, "Certificate of Honour")]
    if not division.finished:
        raise DreidelError(
            "The champion has not been crowned yet. Finish first, or print blank certificates."
        )
    rows = [
        row
        for row in standings(division).rows
        if (row.played or row.place == 1)
        and job.covers(row.entrant)
        and _rank(job, row) <= _LOWEST_RANK[variant]
    ]
    pages = [
        page for row in sorted(rows, key=lambda r: _handing_out(job, r)) for page in _for(job, row)
    ]
    if not pages:
        raise DreidelError("Nobody here has earned that certificate. Choose another kind.")
    return pages


def _rank(job: Job, row: Standing) -> int:
    if row.place == 1:
        return _CHAMPION
    last = job.division.latest
    seat = last.seats.get(row.entrant.id) if last and last.stage.final else None
    return _FINALIST if seat and not seat.absent else _PLAYER


def _handing_out(job: Job, row: Standing) -> tuple[object, ...]:
    """The winners by place, and then the rest class by class."""
    rank = _rank(job, row)
    place = 0 if rank == _PLAYER else row.place
    return rank, place, alphabetical(row.entrant.class_name), alphabetical(row.entrant.name)


def _for(job: Job, row: Standing) -> list[Data]:
    entrant, rank, for_title = row.entrant, _rank(job, row), job.division.settings.for_title
    title, deed = {
        _CHAMPION: (
            champion_title(job),
            "who defended the title at"
            if entrant.defending and for_title
            else "who won first place at",
        ),
        _FINALIST: ("Finalist", f"who reached the final and took {ordinal(row.place)} place at"),
        _PLAYER: ("Certificate of Participation", "who gave the dreidel a fine spin at"),
    }[rank]
    return [
        _certificate(
            job,
            title,
            name=member.name,
            crown=entrant.defending or (rank == _CHAMPION and for_title),
            champion=rank == _CHAMPION,
            team=entrant.team_name,
            members=entrant.member_names,
            deed=deed,
            spin=_deciding_spin(job, row),
        )
        for member in entrant.members
        if member.name != FORGOTTEN
    ]


def _deciding_spin(job: Job, row: Standing) -> str | None:
    """The time that earned the place: from the furthest round played, or else the heats."""
    division = job.division
    if not scoring_of(division.settings).has_stopwatch:
        return None
    time, where = row.tally.total, " in the heats" if division.past_heats else ""
    for round_ in division.past_heats:
        if seat := round_.seats.get(row.entrant.id):
            time = seat.score or 0
            where = f" in {round_.stage.in_sentence.format(n=round_.nth)}"
    return f"{scoring_of(division.settings).text(time)} seconds{where}" if time else None


def _certificate(job: Job, title: str, **award: object) -> Data:
    day, hebrew_day = job.event.date, hanukkah.day_celebrated(job.event.date)
    return sheet(
        "certificate",
        title,
        job.division.name,
        award=award or None,
        letters=[face.letter for face in faces(job.division.settings)],
        dates=[
            hanukkah.hebrew_date(hebrew_day, in_hebrew=True),
            hanukkah.hebrew_date(hebrew_day),
            hanukkah.civil_date(day),
        ],
    )
