"""What a card's page is drawn from. Its keys are a public promise: see docs/phone-routes.md.

It is kept until the file changes.
"""

from datetime import datetime

from tournament.core.formats import format_of
from tournament.core.formats.agenda import queue_is_open
from tournament.core.formats.last_standing.floor import rebuys_in
from tournament.core.model import Division, Entrant, Round, TableInRound, Tournament
from tournament.core.phones import (
    Card,
    Submission,
    classmates,
    game_id,
    games_to_send,
    status_of,
    table_for,
)
from tournament.core.scoring import Result, round_scoring
from tournament.core.scoring.games_won import GamesWon
from tournament.service.phones.inbox import Phones
from tournament.views.seating import seats_ahead
from tournament.web import last_standing_state
from tournament.web.clock_state import clock_state
from tournament.web.editions import Json
from tournament.wording.contests import contest_of
from tournament.wording.rounds import round_title, stake_text
from tournament.wording.rule_card import rules_of

_GAMES_REMEMBERED = 10
"""Of open play, where one table may see hundreds."""


def card_state(event: Tournament, card: Card, phones: Phones, now: datetime) -> Json:
    sent = [one for one in phones.submissions if one.table_number == card.table]
    return {
        "role": card.role,
        "table": card.table,
        "event": event.name,
        "sent": {one.key: status_of(one, event) for one in sent if one.kind != "walk-in"},
    } | (_door(event) if card.table is None else _table(event, card.table, sent, now))


def _door(event: Tournament) -> Json:
    return {
        "game": None,
        "divisions": [d.name for d in event.named if not d.finished],
        "players": [_arrival(event.division(e.division_id), e) for e in event.entrants],
    }


def _arrival(division: Division, entrant: Entrant) -> Json:
    return _player(entrant) | {
        "class": entrant.class_name,
        "division": division.name,
        "present": entrant.present,
        "next": _seat_after(division, entrant, 0),
    }


def _table(event: Tournament, number: int, sent: list[Submission], now: datetime) -> Json:
    here = [
        placed
        for placed in event.tables()
        if placed.table.number == number and placed.division.settings.results_by != "desk"
    ]
    waiting = [one for one in sent if status_of(one, event) == "waiting"]
    results = {one.table_id: one for one in waiting if one.table_id and one.result}
    spin_offs = {one.table_id for one in waiting if one.kind == "spin-off"}
    sheets = (table_for(one, event) for one in results.values() if one.heat_id)
    here += [placed for placed in sheets if placed and placed.table not in placed.round.tables]
    to_send = [
        _game(placed)
        for placed in games_to_send(here, results)
        if not last_standing_state.gives_away_the_title(placed.division)
    ]
    latest_first = sorted(here, key=lambda placed: -placed.round.id)
    recorded = [placed for placed in latest_first if placed.table.recorded]
    earlier = [p.table for p in recorded[_GAMES_REMEMBERED:] if p.round.stage.table_clocks]
    forgotten = {table.id for table in earlier} - results.keys()
    return {
        "game": to_send[0] if to_send else None,
        "other_games": to_send[1:],
        "played": [
            _game(placed)
            | _outcome(placed, results.get(placed.table.id))
            | _as_played(placed, results.get(placed.table.id))
            | {"spin_off_waits": placed.table.id in spin_offs}
            for placed in latest_first
            if placed.table.recorded or placed.table.id in results
            if placed.table.id not in forgotten
        ],
        "earlier": [game_id(table) for table in earlier if table.id in forgotten],
        "queue": _queue(latest_first[0].division if here else event.divisions[0]),
        "moves": last_standing_state.for_a_table(event, number, now),
        "finished": all(division.finished for division in event.divisions),
    }


def _queue(division: Division) -> list[Json] | None:
    """A table's worth, of those who have waited longest."""
    if not queue_is_open(division) or division.settings.results_by == "desk":
        return None
    return [_player(e) for e in format_of(division).queue()[: division.settings.table_size]]


def _game(placed: TableInRound) -> Json:
    division, round_, table = placed
    scoring = round_scoring(round_)
    rebuys = rebuys_in(division)
    return {
        "id": game_id(table),
        "round": round_title(division, round_),
        "round_key": f"{division.id}-{round_.number}",
        "division": division.name,
        "class": table.class_name,
        "scoring": scoring.key,
        "tokens": scoring.purse,
        "games_to_win": scoring.needed if isinstance(scoring, GamesWon) else None,
        "asks_who_went_out": scoring.has_pot and round_.stage.eliminates,
        "keeps_stacks": round_.stage.keeps_stacks,
        "clock": clock_state(division, round_, table),
        "classmates": [_player(e) for e in (classmates(placed) if table.class_name else ())],
        "rules": [detail._asdict() for detail in rules_of(round_.settings)],
        "players": [
            _player(entrant)
            | {"next": _next(division, round_, entrant), "rebuys": rebuys[entrant.id]}
            for entrant in (division.by_id[i] for i in table.line_up)
        ],
    }


def _as_played(placed: TableInRound, waiting: Submission | None) -> Json:
    """A card that was not shown a class's names does not learn them by sending numbers."""
    if not (waiting and waiting.heat_id):
        return {}
    if not format_of(placed.division).plays_by_class:
        return {"counts": None, "pot": None}
    return {
        "players": [_player(placed.division.by_id[i]) | {"next": None} for i in waiting.line_up]
    }


def _player(entrant: Entrant) -> Json:
    return {
        "number": entrant.number,
        "shown_number": entrant.shown_number,
        "name": entrant.name,
        "label": entrant.label,
        "members": entrant.member_names,
    }


def _next(division: Division, round_: Round, entrant: Entrant) -> Json | str | None:
    """A seat; "bye"; "out" once a cut has left them behind; None while it is not known."""
    if seat := _seat_after(division, entrant, round_.number):
        return seat
    latest = division.rounds[-1]
    if latest is round_ or not latest.stage.eliminates or entrant.id in latest.seats:
        return None
    if entrant.id in latest.field:
        return "next-round"
    return "bye" if latest.bye == entrant.id else "out"


def _seat_after(division: Division, entrant: Entrant, round_number: int) -> Json | None:
    if last_standing_state.gives_away_the_title(division):
        return None
    for seated in seats_ahead(division, entrant):
        if seated.round.number > round_number:
            return {"round": seated.round.name, "table": seated.table.number}
    return None


def _outcome(placed: TableInRound, waiting: Submission | None) -> Json:
    """Counts that would tell who is champion are left out: that is for the hall to say."""
    division, round_, table = placed
    format_, scoring = format_of(division), round_scoring(round_)
    saved = Result(tuple(None if s.absent else s.score for s in table.seats), table.pot or 0)
    result = (waiting and waiting.result) or saved
    for_title = waiting.why == "title" if waiting else False
    secret = for_title or (round_ is division.latest and format_.title_played())
    counts = ["absent" if score is None else scoring.number(score) for score in result.scores]
    return {
        "status": "waiting" if waiting else "saved",
        "why": waiting and waiting.why,
        "counts": None if secret else counts,
        "pot": None if secret else result.pot,
        "ties": [
            {
                "stake": stake_text(tie.stake),
                "how": contest_of(round_.settings).spin_off(),
                "winners": tie.winners,
                "all_went_out": scoring.has_pot and tie.all_went_out(division),
                "numbers": [entrant.number for entrant in tie.contenders(division)],
            }
            for tie in ([] if division.finished else format_.ties_at(round_, table))
        ],
    }
