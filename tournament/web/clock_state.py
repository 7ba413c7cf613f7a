"""A round's or a table's clock, as the pages are given it to run by themselves."""

from tournament.core.game.faces import Face
from tournament.core.game.stakes import stakes_at
from tournament.core.model import Division, Round, Table
from tournament.core.model.settings import Settings
from tournament.core.phrases import figure, joined, phrase
from tournament.core.scoring import scoring_of
from tournament.web.editions import Json
from tournament.wording import rule_text
from tournament.wording.contests import contest_of
from tournament.wording.rounds import round_title


def clock_state(division: Division, round_: Round, table: Table | None = None) -> Json:
    clock = round_.clock_at(table) if table else round_.clock
    since, settings = clock.running_since, round_.settings
    return {
        "round": round_title(division, round_),
        "length": clock.length,
        "played": round(clock.banked, 3),
        "running_since": since and since.isoformat(timespec="milliseconds"),
        "started": clock.started,
        "ended": clock.ended,
        "rules": contest_of(settings).summary(),
        "stakes": _stakes(settings, clock.length) if scoring_of(settings).has_pot else [],
    }


def _stakes(settings: Settings, length: int | None) -> list[Json]:
    """Each level of the stakes, with the second of play at which it starts."""
    levels: list[Json] = []
    second, earlier = 0, None
    while (stakes := stakes_at(settings, second)) != earlier:
        shin = joined(" ", [rule_text.face_name(settings, Face.SHIN), figure(stakes.shin)])
        limit = phrase("Pot limit {tokens}", tokens=figure(stakes.cap)) if stakes.cap else None
        others = joined(" · ", [shin, limit])
        text = joined(" · ", [phrase("Ante {tokens}", tokens=figure(stakes.ante)), others])
        levels.append({"from": second, "ante": stakes.ante, "text": text, "others": others})
        second, earlier = second + 60 * settings.ante_doubles, stakes
        if length is not None and second >= length:
            break
    return levels
