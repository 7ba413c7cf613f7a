"""The JSON that commands print. Keys may be added here, never changed or removed."""

from datetime import datetime
from typing import Any

from tournament import hanukkah
from tournament.core.formats import format_of
from tournament.core.formats.last_standing.floor import Floor
from tournament.core.formats.standings import Standing
from tournament.core.model import Division, Entrant, TableInRound, Tournament
from tournament.core.model.timers import Timer
from tournament.core.model.years import Honour
from tournament.core.phones import Card, Item
from tournament.core.scoring import Scoring, round_scoring, scoring_of
from tournament.core.words import listed
from tournament.views.class_honours import ClassStanding, shown_average
from tournament.views.seating import players_at
from tournament.wording.inbox import why_text

Json = dict[str, Any]


def player(event: Tournament, entrant: Entrant) -> Json:
    return {
        "number": entrant.number,
        "name": entrant.name,
        "members": entrant.member_names,
        "family": entrant.family,
        "grade": entrant.grade,
        "class": entrant.class_name,
        "division": event.division(entrant.division_id).name,
        "present": entrant.present,
        "seed": entrant.seed,
        "defending": entrant.defending,
    }


def table(placed: TableInRound) -> Json:
    division, round_, table = placed
    dated = {"date": table.day and table.day.isoformat()} if format_of(division).open_ended else {}
    return {
        "table": table.number,
        "division": division.name,
        "round": round_.number,
        "kind": round_.stage.kind,
        "pot": table.pot,
        **dated,
        "players": [
            {
                "number": seated.entrant.number,
                "name": seated.entrant.name,
                "score": _score(seated.seat.score, round_scoring(round_)),
                "absent": seated.seat.absent,
            }
            for seated in players_at(division, round_, table)
        ],
    }


def standing(division: Division, row: Standing) -> Json:
    measure = format_of(division).ranked_by
    figure = getattr(row.tally, measure)
    return {
        "place": row.place,
        "number": row.entrant.number,
        "name": row.entrant.name,
        "division": division.name,
        "score": figure if measure == "wins" else _score(figure, scoring_of(division.settings)),
        "wins": row.tally.wins,
    }


def class_standing(division: Division, row: ClassStanding) -> Json:
    champions = [entrant.name for entrant in row.champions]
    return {
        "place": row.place,
        "class": row.name,
        "division": division.name,
        "players": row.players,
        "champion": listed(champions, most=len(champions)) if champions else None,
        "average": shown_average(division, row),
    }


def clock(division: Division, timer: Timer | None, now: datetime) -> Json:
    shown = timer.clock if timer else division.settings.new_clock(final=False)
    by_table = any(stage.table_clocks for stage in format_of(division).stages)
    return {
        "division": division.name,
        **({"table": timer.number if timer else None} if by_table else {}),
        "state": shown.state(now),
        "seconds_left": shown.seconds_left(now),
    }


def floor(floor: Floor | None) -> Json:
    """What last one standing adds to its clock."""
    if floor is None:
        return {}
    return {
        "ante": floor.ante.now,
        "next_ante": floor.ante.next,
        "seconds_to_next_ante": floor.ante.seconds_to_next,
        "players_left": floor.left,
        "average_stack": floor.average_stack,
        "rebuys_open": floor.rebuys_open,
    }


def champion(honour: Honour) -> Json:
    return {
        "year": hanukkah.civil_year(honour.hebrew_year),
        "hebrew_year": honour.hebrew_year,
        "name": honour.name,
        "division": honour.division,
    }


def _score(score: int | None, scoring: Scoring) -> float | None:
    return None if score is None else scoring.number(score)


def card(card: Card) -> Json:
    return {"role": card.role, "table": card.table, "code": card.code, "path": card.path}


def inbox_item(item: Item) -> Json:
    sent, placed = item
    counts = pot = None
    if placed and sent.result:
        scoring = round_scoring(placed.round)
        counts = ["absent" if n is None else scoring.number(n) for n in sent.result.scores]
        pot = sent.result.pot if scoring.has_pot else None
    return {
        "id": sent.id,
        "kind": sent.kind,
        "table": sent.table_number,
        "round": placed and placed.round.number,
        "division": placed and placed.division.name,
        "players": placed and [placed.division.by_id[i].number for i in sent.line_up],
        "counts": counts,
        "pot": pot,
        "why": why_text(item),
    }
