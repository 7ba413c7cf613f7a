"""Certificates: one for each person, so that every member of a team has one to take home."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple

from tournament import hanukkah
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.standings import Standing, standings
from tournament.core.model import Division
from tournament.core.names import FORGOTTEN, alphabetical
from tournament.core.phrases import phrase
from tournament.core.scoring import round_scoring, scoring_of
from tournament.core.words import ordinal
from tournament.printing.data import Data
from tournament.printing.sheets.parts import Job, sheet
from tournament.printing.sheets.standings import champion_title
from tournament.views.class_honours import ClassStanding, class_honours
from tournament.views.days import days_played
from tournament.views.outcome import LAST_RUNNER_UP, played_the_final
from tournament.wording.nights import days_won_text
from tournament.wording.rule_text import faces


class _Rank(IntEnum):
    CHAMPION = 1
    RUNNER_UP = 2
    FINALIST = 3
    CLASS_CHAMPION = 4
    DAY_WINNER = 5
    PLAYER = 6


class _Award(NamedTuple):
    row: Standing
    rank: _Rank
    won_class: bool
    days_won: tuple[date, ...] = ()


_LOWEST_RANK = {"champion": _Rank.CHAMPION, "finalists": _Rank.FINALIST, "all": _Rank.PLAYER}


def certificates(job: Job) -> list[Data]:
    variant = job.order.variant or "all"
    if variant == "blank":
        return [_certificate(job, phrase("Certificate of Honour"))]
    if variant == "class-champions":
        awards = _for_class_champions(job)
    else:
        awards = [award for award in _for_everyone(job) if award.rank <= _LOWEST_RANK[variant]]
    awards.sort(key=_by_place if variant in ("champion", "finalists") else _class_by_class)
    pages = [page for award in awards if job.covers(award.row.entrant) for page in _for(job, award)]
    if not pages:
        raise DreidelError("Nobody here has earned that certificate. Choose another kind.")
    return pages


def _for_class_champions(job: Job) -> list[_Award]:
    rows = [row for row in _class_champions(job.division) if job.covers(row.entrant)]
    if not rows:
        raise DreidelError(
            "No class champion is known here. Enter all of a class's heats first, "
            "or print blank certificates."
        )
    return [_Award(row, _Rank.CLASS_CHAMPION, won_class=True) for row in rows]


def _for_everyone(job: Job) -> list[_Award]:
    """Each gets one certificate, for their highest honour."""
    division = job.division
    winners = {row.entrant.id for row in _class_champions(division)}
    if not division.finished:
        ready = "class champions' or blank" if winners else "blank"
        raise DreidelError(
            f"The champion has not been crowned yet. Finish first, or print {ready} certificates."
        )
    days = days_played(division)
    awards = []
    for row in (row for row in standings(division).rows if row.played or row.place == 1):
        # To win the only day is no honour of its own.
        won = tuple(day.date for day in days if row.entrant.id in day.winners and len(days) > 1)
        rank = min(_rank(division, row, winners), _Rank.DAY_WINNER if won else _Rank.PLAYER)
        awards.append(_Award(row, rank, row.entrant.id in winners, won))
    return awards


def _class_champions(division: Division) -> list[Standing]:
    classes = class_honours(division)
    if len(classes) < 2 and not format_of(division).plays_by_class:
        return []  # The only class's champion is simply the champion.
    return [
        row
        for class_ in classes
        if division.finished or _has_played(division, class_)
        for row in class_.rows
        if row.entrant in class_.champions
    ]


def _has_played(division: Division, class_: ClassStanding) -> bool:
    pupils = {row.entrant.id for row in class_.rows}
    heats = [
        [table for table in heat.tables if any(seat.entrant_id in pupils for seat in table.seats)]
        for heat in division.heats
    ]
    done = sum(all(table.recorded for table in tables) for tables in heats if tables)
    return 0 < division.settings.heats <= done


def _rank(division: Division, row: Standing, class_champions: set[int]) -> _Rank:
    if row.place == 1:
        return _Rank.CHAMPION
    if format_of(division).keeps_stacks and row.place <= LAST_RUNNER_UP:
        return _Rank.RUNNER_UP
    if played_the_final(division, row.entrant):
        return _Rank.FINALIST
    return _Rank.CLASS_CHAMPION if row.entrant.id in class_champions else _Rank.PLAYER


def _by_place(award: _Award) -> tuple[object, ...]:
    """The winners by place, and then the rest by name."""
    place = 0 if award.rank is _Rank.PLAYER else award.row.place
    return award.rank, place, alphabetical(award.row.entrant.name)


def _class_by_class(award: _Award) -> tuple[object, ...]:
    return alphabetical(award.row.entrant.class_name), *_by_place(award)


def _for(job: Job, award: _Award) -> list[Data]:
    entrant, champion = award.row.entrant, award.rank is _Rank.CHAMPION
    title, deed = _title_and_deed(job, award)
    return [
        _certificate(
            job,
            title,
            name=member.name,
            crown=job.division.wears_crown(entrant),
            champion=champion,
            class_line=_class_line(award, member.class_name),
            team=entrant.team_name,
            members=entrant.member_names,
            deed=deed,
            days_won=days_won_text(award.days_won) if award.days_won else None,
            spin=_deciding_spin(job, award.row),
        )
        for member in entrant.members
        if member.name != FORGOTTEN
    ]


def _title_and_deed(job: Job, award: _Award) -> tuple[str, str]:
    settings = job.division.settings
    place = ordinal(award.row.place)
    match award.rank:
        case _Rank.CHAMPION if award.row.entrant.defending and settings.for_title:
            # Translators: Between a name and the event's name. To suit anyone: "for defending…".
            return champion_title(job), phrase("who defended the title at")
        case _Rank.CHAMPION:
            # Translators: Between a name and the event's name. To suit anyone: "for first place…".
            return champion_title(job), phrase("who won first place at")
        case _Rank.RUNNER_UP:
            # Translators: A certificate's title, for second or third place.
            title = phrase("Runner-up")
            # Translators: Between a name and the event's name. {nth} is a bare figure.
            return title, phrase("who took {nth} place at", nth=place)
        case _Rank.FINALIST:
            # Translators: Between a name and the event's name. {nth} is a bare figure.
            deed = phrase("who reached the final and took {nth} place at", nth=place)
            return phrase("Finalist"), deed
        case _Rank.CLASS_CHAMPION:
            # Translators: Between a name and the event's name.
            deed = phrase("who came first in the class at")
            return phrase("Class Champion"), deed
        case _Rank.DAY_WINNER:
            # Translators: Between a name and the event's name.
            deed = phrase("who shone at")
            return phrase("Certificate of Honour"), deed
    title = phrase("Certificate of Participation")
    if settings.wording:
        # Translators: Between a name and the event's name.
        return title, phrase("who took part in")
    # Translators: Between a name and the event's name.
    return title, phrase("who gave the dreidel a fine spin at")


def _class_line(award: _Award, own_class: str | None) -> str | None:
    won = award.row.entrant.class_name
    as_champion = won and award.won_class and award.rank < _Rank.CLASS_CHAMPION
    name = won if as_champion else own_class
    if not name:
        return None
    # “4B” and “K-1” need the word, but “Room 12” and “Kitah Aleph” do not.
    if name[0].isdigit() or sum(map(str.isalpha, name)) <= 2:
        # Translators: Under the name on a certificate.
        line = phrase("champion of class {name}") if as_champion else phrase("of class {name}")
    else:
        # Translators: Under the name on a certificate. {name} is a class, such as "Room 12".
        line = phrase("champion of {name}") if as_champion else phrase("of {name}")
    # Isolated, so that a Hebrew name keeps its own direction in English too.
    return line.format(name=name if name.isascii() else f"\u2068{name}\u2069")


def _deciding_spin(job: Job, row: Standing) -> str | None:
    """The time that earned the place: from the furthest round timed, or else the heats."""
    division = job.division
    scoring = scoring_of(division.settings)
    if not scoring.has_stopwatch:
        return None
    if not division.past_heats:
        line = phrase("with a spin of {seconds} seconds")
    elif format_of(division).open_ended:
        line = phrase("with a spin of {seconds} seconds before the final")
    else:
        line = phrase("with a spin of {seconds} seconds in the heats")
    time, nth = row.tally.total, None
    for round_ in division.past_heats:
        seat = round_.seats.get(row.entrant.id)
        spun = round_.table_of.get(row.entrant.id) not in round_.walkovers
        if seat and spun and round_scoring(round_).has_stopwatch:
            time, nth = seat.score or 0, round_.nth
            line = (
                phrase("with a spin of {seconds} seconds in the final")
                if round_.stage.final
                else phrase("with a spin of {seconds} seconds in knock-out {n}")
            )
    return line.format(seconds=scoring.text(time), n=nth) if time else None


def _certificate(job: Job, title: str, **award: object) -> Data:
    day = job.last_day
    hebrew_day = hanukkah.day_celebrated(day)
    return sheet(
        "certificate",
        title,
        job.division.name,
        # Translators: A certificate reads down, a line each: its title, "presented to", a name,
        # "of class 4B", a deed such as "who won first place at", and the event's name.
        presented=phrase("presented to"),
        award=award or None,
        wording=job.division.settings.wording,
        signer=job.division.settings.signer or phrase("Organiser"),
        letters=[face.letter for face in faces(job.division.settings)],
        dates=[
            hanukkah.hebrew_date(hebrew_day, in_hebrew=True),
            hanukkah.hebrew_date(hebrew_day),
            hanukkah.civil_date(day),
        ],
    )
