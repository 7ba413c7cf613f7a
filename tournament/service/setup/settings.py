"""Settings and presets."""

from collections.abc import Mapping
from typing import NamedTuple

from tournament import languages
from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.choosing import applies, checked, format_chosen
from tournament.core.formats.last_standing.floor import game_of
from tournament.core.model import Division, Tournament
from tournament.core.model.progress import awaited
from tournament.core.model.settings import (
    OUTSIDE_PLAY,
    RULE_KEYS,
    SETTINGS,
    Rules,
    Settings,
    Value,
    parse_settings,
)
from tournament.core.model.timers import Timer
from tournament.core.words import counted, listed
from tournament.resources import read_toml
from tournament.service.setup import fees, whole_event
from tournament.service.unit_of_work import Done, UnitOfWork, use_case

_LENGTHS = {"minutes", "final_minutes"}
_REBUYS = {"rebuys", "rebuy_minutes"}
_FREE_AFTER_THE_FINISH = {"for_title", "public_names", "results_by", *OUTSIDE_PLAY}


class Preset(NamedTuple):
    about: str
    chosen: dict[str, Value]


def presets() -> dict[str, Preset]:
    return {name: Preset(p["about"], p["set"]) for name, p in read_toml("presets.toml").items()}


def preset(name: str) -> dict[str, Value]:
    known = presets()
    if name.lower() not in known:
        raise DreidelError(f"There is no preset “{name}”. Choose {listed(known, joiner='or')}.")
    return dict(known[name.lower()].chosen)


def preset_in_full(name: str, division: Division) -> dict[str, Value]:
    """A preset that also puts back the rules that another one changed."""
    defaults = {**Rules().as_dict(), **format_of(division).defaults}
    kept = ("team_size", "letters")  # facts about the players and the dreidels, not about style
    return {key: defaults[key] for key in RULE_KEYS if key not in kept} | preset(name)


@use_case
def change_settings(
    work: UnitOfWork, typed: Mapping[str, object], division_id: int | None = None
) -> Done:
    """Change settings for one division, or for all."""
    changes = parse_settings(typed)
    event = work.event
    divisions = [event.division(division_id)] if division_id else event.all_divisions
    playing = [division for division in divisions if division in event.divisions] or divisions
    if changes.keys() - _FREE_AFTER_THE_FINISH and all(d.finished for d in playing):
        work.open_division(playing[0].id)
    shared = {**event.chosen, **({} if division_id else changes)}
    outcomes = []
    for division in divisions:
        own = {key: value for key, value in division.chosen.items() if key not in changes}
        own |= changes if division_id else {}
        if division.past_heats and "table_size" in changes and "qualifiers" not in shared | own:
            # It would otherwise follow a new table size, after the cut has been made.
            own["qualifiers"] = division.settings.qualifiers
        _refuse_if_too_late(division, checked(shared | own, {}))
        outcomes.append(shared | own)
        work.divisions.choose_settings(division, own)
    for key, value in changes.items():
        # A change for all may pass by a division that plays another way, if one can use it.
        users = [chosen for chosen in outcomes if applies(key, format_chosen(chosen))]
        checked((users or outcomes)[0], {key: value})
    work.tournaments.choose_settings(event, shared)
    after = work.event
    whole_event.check(after, changes)
    notes = [note for division in playing for note in _retime(work, division, after)]
    for division in playing:
        _change_rebuys(work, after.division(division.id), changes)
    about_play = changes.keys() - _FREE_AFTER_THE_FINISH - _REBUYS
    if any(d.rounds for d in playing) and (about_play - _LENGTHS if notes else about_play):
        notes.append(
            f"{'Otherwise, rounds' if notes else 'Rounds'} already seated keep their settings."
        )
    if changes.get("heats_by") == "class":
        notes.append(f"“{SETTINGS['qualifiers'].label}” now counts for each class. Check it.")
    if changes.get("lap_ante"):
        notes.append("An ante every lap is unfair: it strongly favours whoever spins first.")
    changed = [format_of(after.division(division.id)) for division in playing]
    if changes.get("champion_bye") and not all(
        format_.has_a_final(format_.settings) for format_ in changed
    ):
        notes.append("The bye needs a final: at least two must go on from the heats.")
    notes += fees.follow_settings(work, typed, event)
    described = listed((_described(key, value) for key, value in changes.items()), most=4)
    label = f"Set {described}"
    return Done(divisions[0].prefixed(label) if division_id else label, tuple(notes))


def _retime(work: UnitOfWork, before: Division, after: Tournament) -> list[str]:
    """New minutes are meant for a round that is seated but not yet started, too.

    They go into the round's own settings, from which its clock is made, so undo brings both back.
    """
    settings, notes = after.division(before.id).settings, []
    for round_ in awaited(before):
        key = "final_minutes" if round_.stage.final else "minutes"
        minutes = getattr(settings, key)
        if minutes != getattr(before.settings, key) and not round_.clock.started:
            work.rounds.change_settings(round_, {key: minutes})
            work.clocks.wind_back(Timer(round_))
            length = f"lasts {counted(minutes, 'minute')}" if minutes else "has no bell"
            notes.append(before.prefixed(f"{round_.name} now {length}."))
    return notes


def _change_rebuys(work: UnitOfWork, division: Division, changes: Mapping[str, Value]) -> None:
    """Last one standing has no next round to wait for, so they reach the game in play."""
    changed = {key: getattr(division.settings, key) for key in _REBUYS & changes.keys()}
    if changed and (round_ := game_of(division)) and not division.finished:
        work.rounds.change_settings(round_, changed)


def _described(key: str, value: Value) -> str:
    if key == "language":
        return f"“{SETTINGS[key].label}” to {languages.english_name(str(value))}"
    if key in OUTSIDE_PLAY:
        return f"“{SETTINGS[key].label}” to {f'“{value}”' if value != '' else 'the usual'}"
    return f"“{SETTINGS[key].label}” to {SETTINGS[key].words(value).lower()}"


def _refuse_if_too_late(division: Division, new: Settings) -> None:
    if division.finished and new.scoring != division.settings.scoring:
        message = "The champion has been crowned. Reopen it to change the contest."
        raise DreidelError(division.prefixed(message), field="scoring")
    for key, first in format_of(division).fixed_settings().items():
        if getattr(new, key) != getattr(division.settings, key):
            message = (
                f"“{SETTINGS[key].label}” ({key}) cannot change now that {first.name} is seated. "
                "Unseat that round first."
            )
            raise DreidelError(division.prefixed(message), field=key)
    if new.heats < len(division.heats):
        seated = counted(len(division.heats), "heat is", "heats are")
        message = f"{seated} already seated. Unseat the latest before lowering the number of heats."
        raise DreidelError(division.prefixed(message), field="heats")
