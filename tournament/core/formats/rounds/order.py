"""The overall order of a division, and what parts those who are level."""

from collections.abc import Mapping

from tournament.core.formats import ranking
from tournament.core.formats.answers import Cut, Edge, Stake, Status, Tie, edge_at_a_table
from tournament.core.formats.ranking import Group, Measures, Tally
from tournament.core.formats.rounds.cuts import cut_after
from tournament.core.formats.rounds.heats import heats_due, heats_due_among
from tournament.core.formats.rounds.steps import current_cut, next_step
from tournament.core.model import HEAT, KNOCKOUT, Division, Round, Seat
from tournament.core.model.progress import awaited, everyone_back

_FOREVER = float("inf")


def overall_order(division: Division) -> list[Group]:
    """Furthest stage first; then the showing at that stage; then, below the final, the heats."""
    heat_places = merit(ranking.heat_ranking(division, ranking.heat_tallies(division)))
    # Each entrant's measures are: stage, still in at that stage, showing, heats.
    measures: dict[int, Measures] = {i: (0, 0, 0, place) for i, place in heat_places.items()}

    def promote(entrant_id: int, stage: int, showing: float | None = None) -> None:
        _, _, earlier, heats = measures.get(entrant_id, (0, 0, 0, -_FOREVER))
        measures[entrant_id] = (stage, 1, earlier if showing is None else showing, heats)

    for stage, round_ in enumerate(division.past_heats, start=1):
        if round_.bye and round_.stage is KNOCKOUT:
            promote(round_.bye, stage + 1, _FOREVER)
        for table in round_.tables:
            for entrant_id in table.line_up:
                promote(entrant_id, stage)
            if table.recorded and round_.stage.final:
                places = merit(ranking.table_ranking(division, round_, table))
                measures |= {i: (stage + 1, 2, places[i], 0) for i in table.line_up}
            elif table.recorded:
                for seat in table.seats:
                    tokens = -1 if seat.absent else seat.score or 0
                    measures[seat.entrant_id] = (stage, 0, tokens, measures[seat.entrant_id][3])
    for entrant_id in _earned(division).through:
        promote(entrant_id, len(division.past_heats) + 1)
    return with_spin_offs(division, measures)


def with_spin_offs(division: Division, measures: Mapping[int, Measures]) -> list[Group]:
    """Nobody has a place until there is a result."""
    if not any(table.recorded for round_ in division.rounds for table in round_.tables):
        return []
    return [
        part
        for group in ranking.ranked(measures)
        for part in ranking.settled([group], division, _last_round_of(division, group))
    ]


def open_ties(division: Division) -> list[Tie]:
    """Every tie that an order could be recorded for, those that block the way first."""
    ties = [*next_step(division).cut.ties]
    scored = division.last_scored
    if scored and not scored.stage.final:
        # One class or table may spin off while others play, and reserves after the next draw.
        ties += cut_after(division, scored, division.ready_ids).ties
    return ties + lesser_ties(division, overall_order(division))


def lesser_ties(division: Division, order: list[Group]) -> list[Tie]:
    """Those that need not be broken for play to go on."""
    ties = [Tie(_last_round_of(division, group).id, group, Stake("standings")) for group in order]
    for round_ in reversed(division.past_heats):
        for table in (table for table in round_.tables if table.recorded):
            groups = ranking.table_ranking(division, round_, table)
            ties += [Tie(round_.id, group, Stake("table", table=table.number)) for group in groups]
    if heat := ranking.last_scored_heat(division):
        groups = ranking.heat_ranking(division, ranking.heat_tallies(division))
        ties += [Tie(heat.id, group, Stake("heats")) for group in groups]
    return [tie for tie in ties if len(tie.entrants) > 1]


def merit(groups: list[Group]) -> dict[int, int]:
    return {i: -position for position, group in enumerate(groups) for i in group}


def _last_round_of(division: Division, group: Group) -> Round:
    """The round whose spin-offs order these level players."""
    for round_ in reversed(division.past_heats):
        if group[0] in round_.seats and round_.table_of[group[0]].recorded:
            return round_
    return ranking.last_scored_heat(division) or division.rounds[0]


def _earned(division: Division) -> Cut:
    """Who has qualified for a round not yet seated. Being out of the hall costs no place."""
    last = division.latest
    if last is None or last.stage.final:
        return Cut()
    if last.stage is HEAT and (_heats_unfinished(division) or not division.settings.qualifiers):
        return Cut()
    return cut_after(everyone_back(division), last, division.by_id)


def _heats_unfinished(division: Division) -> bool:
    if awaited(division) or division.strays:
        return True
    if division.settings.heats_by != "class":
        return bool(heats_due(division))
    # Classes come and go for days, so only those who have been seated are asked about.
    return bool(heats_due_among(division, {i for heat in division.heats for i in heat.seats}))


def statuses(division: Division) -> Mapping[int, Status]:
    last = division.latest
    if division.finished or last is None:
        return {}
    if last.stage.eliminates and not last.has_results:
        return dict.fromkeys([*last.seats, *([last.bye] if last.bye else [])], "through")
    whole = everyone_back(division)
    cut = Cut(ties=next_step(whole).cut.ties) if last.stage.final else current_cut(whole)
    tied = (i for tie in cut.ties for i in tie.entrants)
    status: dict[int, Status] = dict.fromkeys(tied, "tied")
    return status | dict.fromkeys(cut.through, "through")


def edge(division: Division, ahead: int, behind: int, tallies: Mapping[int, Tally]) -> Edge | None:
    mine, theirs = _last_seat(division, ahead), _last_seat(division, behind)
    tally, rival = tallies.get(ahead, Tally()), tallies.get(behind, Tally())
    if mine and theirs and mine[0] is theirs[0] and mine[1].score == theirs[1].score:
        if mine[1].absent != theirs[1].absent:
            return None
        if mine[0].stage.final:
            return edge_at_a_table(mine[1], theirs[1])
        return "spin-off" if tally <= rival else "better-heats"
    if tally.total != rival.total or theirs or not division.heats:
        return None
    if tally.wins > rival.wins:
        return "more-wins"
    if tally > rival:
        return "better-best"
    return "spin-off" if any({ahead, behind} <= t.tied for t in division.tiebreaks) else None


def _last_seat(division: Division, entrant_id: int) -> tuple[Round, Seat] | None:
    """The player's latest result past the heats."""
    for round_ in reversed(division.rounds):
        seat = round_.seats.get(entrant_id)
        if seat and seat.score is not None and round_.stage.eliminates:
            return round_, seat
    return None
