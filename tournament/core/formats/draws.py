"""From a division's state to the seating search's question."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from tournament.core import seating
from tournament.core.formats.rounds.order import overall_order
from tournament.core.grades import usual_age
from tournament.core.model import Division, Entrant, Kind, Round, Table
from tournament.core.names import name_key


def request_for(
    division: Division,
    round_: Round,
    players: Sequence[Entrant],
    table_numbers: Sequence[int],
    plan: tuple[seating.Tables, ...] = (),
) -> seating.Request:
    settings, kind, number = round_.settings, round_.kind, round_.number
    playing = {player.id for player in players}
    history = [_as_played(heat.tables, playing) for heat in division.heats[: number - 1]]
    spread = kind == "knockout" and number > 1
    so_far = replace(division, rounds=division.rounds[: number - 1])
    order = chain.from_iterable(overall_order(so_far)) if spread else ()
    return seating.Request(
        players=tuple(_player(e, kind, first_round=number == 1) for e in players),
        table_size=settings.table_size,
        numbers=tuple(table_numbers),
        together=tuple((p.first, p.second) for p in division.pairs if p.together),
        apart=tuple((p.first, p.second) for p in division.pairs if not p.together),
        history=tuple(history) if kind == "heat" else (),
        heats_left=max(division.settings.heats - number + 1, 1) if kind == "heat" else 0,
        standing=tuple(entrant_id for entrant_id in order if entrant_id in playing),
        youngest_first=settings.first_spinner == "youngest",
        plan=plan,
        random_seed=f"{settings.random_seed}/{division.name or ''}/{number}/{round_.redraws}",
    )


def review(division: Division, round_: Round) -> seating.Review:
    """How good the round's seating is as it stands, after any moves."""
    if round_.kind == "final":
        return seating.Review("", ())
    players = [division.by_id[entrant_id] for entrant_id in round_.seats]
    request = request_for(division, round_, players, [table.number for table in round_.tables])
    return seating.review(request, tuple(table.line_up for table in round_.tables))


def _as_played(tables: Iterable[Table], playing: Collection[int]) -> seating.Tables:
    line_ups = (tuple(s.entrant_id for s in table.seats if not s.absent) for table in tables)
    return tuple(line_up for line_up in line_ups if any(i in playing for i in line_up))


def _player(entrant: Entrant, kind: Kind, *, first_round: bool) -> seating.Player:
    ages = (member.age or usual_age(member.grade) for member in entrant.members)
    return seating.Player(
        id=entrant.id,
        name=entrant.label,
        families=frozenset(name_key(m.family) for m in entrant.members if m.family),
        pin=None if kind == "final" else entrant.pin,
        seed=entrant.seed if first_round else None,
        age=min(filter(None, ages), default=None),
    )
