"""From a division's state to the seating search's question."""

from collections.abc import Collection, Sequence

from tournament.core import seating
from tournament.core.grades import usual_age
from tournament.core.model import Division, Entrant, Round, Stage


def request_for(
    division: Division,
    round_: Round,
    players: Sequence[Entrant],
    table_numbers: Sequence[int],
    plan: tuple[seating.Tables, ...] = (),
) -> seating.Request:
    settings, stage, number = round_.settings, round_.stage, round_.number
    playing = {player.id for player in players}
    earlier = () if stage.eliminates else division.rounds[: number - 1]
    return seating.Request(
        players=tuple(_player(e, stage, first_round=number == 1) for e in players),
        table_size=settings.table_size,
        numbers=tuple(table_numbers),
        together=tuple((p.first, p.second) for p in division.pairs if p.together),
        apart=tuple((p.first, p.second) for p in division.pairs if not p.together),
        history=tuple(_as_played(played, playing) for played in earlier),
        heats_left=0 if stage.eliminates else 1,
        youngest_first=settings.first_spinner == "youngest",
        plan=plan,
        random_seed=f"{settings.random_seed}/{division.name or ''}/{number}/{round_.redraws}",
    )


def _as_played(round_: Round, playing: Collection[int]) -> seating.Tables:
    sat = (i for i in playing if i in round_.seats and not round_.seats[i].absent)
    tables = {round_.table_of[i].number: round_.table_of[i] for i in sat}
    return tuple(
        tuple(seat.entrant_id for seat in tables[number].seats if not seat.absent)
        for number in sorted(tables)
    )


def _player(entrant: Entrant, stage: Stage, *, first_round: bool) -> seating.Player:
    ages = (member.age or usual_age(member.grade) for member in entrant.members)
    return seating.Player(
        id=entrant.id,
        name=entrant.label,
        families=frozenset(m.family for m in entrant.members if m.family),
        pin=None if stage.final else entrant.pin,
        seed=entrant.seed if first_round else None,
        age=min(filter(None, ages), default=None),
    )
