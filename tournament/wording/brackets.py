"""Walkovers, byes, and why a bracket cannot be rearranged."""

from collections.abc import Collection, Sequence

from tournament.core.formats import format_of
from tournament.core.formats.answers import Step
from tournament.core.model import Division, Round
from tournament.core.words import counted, listed


def walkover_text(division: Division, pair: Sequence[int], gone: Collection[int]) -> str:
    if here := [entrant_id for entrant_id in pair if entrant_id not in gone]:
        return f"{division.labels(gone)} has left, so {division.labels(here)} has a walkover."
    return f"{division.labels(pair)} have both left, so neither goes on."


def byes_text(division: Division, round_: Round) -> str:
    byes = [division.by_id[i].label for i in round_.field if i not in round_.seats]
    return f"A bye to the next round: {listed(byes, most=8)}." if byes else ""


def fixed_text(division: Division) -> str:
    """Why nobody can be moved, added or taken out, and what can be done instead."""
    first = division.past_heats[0]
    if division.unplayed_from(first):
        remedy = f"To change who is in it, unseat {first.name} and seat it again."
    else:
        remedy = "Check out anyone who leaves: their opponent gets a walkover."
    return f"The bracket is drawn, and it settles who plays whom. {remedy}"


def before_seating(division: Division, step: Step) -> str | None:
    """What seating a round of a bracket will mean. None where a roll is called first."""
    tree = format_of(division).tree()
    if tree is None or step.after_cut or not (step.stage and step.stage.eliminates):
        return None
    playing = [division.by_id[i] for pair in tree.next_pairs for i in pair]
    matches = counted(len(tree.next_pairs), "match", "matches")
    if byes := len(tree.still_in) - len(playing):
        matches += f" and {counted(byes, 'bye')}"
    if not tree.rounds:
        return f"{len(tree.field)} are here: {matches}. Nobody can join once play begins."
    if gone := [entrant.label for entrant in playing if not entrant.present]:
        return f"Not here, so giving a walkover: {listed(gone, most=4)}."
    if step.stage.final:
        return f"{playing[0].label} meets {playing[1].label}."
    return f"Every result is in, and {len(tree.still_in)} go on: {matches}."
