"""Who goes on from the heats or from a knock-out round."""

from collections.abc import Container, Iterable

from tournament.core.formats import ranking
from tournament.core.formats.answers import Cut, Stake, Tie
from tournament.core.formats.ranking import Group, among, settled
from tournament.core.formats.rounds import shape
from tournament.core.model import HEAT, KNOCKOUT, Division, Round


def bye_holder(division: Division) -> int | None:
    if division.titles_to_defend > 1 or not shape.bye_applies(division.settings):
        return None
    holders = division.holders
    if len(holders) != 1 or holders[0] not in division.ready_to_play:
        return None
    holder = holders[0].id
    sat = any(holder in round_.seats for round_ in division.rounds if round_.stage is KNOCKOUT)
    return None if sat else holder


def cut_after(division: Division, round_: Round | None, here: Container[int]) -> Cut:
    """The cut after a knock-out round, or else after the heats, among those who are `here`."""
    return cut_with_bye(division, round_, here, bye_holder(division))


def cut_with_bye(
    division: Division, round_: Round | None, here: Container[int], bye: int | None
) -> Cut:
    if round_ and round_.stage is KNOCKOUT:
        cut = _knockout_cut(division, round_, here)
    elif division.settings.heats:
        cut = _heats_cut(division, here, bye)
    else:
        cut = Cut(tuple(e.id for e in division.ready_to_play if e.id != bye))
    return cut._replace(bye=bye)


def _heats_cut(division: Division, here: Container[int], bye: int | None) -> Cut:
    heat = ranking.last_scored_heat(division)
    if heat is None:
        return Cut()
    tallies = ranking.heat_tallies(division)
    order = ranking.heat_ranking(division, tallies)
    by_class = division.settings.heats_by == "class"
    pools: dict[str | None, set[int]] = {}
    for entrant in division.entrants:
        if entrant.id == bye or (entrant.id in tallies and tallies[entrant.id].played):
            pools.setdefault(entrant.class_name if by_class else None, set()).add(entrant.id)
    orders = ranking.by_pool(order, pools)
    direct = _joined(
        take(
            settled(among(orders[class_name], pool - {bye}), division, heat),
            division.settings.qualifiers - (bye in pool),
            here,
            heat,
            Stake("places", class_name=class_name),
        )
        for class_name, pool in pools.items()
    )
    places = shape.class_wildcards(division.settings)
    if not places or direct.ties:
        return direct
    rest = set().union(*pools.values()) - {bye, *direct.going_on}
    best = settled(among(order, rest), division, heat)
    cut = _joined([direct, take(best, places, here, heat, Stake("wildcards"))])
    return cut._replace(reserves=tuple(i for i in cut.reserves if i not in cut.going_on))


def _knockout_cut(division: Division, round_: Round, here: Container[int]) -> Cut:
    at_tables = {
        table: among(ranking.table_ranking(division, round_, table), ranking.who_played(table))
        for table in round_.tables
        if table.recorded
    }
    direct = _joined(
        take(
            groups,
            shape.advancing(len(table.seats), round_.settings.advance),
            here,
            round_,
            Stake("places", table=table.number),
        )
        for table, groups in at_tables.items()
    )
    places = shape.wildcard_places(
        len(round_.seats), len(direct.going_on), round_.settings.wildcards
    )
    if not places or direct.ties or round_.missing:
        return direct
    rest = {i for groups in at_tables.values() for group in groups for i in group}
    rest -= set(direct.going_on)
    best_counts: list[Group] = []
    for group in ranking.ranked({i: (round_.seats[i].score or 0,) for i in sorted(rest)}):
        tables = {round_.table_of[entrant_id] for entrant_id in group}
        # Who lasted longer can be compared only at one table.
        best_counts += among(at_tables[tables.pop()], group) if len(tables) == 1 else [group]
    wild = take(settled(best_counts, division, round_), places, here, round_, Stake("wildcards"))
    return _joined([direct, wild])


def take(
    groups: Iterable[Group], places: int, here: Container[int], round_: Round, stake: Stake
) -> Cut:
    going_on: list[int] = []
    ties: list[Tie] = []
    reserves: list[int] = []
    for group in groups:
        present = [entrant_id for entrant_id in group if entrant_id in here]
        left = 0 if ties else places - len(going_on)
        if len(present) <= left:
            going_on += present
        elif left > 0:
            ties.append(Tie(round_.id, group, stake._replace(places=left)))
        else:
            reserves += present
    return Cut(tuple(going_on), tuple(ties), tuple(reserves[: max(places, 0)]))


def _joined(cuts: Iterable[Cut]) -> Cut:
    parts = list(cuts)
    return Cut(
        going_on=tuple(i for cut in parts for i in cut.going_on),
        ties=tuple(tie for cut in parts for tie in cut.ties),
        reserves=tuple(dict.fromkeys(i for cut in parts for i in cut.reserves)),
    )


def entitled(division: Division, round_: Round) -> set[int]:
    """Who may be given a seat in a round that is already drawn."""
    here = set(division.ready_ids)
    bye = {i for i in (round_.bye, bye_holder(division)) if i and round_.stage.eliminates}
    if round_.stage is HEAT or round_.number == 1:
        allowed = here
    else:
        previous = division.rounds[round_.number - 2]
        allowed = set(cut_after(division, previous, here).going_on)
    allowed = allowed | bye if round_.stage.final else allowed - bye
    return (here & allowed) - round_.seats.keys()
