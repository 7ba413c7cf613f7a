"""Crowning a division's champion, and opening it again."""

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.answers import Caution
from tournament.core.model import Division, Tournament
from tournament.service.play import hall
from tournament.service.play.rounds import unheard
from tournament.service.unit_of_work import Done, UnitOfWork, use_case
from tournament.wording.cautions import caution_text
from tournament.wording.steps import step_text
from tournament.wording.titles import title_story


@use_case
def finish(work: UnitOfWork, division_id: int | None = None) -> Done:
    def crown(division: Division) -> Done:
        step = format_of(division).closing_step()
        if step.champion is None:
            text = step_text(division, step)
            more = step.action == "seat"
            raise DreidelError(f"There is more to play. Next: {text}." if more else text)
        if division_id is None:
            _refuse_in_passing(work.event, division)
        places = {step.champion: 1}
        for group in format_of(division).order():
            places |= dict.fromkeys(set(group) - {step.champion}, len(places) + 1)
        hall.withdraw_reveals(work)
        work.divisions.finish(division, places)
        story = title_story(work.event.division(division.id))
        label = f"Crown {division.by_id[step.champion].label}"
        idle = Caution("idle-classes", classes=division.idle_classes)
        notes = (story, caution_text(division, idle)) if idle.classes else (story,)
        return Done(label, (*notes, *unheard(work, division)), milestone="finished")

    return work.each_division(division_id, crown)


@use_case
def reopen(work: UnitOfWork, division_id: int | None = None) -> Done:
    def unlock(division: Division) -> Done:
        if not division.finished:
            raise DreidelError("It is not finished, so there is nothing to reopen.")
        work.divisions.reopen(division)
        return Done("Reopen the tournament")

    return work.each_division(division_id, unlock)


def _refuse_in_passing(event: Tournament, division: Division) -> None:
    """The one player here may only be early, so they are crowned when their division is meant."""
    remedy = "Name the division" if division.name else "Finish the other divisions first,"
    others_unfinished = any(not d.finished for d in event.divisions if d.id != division.id)
    if not division.last_scored:
        if others_unfinished or division.name:
            raise DreidelError(f"It has not played yet. {remedy} to crown its one player.")
    elif (
        others_unfinished
        and format_of(division).next_step().champion
        and not format_of(division).title_played()
    ):
        raise DreidelError(f"It has not been played out. {remedy} to crown the one who is here.")
