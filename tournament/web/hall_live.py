"""A table that is being scored spin by spin, as the hall may see it."""

from collections.abc import Iterable

from tournament.core.game.faces import Face
from tournament.core.game.live import LiveSeat, LiveState
from tournament.core.game.live_events import Ended, Spun
from tournament.core.model import Round
from tournament.service.play.live_table import LiveTable
from tournament.views.public_names import PublicNames
from tournament.web.editions import Json
from tournament.wording import rule_text
from tournament.wording.story import latest_moves

_STORY_LINES = 3


def followed(live: Iterable[LiveTable], timed: Round) -> LiveTable | None:
    """The round's first live table, once nobody in it can still be looking for a seat."""
    if not timed.clock.started and len(timed.missing) > 1:
        return None
    return next((table for table in live if table.placed.round.id == timed.id), None)


def live_json(live: LiveTable, names: PublicNames) -> Json:
    state, rules, entrants = live.state, live.placed.round.settings, live.entrants
    seats = [LiveSeat(names.labels[e.id], names.members(e)) for e in entrants.values()]
    spins = [event for move in state.events for event in move if isinstance(event, Spun)]
    # Naming a winner is left to the standings, and a champion to the reveal.
    told = [[event for event in move if not isinstance(event, Ended)] for move in state.events]
    face = dict(zip(Face, rule_text.faces(rules), strict=True))[spins[-1].face] if spins else None
    turns_taken = sum(spin.seat == state.turn for spin in spins)
    return {
        "table": live.placed.table.number,
        "players": [
            names.player(entrant.id) | {"stack": stack, "status": _status(state, seat)}
            for (seat, entrant), stack in zip(entrants.items(), state.stacks, strict=True)
        ],
        "pot": state.pot,
        "turn": state.turn,
        "spinner": seats[state.turn - 1].spinner(turns_taken) if state.turn else None,
        "spins": state.spins,
        "face": face and {"letter": face.letter, "name": face.name},
        "story": latest_moves(rules, seats, told, _STORY_LINES),
        "last_lap": state.last_lap,
        "over": state.over,
    }


def _status(state: LiveState, seat: int) -> str:
    if seat in state.absent:
        return "absent"
    if seat in state.set_aside:
        return "left"
    return "playing" if seat in state.playing else "out"
