"""The token game, in words."""

from tournament import hanukkah
from tournament.core.model.settings import Settings
from tournament.core.phrases import figure, phrase, phrase_as, plural
from tournament.wording.contests import headings, tokens_in_brief
from tournament.wording.contests.base import TICK_ABSENT, Contest, sentences, when

GOING_OUT = {
    "cannot-pay": phrase(
        "If you owe more than you have, pay what you have. "
        "You are out when you owe and have nothing left."
    ),
    "zero": phrase("You are out as soon as you have no tokens."),
}
_FOURTH_LETTER = {
    # Translators: the letter's name inside a sentence, where it stands for {letter}.
    "shin": phrase("shin"),
    # Translators: the letter's name inside a sentence, where it stands for {letter}.
    "peh": phrase("peh"),
}


class TokenGame(Contest):
    key = "tokens"
    card_title = phrase("How to play")
    total_heading = short_total_heading = phrase("Total")
    kit = phrase("Each table also needs a bowl for the pot.")
    heats_order = phrase(
        "The highest total comes first, then most tables won, then the best single heat."
    )
    untimed_ending = phrase(
        "Play until the rule card says that the game is over, or call “last lap”."
    )

    def summary(self) -> tuple[str, str, str, str]:
        return tokens_in_brief.summary(self.settings)

    def _card(self) -> dict[str, str]:
        settings = self.settings
        return {
            headings.START: _start(settings),
            phrase_as("rule", "Refill"): _refill(settings),
            phrase_as("rule", "Every lap"): when(
                settings.lap_ante,
                phrase(
                    "Everyone also antes as each new lap starts, unless they have just done so. "
                    "This favours whoever spins first."
                ),
            ),
            headings.GOING_OUT: sentences(
                GOING_OUT[settings.out], phrase("The last player in takes the pot and wins.")
            ),
            phrase_as("rule", "Second chance"): _second_chance(settings),
            phrase_as("rule", "Pot limit"): when(settings.pot_cap, _pot_limit(settings)),
            phrase_as("rule", "Laps"): when(settings.laps, _laps(settings)),
            phrase_as("rule", "Doubling"): when(settings.ante_doubles, _doubling(settings)),
            headings.TEAMS: when(settings.team_size > 1, _teams(settings)),
            headings.SPIN_AGAIN: phrase(
                "If the dreidel leans, rests on its handle or leaves the table, spin again."
            ),
            headings.BELL: sentences(
                _last_lap(settings), phrase("Most tokens wins; the pot is nobody's.")
            ),
            headings.TIES: phrase(
                "If a tie matters, spin off: gimel beats hey, hey beats nun, nun beats {letter}. "
                "Spin again if still level.",
                letter=_fourth(settings),
            ),
        }

    def spin_off(self) -> str:
        return phrase(
            "Each spins once: gimel beats hey, hey beats nun, nun beats {letter}. "
            "Spin again if level.",
            letter=_fourth(self.settings),
        )

    def sheet_steps(self) -> tuple[str, str, str]:
        give = (
            phrase("Give each team {tokens} to start.")
            if self.settings.team_size > 1
            else phrase("Give each player {tokens} to start.")
        )
        return (
            sentences(
                give.format(tokens=figure(self.settings.purse)),
                phrase("Seat 1 spins first."),
                TICK_ABSENT,
            ),
            phrase(
                "At the end, finish the lap. Write every count, even 0, and the pot. "
                "Check the total."
            ),
            phrase(
                "If a tie matters, spin off (best is gimel, then hey, nun, {letter}) "
                "and write the order.",
                letter=_fourth(self.settings),
            ),
        )

    def champion_title(self, hebrew_year: int) -> str:
        return phrase("Dreidel Champion of {year}", year=hanukkah.year_name(hebrew_year))


def _fourth(settings: Settings) -> str:
    return _FOURTH_LETTER[settings.letters]


def _start(settings: Settings) -> str:
    return sentences(
        plural(
            "Everyone gets {count} token and puts {ante} in the pot: that is the ante.",
            "Everyone gets {count} tokens and puts {ante} in the pot: that is the ante.",
            settings.tokens,
            ante=figure(settings.ante),
        ),
        phrase("Seat 1 spins first, and the dreidel passes to the left."),
    )


def _refill(settings: Settings) -> str:
    if settings.refill == "low":
        return plural(
            "When the pot holds {count} token or less, everyone who is in puts in {count} token.",
            "When the pot holds {count} tokens or less, everyone who is in puts in {count} tokens.",
            settings.ante,
        )
    return plural(
        "When the pot is empty, everyone who is in puts in {count} token.",
        "When the pot is empty, everyone who is in puts in {count} tokens.",
        settings.ante,
    )


def _second_chance(settings: Settings) -> str:
    match settings.second_chance:
        case "stake" if settings.out == "zero":
            return phrase(
                "The first time you would go out, the bank gives you one token to play on with."
            )
        case "stake":
            return phrase(
                "The first time you would go out, the bank gives you one token to pay with."
            )
        case "loan":
            return phrase(
                "Another player may lend you tokens to keep you in, but must keep at least one."
            )
    return ""


def _pot_limit(settings: Settings) -> str:
    return sentences(
        phrase(
            "The pot holds at most {limit}, and {letter} pays only what fits.",
            limit=figure(settings.pot_cap),
            letter=_fourth(settings),
        ),
        when(settings.lap_ante, phrase("Nobody pays a lap's ante unless all of it fits.")),
    )


def _laps(settings: Settings) -> str:
    return plural(
        "The game ends after {count} lap of the table. Most tokens wins.",
        "The game ends after {count} laps of the table. Most tokens wins.",
        settings.laps,
    )


def _doubling(settings: Settings) -> str:
    if settings.pot_cap:
        return plural(
            "After every {count} minute of play, the ante, {letter} and the pot limit double.",
            "After every {count} minutes of play, the ante, {letter} and the pot limit double.",
            settings.ante_doubles,
            letter=_fourth(settings),
        )
    return plural(
        "After every {count} minute of play, ante and {letter} double.",
        "After every {count} minutes of play, ante and {letter} double.",
        settings.ante_doubles,
        letter=_fourth(settings),
    )


def _teams(settings: Settings) -> str:
    return sentences(
        plural(
            "Every team, whatever its size, shares {count} token.",
            "Every team, whatever its size, shares {count} tokens.",
            settings.purse,
        ),
        plural(
            "A team antes for {count} player, but pays {letter} as one.",
            "A team antes for {count} players, but pays {letter} as one.",
            settings.team_size,
            letter=_fourth(settings),
        ),
        phrase("Members take turns to spin."),
    )


def _last_lap(settings: Settings) -> str:
    if settings.minutes:
        return phrase("At the bell, finish the lap, so that everyone has had as many spins.")
    return phrase(
        "If “last lap” is called, finish the lap, so that everyone has had as many spins."
    )
