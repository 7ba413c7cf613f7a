"""The story of a live table, under whichever names its readers may see."""

from collections.abc import Iterable, Sequence

from tournament.core.game.engine import Face
from tournament.core.game.live import LiveSeat
from tournament.core.game.live_events import (
    AnteChanged,
    Change,
    Ended,
    LiveEvent,
    Notice,
    SeatsChanged,
    Spun,
)
from tournament.core.game.live_moves import Brought, Eaten, Loan
from tournament.core.model.settings import Rules
from tournament.core.words import counted, listed
from tournament.wording.rule_text import face_name

_NOTICES: dict[Notice, str] = {
    "refill": "Everyone antes.",
    "lap": "Everyone antes for the new lap.",
    "unpayable": "An ante would put everybody out, so the game ends.",
    "last-lap": "Last lap! Finish the lap.",
    "already-over": "The game is already over.",
}
_CHANGES: dict[Change, tuple[str, str]] = {
    "staked": ("The bank gives {names} one token.", "The bank gives {names} one token each."),
    "out": ("{names} is out.", "{names} are out."),
    "back": ("{names} is back.", "{names} are back."),
    "absent": ("{names} is absent.", "{names} are absent."),
    "left": ("{names} has left.", "{names} have left."),
}


def latest_moves(
    rules: Rules, seats: Sequence[LiveSeat], events: Sequence[Iterable[LiveEvent]], most: int
) -> list[str]:
    """A line for each of the last moves, or one for a game that has had none."""
    told = [move_text(rules, seats, of_move) for of_move in events[-most:]]
    return told or ["Everyone has put in the ante."]


def move_text(rules: Rules, seats: Sequence[LiveSeat], events: Iterable[LiveEvent]) -> str:
    """One entry of `LiveState.events`. Every name comes from `seats`."""
    return " ".join(_event_text(rules, seats, event) for event in events)


def _event_text(rules: Rules, seats: Sequence[LiveSeat], event: LiveEvent) -> str:
    def named(*numbers: int) -> str:
        return listed(seats[number - 1].label for number in numbers)

    match event:
        case Spun(face, seat):
            return f"{face_name(rules, face)}! {_effect(seats[seat - 1], event)}"
        case Brought(stacks, pot):
            return f"The table plays for {counted(sum(stacks) + pot, 'token')}."
        case AnteChanged(ante):
            return f"The ante is now {ante}."
        case SeatsChanged(change, changed):
            of_one, of_several = _CHANGES[change]
            return (of_several if len(changed) > 1 else of_one).format(names=named(*changed))
        case Loan(lender, borrower, amount):
            return f"{named(lender)} lends {named(borrower)} {amount}."
        case Eaten(owner, amount):
            tokens = counted(amount, "token")
            if owner:
                return f"Eaten or lost: {tokens} from {named(owner)}."
            return f"Eaten or lost: {tokens} from the pot."
        case Ended(winners, held):
            if len(winners) > 1:
                return f"{named(*winners)} tie with {held}."
            if winners:
                return f"{named(*winners)} wins with {held}."
            return "Nobody is left, so nobody wins."
        case _:
            return _NOTICES[event]


def _effect(seat: LiveSeat, spun: Spun) -> str:
    name, tokens = seat.spinner(spun.turns_before), spun.tokens
    team = seat.label if seat.member_names else None
    match spun.face:
        case Face.NUN:
            return f"Nothing for {name}."
        case Face.SHIN if tokens:
            return f"{name} puts in {tokens} for {team}." if team else f"{name} puts in {tokens}."
        case Face.SHIN if spun.went_out:
            return f"{name} has nothing to put in."
        case Face.SHIN:
            return f"The pot is full, so {name} pays nothing."
    if tokens:
        return f"{name} takes {tokens} for {team}." if team else f"{name} takes {tokens}."
    return f"{name} takes nothing for {team}." if team else f"{name} takes nothing."
