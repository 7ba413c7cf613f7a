"""Every house rule and format setting, declared once.

Forms, `--set`, validation and the manual's tables are all derived from these declarations.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Self, TypeVar

from tournament.core.amounts import read_amount, read_fee, read_shares
from tournament.core.currencies import Currency, read_code
from tournament.core.errors import DreidelError
from tournament.core.model.clock import Clock
from tournament.core.names import optional_text
from tournament.core.words import listed, whole_number

Value = int | bool | str
V = TypeVar("V", int, bool, str)

MAX_MEMBERS = 10
MAX_PLAYERS = 10_000
MAX_TOKENS = 1000
MAX_SEED = 2**53 - 1  # the largest that every JSON reader keeps exact
_MAX_DOUBLINGS = 20  # by then one ante is more than any table holds
_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@dataclass(frozen=True)
class Setting:
    """How one setting is named, explained and checked. If nothing else, it is a switch."""

    label: str
    help: str
    span: tuple[int, int] | None = None
    choices: Mapping[str, str] | None = None
    is_text: bool = False
    read: Callable[[object, str], str] | None = None
    """Checks and tidies text that has a form of its own."""

    def words(self, value: Value) -> str:
        if self.choices:
            return self.choices[str(value)]
        return str(value) if self.span or self.is_text else "Yes" if value else "No"

    def parse(self, key: str, typed: object) -> Value:
        name = f"“{self.label}” ({key})"
        if self.span:
            return whole_number(typed, name, *self.span, field=key)
        if self.read:
            return self.read(typed, key)
        if self.is_text:
            return optional_text(str(typed), key) or ""
        word = str(typed).strip().lower()
        if self.choices and word in self.choices:
            return word
        if not self.choices and word in _SWITCH:
            return _SWITCH[word]
        allowed = listed(self.choices or ("true", "false"), joiner="or")
        raise DreidelError(f"{name} must be {allowed}, not “{word[:30]}”.", field=key)


def _setting(
    default: V,
    label: str,
    help: str,
    span: tuple[int, int] | None = None,
    choices: Mapping[str, str] | None = None,
    read: Callable[[object, str], str] | None = None,
) -> V:
    setting = Setting(label, help, span, choices, isinstance(default, str) and not choices, read)
    return field(default=default, metadata={"setting": setting})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The house rules at one table. Impossible ones raise `DreidelError`."""

    tokens: int = _setting(
        10, "Tokens each", "What each player starts with, before the first ante", (1, MAX_TOKENS)
    )
    ante: int = _setting(
        1, "Ante", "What everyone puts in at the start and at each refill", (1, 1000)
    )
    shin: int = _setting(1, "Shin or peh pays", "What shin or peh puts in the pot", (1, 1000))
    refill: str = _setting(
        "low",
        "Refill the pot",
        "When everyone puts in again; low means one ante or less",
        choices={"low": "When it is low", "empty": "Only when empty"},
    )
    hey: str = _setting(
        "up",
        "Half an odd pot",
        "Whether hey's half is rounded up or down",
        choices={"up": "Rounded up", "down": "Rounded down"},
    )
    hey_on_one: str = _setting(
        "take",
        "Hey on a pot of 1",
        "Whether hey, rounding up, takes the pot's last token",
        choices={"take": "Takes it", "leave": "Leaves it"},
    )
    out: str = _setting(
        "cannot-pay",
        "A player is out",
        "When they must pay and have nothing, or as soon as they have nothing",
        choices={"cannot-pay": "When unable to pay", "zero": "At zero"},
    )
    second_chance: str = _setting(
        "none",
        "Second chance",
        "One token from the bank, once; or a loan from a friend",
        choices={"none": "None", "stake": "From the bank", "loan": "A loan"},
    )
    pot_cap: int = _setting(0, "Pot limit", "The most the pot may hold; 0 for no limit", (0, 10**6))
    lap_ante: bool = _setting(
        False, "Ante every lap", "All pay in each time round. Unfair: it favours the first to spin"
    )
    laps: int = _setting(
        0,
        "Laps in a game",
        "End after this many times round the table; 0 for no limit",
        (0, 10_000),
    )
    ante_doubles: int = _setting(
        0, "Ante doubles", "Minutes until ante, shin and pot limit double; 0 for never", (0, 240)
    )
    team_size: int = _setting(
        1, "Team size", "Players in a team, which gets tokens for each; 1 for no teams", (1, 10)
    )
    letters: str = _setting(
        "shin",
        "Fourth letter",
        "Dreidels from Israel have peh in place of shin",
        choices={"shin": "Shin", "peh": "Peh"},
    )

    def __post_init__(self) -> None:
        for key, value in self.as_dict().items():
            object.__setattr__(self, key, SETTINGS[key].parse(key, value))
        least = self.ante + (self.out == "zero")
        if self.tokens < least:
            raise DreidelError(
                f"With an ante of {self.ante}, players need at least {least} tokens to start. "
                "Give more tokens or lower the ante.",
                field="tokens",
            )

    def as_dict(self) -> dict[str, Value]:
        return {one.name: getattr(self, one.name) for one in fields(self)}

    @property
    def purse(self) -> int:
        """What one seat is given."""
        return self.tokens * self.team_size

    def stakes_factor(self, elapsed_seconds: float) -> int:
        """By how much the ante, shin and pot limit have been multiplied."""
        doublings = int(elapsed_seconds // (60 * self.ante_doubles)) if self.ante_doubles else 0
        return 1 << max(0, min(doublings, _MAX_DOUBLINGS))

    def smallest_cap(self, seats: int) -> int:
        return (seats * self.team_size + 1) * self.ante

    def check_cap(self, seats: int) -> None:
        """Under a smaller cap some seats would pay and others would not."""
        if 0 < self.pot_cap < self.smallest_cap(seats):
            raise DreidelError(
                f"A pot limit of {self.pot_cap} is unfair at {seats} seats: it must hold every "
                f"ante and one more. Set pot_cap to {self.smallest_cap(seats)} or more, or to 0.",
                field="pot_cap",
            )


@dataclass(frozen=True, kw_only=True)
class Settings(Rules):
    """The house rules, and the format of a division."""

    # Its choices are the formats' own keys: see `formats.setting_for`.
    format: str = _setting("rounds", "Way of playing", "How the games lead to one champion")
    heats: int = _setting(2, "Heats", "Rounds that everyone plays, at mixed tables", (0, 20))
    qualifiers: int = _setting(
        6,
        "Go on from heats",
        "How many play on (from each class, if by class); 0 for no final",
        (0, MAX_PLAYERS),
    )
    table_size: int = _setting(
        6, "Seats at a table", "The most players who are seated together", (2, 10)
    )
    advance: int = _setting(
        2, "Go on from a table", "How many go on from each knock-out table", (1, 9)
    )
    wildcards: int = _setting(
        0,
        "Wildcards",
        "Extra places after a knock-out, for the best who missed out",
        (0, MAX_PLAYERS),
    )
    best_of: int = _setting(
        1, "Best of", "The most games in a match: 1, 3 or 5. Whoever wins more goes on", (1, 5)
    )
    minutes: int = _setting(
        15, "Minutes a round", "How long a round lasts; 0 for no time limit", (0, 240)
    )
    final_minutes: int = _setting(
        15, "Minutes in the final", "How long the final lasts; 0 for no time limit", (0, 240)
    )
    heats_by: str = _setting(
        "mixed",
        "Heats are",
        "Everyone mixed, or each class by itself, sending on its own best",
        choices={"mixed": "Mixed", "class": "By class"},
    )
    class_wildcards: int = _setting(
        0,
        "Class wildcards",
        "Extra places for the best who missed out, from any class",
        (0, MAX_PLAYERS),
    )
    rank_by: str = _setting(
        "total",
        "Rank by",
        "What decides the standings; the other two break ties",
        choices={"total": "Total", "best": "Best game", "wins": "Games won"},
    )
    after_game: str = _setting(
        "stay",
        "After a game",
        "Whether players queue for another game, or are marked as gone",
        choices={"stay": "Players stay", "leave": "Players leave"},
    )
    rebuys: int = _setting(
        0, "Rebuys each", "How often a player who is out may come back with fresh tokens", (0, 99)
    )
    rebuy_minutes: int = _setting(
        0,
        "Minutes for rebuys",
        "How long rebuys and latecomers are let in; usually three doublings",
        (0, 720),
    )
    champion_bye: bool = _setting(
        False, "Champion's bye", "Last year's champion goes straight to the final"
    )
    for_title: bool = _setting(
        True, "For the title", "Choose No for a rehearsal, which counts for nothing next year"
    )
    first_spinner: str = _setting(
        "drawn",
        "First spin",
        "Who spins first at each table",
        choices={"drawn": "Shared out", "youngest": "The youngest"},
    )
    public_names: str = _setting(
        "full",
        "Names in public",
        "On the hall display and the sheets that get posted",
        choices={"full": "Full names", "short": "Name and initial", "number": "Numbers only"},
    )
    scoring: str = _setting(
        "tokens",
        "Contest",
        "The token game, or whose dreidel spins longest",
        choices={"tokens": "Tokens", "seconds": "Longest spin"},
    )
    results_by: str = _setting(
        "desk",
        "Results come from",
        "Sheets typed in here, or a helper's phone at each table",
        choices={"desk": "The desk", "phones": "Phones", "phones-checked": "Phones, checked"},
    )
    random_seed: int = _setting(
        0,
        "Random seating code",
        "No need to change it: the same code gives the same tables",
        (0, MAX_SEED),
    )
    # Its choices are the catalogues: see `tournament.languages`.
    language: str = _setting(
        "en",
        "Language",
        "Of the paper, the hall display and the phones, but not of this screen",
        read=lambda typed, _: str(typed).strip().lower(),
    )
    wording: str = _setting("", "Wording", "A line of your own on every certificate")
    signer: str = _setting("", "Signer", "Who signs the certificates, in place of “Organiser”")
    entry_fee: str = _setting(
        "0", "Entry fee", "Owed by each player or team that is checked in", read=read_fee
    )
    rebuy_fee: str = _setting("0", "Rebuy fee", "Owed for each rebuy", read=read_fee)
    currency: str = _setting("USD", "Currency", "A code such as USD, EUR or ILS", read=read_code)
    charity: str = _setting("", "Charity", "Who benefits")
    charity_share: int = _setting(
        100, "Charity's share", "Per cent of the fees received; the rest is for prizes", (0, 100)
    )
    prizes: str = _setting(
        "100", "Prizes", "Per cent of the rest for each place, such as 50,30,20", read=read_shares
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for key in FEE_KEYS:
            read_amount(getattr(self, key), Currency(self.currency), key)

    @property
    def has_fee(self) -> bool:
        return any(read_amount(getattr(self, key), Currency(self.currency)) for key in FEE_KEYS)

    @classmethod
    def resolve(cls, chosen: Mapping[str, object]) -> Self:
        """Fill in what was not chosen, including the defaults that follow other settings."""
        values: dict[str, Any] = parse_settings(chosen)
        values.setdefault("table_size", 2 if values.get("team_size", 1) > 1 else cls.table_size)
        values.setdefault("qualifiers", values["table_size"])
        values.setdefault("final_minutes", values.get("minutes", cls.minutes))
        values.setdefault("rebuy_minutes", 3 * values.get("ante_doubles", cls.ante_doubles))
        return cls(**values)

    def new_clock(self, *, final: bool) -> Clock:
        return Clock(60 * (self.final_minutes if final else self.minutes) or None)


SETTINGS: dict[str, Setting] = {f.name: f.metadata["setting"] for f in fields(Settings)}
RULE_KEYS = tuple(f.name for f in fields(Rules))
CERTIFICATE_KEYS = ("wording", "signer")
"""Free text, which changes nothing in play."""
FEE_KEYS = ("entry_fee", "rebuy_fee")
MONEY_KEYS = (*FEE_KEYS, "currency", "charity", "charity_share", "prizes")
WHOLE_EVENT_KEYS = ("language", "currency", "charity")
"""No division has its own."""
OUTSIDE_PLAY = ("language", *CERTIFICATE_KEYS, *MONEY_KEYS)
"""No round keeps these, and they never lock."""
FORMAT_KEYS = tuple(key for key in SETTINGS if key not in RULE_KEYS + OUTSIDE_PLAY)


def parse_settings(typed: Mapping[str, object]) -> dict[str, Value]:
    for key in typed:
        if key not in SETTINGS:
            close = get_close_matches(key, SETTINGS, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(SETTINGS)}."
            raise DreidelError(f"There is no setting called “{key[:30]}”. {hint}")
    return {key: SETTINGS[key].parse(key, value) for key, value in typed.items()}
