"""The contents of state.json. Its keys are a public promise: see docs/hall-data.md."""

from collections.abc import Mapping, Sequence
from datetime import datetime

import segno

from tournament import hanukkah
from tournament.core.formats import format_of
from tournament.core.model import Division, Round, Tournament
from tournament.core.model.progress import active_round, awaited, everyone_back
from tournament.core.model.timers import timers
from tournament.core.phrases import phrase
from tournament.core.scoring import round_scoring, scoring_of
from tournament.service.play import hall
from tournament.service.play.live_table import LiveTable
from tournament.views.charity import raised
from tournament.views.class_table import class_table, public_champions
from tournament.views.days import day_on_show
from tournament.views.public_names import PublicNames
from tournament.views.seating import players_at, tables_in_play
from tournament.views.standings import standings_view
from tournament.web import hall_bracket, hall_live, hall_views, last_standing_state
from tournament.web.editions import Json
from tournament.web.hall_open_play import open_play_json, timer_json
from tournament.wording.rounds import round_title, stake_text

_PLACES_WITHOUT_A_CUT = 10


def hall_state(
    event: Tournament | None,
    preferences: dict[str, str],
    now: datetime,
    family_url: str | None = None,
    live: Sequence[LiveTable] = (),
) -> Json:
    """`family_url` is the address of the parents' page, while it is shared on the network."""
    chosen = preferences.get(hall.VIEW, "auto")
    chosen = chosen if chosen in hall.VIEWS else "auto"
    if event is None or chosen == "blank":
        return {"view": chosen, "event": None, "divisions": [], "family": None, "charity": None}
    secret = [division for division in event.divisions if hall.is_secret(preferences, division)]
    day = day_on_show(event, now.astimezone().date())
    return {
        "view": chosen,
        "event": {
            "name": event.name,
            "occasion": hanukkah.occasion(day),
            "night": hanukkah.night(day),
        },
        "divisions": [
            _division(division, chosen, preferences, now)
            | {
                "record": _record(event, division, secret),
                "live": _live(division, live, now) if chosen == "auto" else None,
                "last_standing": last_standing_state.for_the_hall(event, division, now),
            }
            for division in event.divisions
        ],
        "family": _invitation(family_url) if family_url else None,
        "charity": _charity(event),
    }


def _charity(event: Tournament) -> Json | None:
    so_far = raised(event)
    if so_far is None:
        return None
    name, currency, total = so_far
    return {"name": name, "currency": currency.code, "total": total, "text": so_far.text}


def _invitation(address: str) -> Json:
    rows = segno.make_qr(address).matrix
    return {"address": address, "qr": ["".join(map(str, row)) for row in rows]}


def _live(division: Division, live: Sequence[LiveTable], now: datetime) -> Json | None:
    # In open play, one table's spins must not hide another's clock.
    on_show = timers(division, now)
    timed = on_show[0].round if len(on_show) == 1 else None
    table = hall_live.followed(live, timed) if timed else None
    return hall_live.live_json(table, PublicNames(division)) if table else None


def _division(division: Division, chosen: str, preferences: dict[str, str], now: datetime) -> Json:
    revealed = hall.is_revealed(preferences, division)
    names = PublicNames(division)
    view = hall_views.view_of(division, chosen, now, revealed=revealed)
    secret = view == "suspense"
    active, on_show = active_round(division), timers(division, now)
    timed = on_show[0] if len(on_show) == 1 else None
    follows_bell = view == "clock" and chosen != "clock"
    champion = division.champion if revealed else None
    # Once every result is in, a clock left running has no bell to ring.
    left_running = timed and timed.clock.running_since and not awaited(division)
    if secret or revealed or (left_running and view != "clock"):
        timed = None
    tie = format_of(division).title_tie()
    return {
        "name": division.name,
        "view": view,
        "after_bell": hall_views.view_after_bell(division, now) if follows_bell else view,
        "scoring": division.settings.scoring,
        "round": active and _round_name(division, active),
        "defenders": names.defenders(),
        "tables": _tables(division, names),
        "bye": names.player(active.bye) if active and active.bye and active.missing else None,
        "clock": timer_json(division, timed, preferences) if timed else None,
        "open_play": open_play_json(division, names, preferences),
        "standings": None if secret else _standings(division, names),
        "classes": _classes(division, names) if view == "classes" else None,
        "bracket": None if secret else hall_bracket.bracket_json(division, names),
        "champion": champion and names.player(champion.id) | {"story": names.title_story()},
        "revealed_at": hall.revealed_at(preferences, division),
        "title_tie": tie and [names.labels[entrant.id] for entrant in tie.contenders(division)],
    }


def _round_name(division: Division, round_: Round) -> str:
    if round_.stage.table_clocks or round_.stage.keeps_stacks:
        return format_of(division).title
    if format_of(division).in_classrooms:
        return phrase("Classroom heats")
    return round_title(division, round_)


def _tables(division: Division, names: PublicNames) -> list[Json]:
    if last_standing_state.gives_away_the_title(division):
        return []
    return [
        {
            "table": table.number,
            "class": table.class_name,
            "players": [
                names.player(one.entrant.id) for one in players_at(division, round_, table)
            ],
        }
        for round_, table in tables_in_play(division)
    ]


def _standings(division: Division, names: PublicNames) -> Json | None:
    scored = division.last_scored
    if scored is None:
        return None
    view, in_classrooms = standings_view(division), format_of(division).in_classrooms
    counts_wins = view.ranked_by == "wins" and view.adds_up(scored)
    return {
        "round": _round_name(division, scored),
        "scoring": "games" if counts_wins else round_scoring(scored).key,
        "tables_to_come": sum(
            len(r.missing) for r in awaited(division) if r.number <= scored.number or view.by_day
        ),
        "rows": [
            names.player(row.entrant.id)
            | {
                "place": row.place,
                "class": names.class_of(row.entrant) if in_classrooms else None,
                "score": view.score_after(row, scored),
                "status": row.status,
            }
            for row in view.leaders(scored, _PLACES_WITHOUT_A_CUT)
        ],
        "ties": _ties(division, names.labels),
    }


def _classes(division: Division, names: PublicNames) -> Json:
    table = class_table(division)
    return {
        "method": table.method,
        "finished": division.finished,
        "rows": [
            {
                "place": row.place,
                "class": row.name,
                "champions": [names.player(one.id) for one in public_champions(names, row)],
                "merit": table.merit(row),
            }
            for row in table.rows
        ],
    }


def _ties(division: Division, labels: Mapping[int, str]) -> list[Json]:
    """The ties at the cut that hold up the draw. Who is checked in cannot make one."""
    blocking = {tie.entrants for tie in format_of(division).next_step().cut.ties}
    return [
        {
            "stake": stake_text(tie.stake),
            "names": [labels[entrant.id] for entrant in tie.contenders(division)],
        }
        for tie in format_of(everyone_back(division)).next_step().cut.ties
        if tie.entrants in blocking
    ]


def _record(event: Tournament, division: Division, secret: list[Division]) -> Json | None:
    """The longest spin of any year, unless it would point to a champion not yet revealed."""
    record = event.spin_record
    if record is None or not scoring_of(division.settings).keeps_record:
        return None
    if any(record.entrant_id in hidden.by_id for hidden in secret):
        return None
    home = next((d for d in event.divisions if record.entrant_id in d.by_id), division)
    return {
        "seconds": scoring_of(division.settings).number(record.hundredths),
        "name": PublicNames(home).record_holder(record),
        "hebrew_year": record.hebrew_year,
        "year_name": hanukkah.year_name(record.hebrew_year),
        "new": record.entrant_id in home.by_id,
    }
