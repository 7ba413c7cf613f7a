"""The story of a live table, under whichever names its readers may see."""

from collections.abc import Iterable, Sequence

from tournament.core.game.faces import Face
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
from tournament.core.phrases import Phrase, joined, phrase, plural
from tournament.core.words import listed
from tournament.wording.rule_text import face_name

_NOTICES: dict[Notice, Phrase] = {
    "refill": phrase("Everyone antes."),
    # Translators: A lap is one turn for each player at the table.
    "lap": phrase("Everyone antes for the new lap."),
    "unpayable": phrase("An ante would put everybody out, so the game ends."),
    "last-lap": phrase("Last lap! Finish the lap."),
    "already-over": phrase("The game is already over."),
}
_CHANGES: dict[Change, tuple[Phrase, Phrase]] = {
    "staked": (
        phrase("The bank gives {name} one token."),
        phrase("The bank gives {names} one token each."),
    ),
    "out": (phrase("{name} is out."), phrase("{names} are out.")),
    "back": (phrase("{name} is back."), phrase("{names} are back.")),
    "absent": (phrase("{name} is absent."), phrase("{names} are absent.")),
    "left": (phrase("{name} has left."), phrase("{names} have left.")),
}


def latest_moves(
    rules: Rules, seats: Sequence[LiveSeat], events: Sequence[Iterable[LiveEvent]], most: int
) -> list[str]:
    """A line for each of the last moves, or one for a game that has had none."""
    told = [move_text(rules, seats, of_move) for of_move in events[-most:]]
    return told or [phrase("Everyone has put in the ante.")]


def move_text(rules: Rules, seats: Sequence[LiveSeat], events: Iterable[LiveEvent]) -> str:
    """One entry of `LiveState.events`. Every name comes from `seats`."""
    return joined(" ", (_event_text(rules, seats, event) for event in events))


def _event_text(rules: Rules, seats: Sequence[LiveSeat], event: LiveEvent) -> str:
    def named(*numbers: int) -> str:
        return listed(seats[number - 1].label for number in numbers)

    match event:
        case Spun(face, seat):
            # Translators: The letter that came up, called out: "Gimel!"
            call = phrase("{letter}!", letter=face_name(rules, face))
            return joined(" ", [call, _effect(seats[seat - 1], event)])
        case Brought(stacks, pot):
            return plural(
                "The table plays for {count} token.",
                "The table plays for {count} tokens.",
                sum(stacks) + pot,
            )
        case AnteChanged(ante):
            return phrase("The ante is now {ante}.", ante=ante)
        case SeatsChanged(change, changed):
            (of_one, of_several), names = _CHANGES[change], named(*changed)
            return of_several.format(names=names) if changed[1:] else of_one.format(name=names)
        case Loan(lender, borrower, amount):
            return phrase(
                "{lender} lends {borrower} {tokens}.",
                lender=named(lender),
                borrower=named(borrower),
                tokens=amount,
            )
        case Eaten(owner, amount) if owner:
            return plural(
                "Eaten or lost: {count} token from {name}.",
                "Eaten or lost: {count} tokens from {name}.",
                amount,
                name=named(owner),
            )
        case Eaten(_, amount):
            return plural(
                "Eaten or lost: {count} token from the pot.",
                "Eaten or lost: {count} tokens from the pot.",
                amount,
            )
        case Ended(winners, held):
            if len(winners) > 1:
                return phrase("{names} tie with {tokens}.", names=named(*winners), tokens=held)
            if winners:
                return phrase("{name} wins with {tokens}.", name=named(*winners), tokens=held)
            return phrase("Nobody is left, so nobody wins.")
        case _:
            return _NOTICES[event]


def _effect(seat: LiveSeat, spun: Spun) -> Phrase:
    name = seat.spinner(spun.turns_before)
    template = _effect_template(spun, for_team=bool(seat.member_names))
    return template.format(name=name, tokens=spun.tokens, team=seat.label)


def _effect_template(spun: Spun, *, for_team: bool) -> Phrase:
    match spun.face:
        case Face.NUN:
            return phrase("Nothing for {name}.")
        case Face.SHIN if spun.tokens and for_team:
            return phrase("{name} puts in {tokens} for {team}.")
        case Face.SHIN if spun.tokens:
            # Translators: {tokens} is a bare number, here and in the other moves of a live game.
            return phrase("{name} puts in {tokens}.")
        case Face.SHIN if spun.went_out:
            return phrase("{name} has nothing to put in.")
        case Face.SHIN:
            return phrase("The pot is full, so {name} pays nothing.")
        case _ if spun.tokens and for_team:
            return phrase("{name} takes {tokens} for {team}.")
        case _ if spun.tokens:
            return phrase("{name} takes {tokens}.")
        case _ if for_team:
            return phrase("{name} takes nothing for {team}.")
    return phrase("{name} takes nothing.")
