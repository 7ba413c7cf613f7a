"""What a phone has sent, read strictly, and passed to the use case that it is meant for."""

import json
from collections.abc import Callable
from typing import NoReturn, TypeGuard, get_args

from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.core.model.entrants import Details
from tournament.core.phones import Call, Card
from tournament.core.phrases import Phrase, figure, joined, phrase
from tournament.core.scoring import Result, round_scoring
from tournament.service.phones import door, going_out, submitting
from tournament.service.tournament_file import TournamentFile, required_event
from tournament.web.editions import Json

_LARGEST = 999_999_999


class Body:
    def __init__(self, sent: bytes) -> None:
        try:
            self._fields = json.loads(sent.decode(), parse_constant=_not_json)
            json.dumps(self._fields, ensure_ascii=False).encode()  # Refuses half a character.
        except (ValueError, RecursionError):
            self._fields = None
        if not isinstance(self._fields, dict):
            raise DreidelError(
                phrase("That is not a JSON object in UTF-8. Reload the page, and resend.")
            )

    def get(self, key: str, default: object = None) -> object:
        return self._fields.get(key, default)

    def text(self, key: str) -> str:
        value = self.get(key)
        return value if isinstance(value, str) else _refuse(key, phrase("“{key}” must be text."))

    def optional_text(self, key: str) -> str | None:
        return None if self.get(key) is None else self.text(key)

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        return (
            value
            if isinstance(value, bool)
            else _refuse(key, phrase("“{key}” must be true or false."))
        )

    def number(self, key: str, default: int | None = None) -> int:
        return _whole(key, self.get(key, default))

    def items(self, key: str) -> list[object]:
        value = self.get(key)
        return value if isinstance(value, list) else _refuse(key, phrase("“{key}” must be a list."))

    def numbers(self, key: str) -> list[int]:
        return [_whole(key, item) for item in self.items(key)]

    def optional_numbers(self, key: str) -> list[int] | None:
        return None if self.get(key) is None else self.numbers(key)


def _not_json(word: str) -> NoReturn:
    """Python alone would read NaN and Infinity."""
    raise ValueError(word)


def _refuse(key: str, rule: Phrase, **values: object) -> NoReturn:
    sentences = [rule.format(key=key, **values), phrase("Correct it, and send again.")]
    raise DreidelError(joined(" ", sentences), field=key)


def _is_whole(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value <= _LARGEST


def _whole(key: str, value: object) -> int:
    if not _is_whole(value):
        _refuse(
            key, phrase("“{key}” must be a whole number from 0 to {most}."), most=figure(_LARGEST)
        )
    return value


def _scores(event: Tournament, game: str, counts: list[object]) -> tuple[int | None, ...]:
    """In the unit of that game. One that is no longer played is refused whatever its scores."""
    if not all(count == "absent" or type(count) in (int, float) for count in counts):
        _refuse(
            "counts",
            phrase("“{key}” must be a number, or “{word}”, for each player."),
            word="absent",
        )
    placed = next((one for one in event.tables() if game.startswith(f"{one.table.id}-")), None)
    if placed is None:
        return ()
    scoring = round_scoring(placed.round)
    return tuple(scoring.parse(str(round(c, 6) if isinstance(c, float) else c)) for c in counts)


def _result(file: TournamentFile, card: Card, body: Body) -> Json:
    key, game, eaten = body.text("id"), body.text("game"), body.flag("eaten")
    went_out = None
    if body.get("went_out") is not None:
        turns = body.items("went_out")
        went_out = tuple(None if turn is None else _whole("went_out", turn) for turn in turns)
    scores = _scores(required_event(file.find(card.tournament_id)), game, body.items("counts"))
    result = Result(scores, body.number("pot", 0), went_out)
    players = body.optional_numbers("players")
    status = submitting.send_result(
        file, card.code, key, game, result, eaten=eaten, players=players
    )
    return {"status": status}


def _spin_off(file: TournamentFile, card: Card, body: Body) -> Json:
    key, game = body.text("id"), body.text("game")
    order = body.numbers("order")
    return {"status": submitting.send_spin_off(file, card.code, key, game, order)}


def _out(file: TournamentFile, card: Card, body: Body) -> Json:
    players, rebuys = body.numbers("players"), body.optional_numbers("rebuys")
    return {"status": going_out.send_out(file, card.code, body.text("id"), players, rebuys)}


def _call(file: TournamentFile, card: Card, body: Body) -> Json:
    reasons: tuple[Call, ...] = get_args(Call)
    given = body.optional_text("why") or "help"
    why = next((one for one in reasons if one == given), None)
    if why is None:
        _refuse("why", phrase("“{key}” must be one of {choices}."), choices=", ".join(reasons))
    return {"status": submitting.call_the_desk(file, card.code, body.text("id"), why)}


def _check_in(file: TournamentFile, card: Card, body: Body) -> Json:
    number = body.number("number")
    done = door.check_in(file, card.code, number, body.optional_text("name"))
    return {"status": "saved", "number": number, "notes": done.notes}


def _walk_in(file: TournamentFile, card: Card, body: Body) -> Json:
    grade = str(body.get("grade")) if _is_whole(body.get("grade")) else body.optional_text("grade")
    details = Details(
        body.text("name"), body.optional_text("family"), grade, body.optional_text("class")
    )
    division_id = None
    if _is_whole(body.get("division")):
        division_id = body.number("division")
    elif name := body.optional_text("division"):
        division_id = required_event(file.find(card.tournament_id)).division_called(name).id
    added = door.add_walk_in(file, card.code, body.text("id"), details, division_id)
    return {"status": "saved" if added else "undone", "number": added.number if added else None}


Action = Callable[[TournamentFile, Card, Body], Json]
ACTIONS: dict[str, tuple[str | None, Action]] = {
    "result": ("table", _result),
    "spin-off": ("table", _spin_off),
    "out": ("table", _out),
    "call": (None, _call),
    "check-in": ("door", _check_in),
    "walk-in": ("door", _walk_in),
}
"""By the end of the route: the role that may do it, where only one may, and what is done."""
