"""Where a division has got to, and what comes next."""

from tournament.core.formats import ranking
from tournament.core.formats.answers import Cut, Stake, Step, Tie
from tournament.core.formats.rounds import shape
from tournament.core.formats.rounds.cuts import cut_after
from tournament.core.formats.rounds.heats import heats_due, heats_to_seat
from tournament.core.model import FINAL, HEAT, KNOCKOUT, Division, Round, Table
from tournament.core.model.progress import awaited, everyone_back


def next_step(division: Division) -> Step:
    if division.finished:
        return Step("done")
    if step := _title_step(division):
        return step
    step = _playing_step(division)
    if len(division.ready_to_play) == 1 and not division.strays:
        return step._replace(champion=division.ready_to_play[0].id)
    return step


def _title_step(division: Division) -> Step | None:
    """The step once the final, or heats that decide the title, have all their results."""
    last = division.latest
    if last is None or awaited(division) or division.strays:
        return None
    if last.stage.final:
        table = last.tables[0]
        order, played = ranking.table_ranking(division, last, table), ranking.who_played(table)
    elif last.stage is HEAT and not division.settings.qualifiers and not heats_due(division):
        tallies = ranking.heat_tallies(division)
        order = ranking.heat_ranking(division, tallies)
        played = {entrant_id for entrant_id, tally in tallies.items() if tally.played}
    else:
        return None
    if not played:
        return None
    top = order[0]
    if len(top) == 1:
        return Step("finish", champion=top[0])
    here = [entrant.id for entrant in division.ready_to_play]
    last_one = here[0] if len(here) == 1 and here[0] in top else None
    tie = Tie(last.id, top, Stake("title"))
    return Step("tie", cut=Cut(ties=(tie,)), champion=last_one)


def _playing_step(division: Division) -> Step:
    if heats := heats_to_seat(division, ahead=False):
        return Step("seat", HEAT, min(heat.number for heat in heats))
    if any(not table.lone for round_ in awaited(division) for table in round_.missing):
        return Step("results")
    if division.strays:
        return Step("place")
    if heats_due(division) or (not division.rounds and len(division.ready_to_play) < 2):
        return Step("check-in", obstacle="teams-unfit" if division.teams_unfit else "too-few")
    if (last := division.latest) and last.deserted:
        return Step("check-in", obstacle="deserted")
    return _cut_step(division)


def _cut_step(division: Division) -> Step:
    cut = Cut() if division.latest and division.latest.stage.final else current_cut(division)
    if cut.ties:
        return Step("tie", cut=cut)
    if not cut.through:
        return Step("check-in", obstacle="qualifiers-away")
    if len(cut.through) == 1:
        return Step("finish", champion=cut.through[0])
    after_cut = bool(division.rounds)
    if shape.fits_final(len(cut.going_on), division.settings.table_size, cut.bye is not None):
        return Step("seat", FINAL, cut=cut, after_cut=after_cut)
    return Step("seat", KNOCKOUT, len(division.past_heats) + 1, cut, after_cut=after_cut)


def current_cut(division: Division) -> Cut:
    return cut_after(division, division.latest, division.ready_ids)


def title_played(division: Division) -> bool:
    """Whether the results tell who has won, or who is left to spin off for the title."""
    last = division.latest
    if division.finished or (last and last.stage.final and last.has_results):
        return True
    if _class_yet_to_play(division):
        return False
    return next_step(everyone_back(division)).action == "finish" or bool(title_tie(division))


def title_tie(division: Division) -> Tie | None:
    ties = () if _class_yet_to_play(division) else next_step(everyone_back(division)).cut.ties
    return next((t for t in ties if t.stake.what == "title" or _heats_send_on_one(division)), None)


def _heats_send_on_one(division: Division) -> bool:
    settings = division.settings
    return settings.qualifiers == 1 and settings.heats_by == "mixed" and not division.past_heats


def _class_yet_to_play(division: Division) -> bool:
    if division.settings.heats_by != "class" or division.past_heats:
        return False
    seated = {division.by_id[i].class_name for heat in division.heats for i in heat.seats}
    return any(e.class_name and e.class_name not in seated for e in division.entrants)


def ties_at(division: Division, round_: Round, table: Table) -> list[Tie]:
    if round_ is not division.latest:
        return []
    class_is_done = (
        division.settings.heats_by == "class"
        and round_.number == division.settings.heats
        and all(t.class_name != table.class_name for r in division.heats for t in r.missing)
        and all(division.by_id[i].class_name != table.class_name for _, i in division.strays)
    )
    settled_here = round_.stage is KNOCKOUT or (round_.stage is HEAT and class_is_done)
    cut = current_cut(division) if settled_here else Cut()
    # The best of the rest are not known until every class has played.
    own = [tie for tie in cut.ties if round_.stage is KNOCKOUT or tie.stake.what != "wildcards"]
    ties = own or next_step(division).cut.ties
    return [tie for tie in ties if set(tie.entrants) <= set(table.line_up)]
