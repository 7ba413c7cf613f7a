"""What rounds are called, and what parts or ties their players, for the room to read."""

from tournament.core.formats.answers import Edge, Stake
from tournament.core.model import (
    FINAL,
    HEAT,
    KNOCKOUT,
    LAST_STANDING,
    OPEN,
    Division,
    Round,
)
from tournament.core.phrases import Phrase, phrase, phrase_as, plural
from tournament.core.words import ordinal

_EDGES: dict[Edge, Phrase] = {
    # Translators: Why a player stands above another with the same score. Keep these short.
    "spin-off": phrase("spin-off"),
    "lasted-longer": phrase("lasted longer"),
    # Translators: Ahead of a level player, by having done better in the heats.
    "better-heats": phrase("better heats"),
    "more-wins": phrase("more tables won"),
    # Translators: Ahead of a level player, by the highest score in any one game.
    "better-best": phrase("higher top score"),
    "better-game": phrase("higher top score"),
    "better-total": phrase("higher total"),
}
_AFTER = {
    HEAT: phrase("After heat {n}"),
    KNOCKOUT: phrase("After knock-out {n}"),
    FINAL: phrase("After the final"),
    OPEN: phrase("After round {n}"),
    LAST_STANDING: phrase("After the game"),
}


def round_title(division: Division, round_: Round) -> str:
    heats = division.settings.heats
    if round_.stage is HEAT and heats > 1:
        return phrase("Heat {n} of {heats}", n=round_.nth, heats=heats)
    return round_.name


def after_round(division: Division, round_: Round) -> str:
    heats = division.settings.heats
    if round_.stage is HEAT and heats > 1:
        return phrase("After heat {n} of {heats}", n=round_.nth, heats=heats)
    return _AFTER.get(round_.stage, round_.stage.title).format(n=round_.nth)


def results_in(round_: Round) -> str:
    tables = len(round_.tables)
    done = tables - len(round_.missing)
    return plural("{done} of {count} result in", "{done} of {count} results in", tables, done=done)


def edge_text(edge: Edge | None) -> str:
    return _EDGES[edge] if edge else ""


def class_place_text(place: int) -> str:
    # Translators: A player's place within their own school class. {place} is a bare figure.
    return phrase("{place} in class", place=ordinal(place))


def stake_text(stake: Stake) -> str:
    """To follow "tied": "for the title", "for 1 place from table 3"."""
    match stake.what:
        case "places" if stake.table:
            # Translators: What is at stake. It follows "A tie" or "Spin-off".
            return plural(
                "for {count} place from table {table}",
                "for {count} places from table {table}",
                stake.places,
                table=stake.table,
            )
        case "places" if stake.class_name:
            # Translators: It follows "A tie" or "Spin-off". {name} is a school class.
            return plural(
                "for {count} place from {name}",
                "for {count} places from {name}",
                stake.places,
                name=stake.class_name,
            )
        case "places":
            # Translators: It follows "A tie" or "Spin-off".
            return plural(
                "for {count} place in the next round",
                "for {count} places in the next round",
                stake.places,
            )
        case "wildcards":
            # Translators: It follows "A tie" or "Spin-off". Wildcards are the best of the rest.
            return plural(
                "for {count} place as a wildcard", "for {count} places as a wildcard", stake.places
            )
    return {
        # Translators: It follows "A tie" or "Spin-off".
        "title": phrase("for the title"),
        # Translators: It follows "A tie" or "Spin-off".
        "standings": phrase("in the standings"),
        # Translators: It follows "A tie" or "Spin-off".
        "table": phrase_as("a tie", "at table {table}", table=stake.table),
        # Translators: It follows "A tie" or "Spin-off".
        "heats": phrase("in the heats"),
    }[stake.what]
