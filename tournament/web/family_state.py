"""The contents of family.json. Its keys are private. It is kept until the file changes."""

from datetime import datetime

from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.formats.standings import Standing
from tournament.core.model import Division, Entrant, Round, Seat, Table, Tournament
from tournament.core.model.progress import awaited
from tournament.core.model.timers import table_timers
from tournament.core.scoring import round_scoring
from tournament.service.play import hall
from tournament.views.public_names import PublicNames
from tournament.views.seating import byes_in, seats_ahead, sits_out
from tournament.views.standings import StandingsView, standings_view
from tournament.web import last_standing_state
from tournament.web.clock_state import clock_state
from tournament.web.editions import Json
from tournament.wording.nights import figure_heading
from tournament.wording.rounds import round_title
from tournament.wording.scores import seat_text


def family_state(event: Tournament | None, preferences: dict[str, str], now: datetime) -> Json:
    blank = preferences.get(hall.VIEW) == "blank"
    if event is None or blank:
        return {"blank": blank, "event": None, "divisions": []}
    divisions = [
        _division(division, preferences)
        | {"last_standing": last_standing_state.for_parents(event, division, now)}
        for division in event.divisions
    ]
    if event.unplaced:
        divisions.append(_division(event.general, preferences) | {"unplaced": True})
    return {
        "blank": False,
        "event": {"key": f"{event.id}/{event.date}", "name": event.name},
        "divisions": divisions,
    }


def _division(division: Division, preferences: dict[str, str]) -> Json:
    revealed = hall.is_revealed(preferences, division)
    secret = hall.is_secret(preferences, division)
    names = PublicNames(division)
    view = None if secret or not division.last_scored else standings_view(division)
    rows = {row.entrant.id: row for row in view.rows} if view else {}
    format_ = format_of(division)
    tallied = {round_.id for round_ in format_.tallied_rounds}
    # Open play's finished games are told day by day, since there may be a thousand.
    rounds = [r for r in division.rounds if r.missing or not r.stage.table_clocks]
    if last_standing_state.gives_away_the_title(division):
        rounds = []
    return {
        "id": division.id,
        "name": division.name,
        "secret": secret,
        "champion": division.champion.id if revealed and division.champion else None,
        "tables_to_come": sum(len(r.missing) for r in awaited(division) if _is_coming_in(r)),
        "scoring": division.settings.scoring,
        "clock": _clock(division),
        "rounds": [
            _round(division, r, secret=secret) | {"adds_up": r.id in tallied} for r in rounds
        ],
        "open_play": _open_play(division) if format_.open_ended else None,
        "players": [
            _player(division, entrant, names)
            | (_standing(view, rows[entrant.id]) if view and entrant.id in rows else {})
            # By number, since any other order might tell of the results.
            for entrant in sorted(division.entrants, key=lambda entrant: entrant.number)
        ],
    }


def _is_coming_in(round_: Round) -> bool:
    return round_.counted if round_.stage.keeps_stacks else round_.has_results


def _open_play(division: Division) -> Json:
    format_ = format_of(division)
    return {
        "heading": figure_heading(division.settings, format_.ranked_by),
        "ranked_by": format_.ranked_by,
        "queue": [entrant.id for entrant in format_.queue()] if queue_is_open(division) else [],
        "clocks": [
            {"table": timer.number, "clock": clock_state(division, *timer)}
            for timer in table_timers(division)
        ],
    }


def _clock(division: Division) -> Json | None:
    """Of the rounds still in play, the last to start. Classes that play apart share no clock."""
    waiting = [round_ for round_ in awaited(division) if not round_.stage.table_clocks]
    started = [round_ for round_ in waiting if round_.clock.started]
    if started:
        return clock_state(division, started[-1])
    together = waiting and not format_of(division).in_classrooms
    return clock_state(division, waiting[0]) if together else None


def _player(division: Division, entrant: Entrant, names: PublicNames) -> Json:
    """What is empty is left out, which halves a large field's data."""
    details = {
        "members": names.members(entrant),
        "class": format_of(division).plays_by_class and names.class_of(entrant),
        "away": not entrant.present,
        "ahead": _rounds_ahead(division, entrant),
    }
    known = {"id": entrant.id, "number": entrant.shown_number, "name": names.labels[entrant.id]}
    return known | {key: value for key, value in details.items() if value}


def _rounds_ahead(division: Division, entrant: Entrant) -> list[int]:
    """The round to be at now, then those to follow. One overtaken only waits to be typed."""
    if last_standing_state.gives_away_the_title(division):
        return []
    rounds = [seated.round for seated in seats_ahead(division, entrant)]
    now = max((index for index, r in enumerate(rounds) if r.clock.started), default=0)
    return [round_.number for round_ in rounds[now:]]


def _standing(view: StandingsView, row: Standing) -> Json:
    if not row.played or view.still_in(row):
        return {}
    total: Json = {"total": view.figure(row, "total").text} if view.sums else {}
    if view.by_day:
        figures = ((day, view.figure(row, day)) for day in view.days)
        total["score"] = view.figure(row, view.ranked_by).text
        total["days"] = [
            {"name": day.name, "score": figure.text, "won": figure.won}
            for day, figure in figures
            if figure.text
        ]
    return {"place": row.place} | total | ({"status": row.status} if row.status else {})


def _round(division: Division, round_: Round, *, secret: bool) -> Json:
    resting = sits_out(division, round_)
    return {
        "number": round_.number,
        "name": round_title(division, round_),
        "short_name": round_.short_name,
        "scoring": round_scoring(round_).key,
        "bye": resting and resting.id,
        "byes": sorted(entrant.id for entrant in byes_in(division, round_)),
        "tables": [_table(round_, table, secret=secret) for table in round_.tables],
    }


def _table(round_: Round, table: Table, *, secret: bool) -> Json:
    shown: Json = {"table": table.number, "players": table.line_up}
    if table.class_name:
        shown["class"] = table.class_name
    # Every round's scores are kept back: where there is no final, they add up to the title.
    if table.recorded and not secret:
        shown["scores"] = [_score(round_, table, seat) for seat in table.seats]
    return shown


def _score(round_: Round, table: Table, seat: Seat) -> str:
    """The two words are fixed values, which the page puts into its language."""
    if seat.absent:
        return "absent"
    return "walkover" if table in round_.walkovers else seat_text(seat, round_)
