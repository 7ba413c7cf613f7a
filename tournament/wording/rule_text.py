"""The four faces of the dreidel, and what its letters stand for."""

from typing import NamedTuple

from tournament.core.game.faces import Face
from tournament.core.model.settings import Rules
from tournament.core.phrases import phrase, phrase_as, plural

_NAMES = {
    "nun": phrase_as("letter", "Nun"),
    "gimel": phrase_as("letter", "Gimel"),
    "hey": phrase_as("letter", "Hey"),
    "shin": phrase_as("letter", "Shin"),
    "peh": phrase_as("letter", "Peh"),
}
_YIDDISH = (
    # Translators: Yiddish for nun, “nothing”. Spell it your way, or write - to leave it out.
    phrase_as("Yiddish", "nisht"),
    # Translators: Yiddish for gimel, “all”. Spell it your way, or write - to leave it out.
    phrase_as("Yiddish", "gantz"),
    # Translators: Yiddish for hey, “half”. Spell it your way, or write - to leave it out.
    phrase_as("Yiddish", "halb"),
    # Translators: Yiddish for shin or peh, “put in”. Spell it your way, or write - to leave it out.
    phrase_as("Yiddish", "shtel"),
)


class FaceText(NamedTuple):
    letter: str
    name: str
    yiddish: str
    memory_aid: str
    effect: str
    key: str


class Motto(NamedTuple):
    hebrew: str
    explanation: str
    """Words between underscores are in italics."""


def face_name(rules: Rules, face: Face) -> str:
    return _NAMES[rules.letters if face is Face.SHIN else face.name.lower()]


def faces(rules: Rules) -> tuple[FaceText, ...]:
    """The four faces, in the order of `Face`."""
    fourth, key = ("פ", "P") if rules.letters == "peh" else ("ש", "S")
    names = (face_name(rules, face) for face in Face)
    columns = f"נגה{fourth}", names, _YIDDISH, _memory_aids(rules), _effects(rules), f"NGH{key}"
    return tuple(FaceText(*face) for face in zip(*columns, strict=True))


def motto(rules: Rules) -> Motto:
    """What the four letters stand for."""
    if rules.letters == "peh":
        # Translators: under the motto in Hebrew letters. Words between underscores are in italics.
        here = phrase("The letters stand for _Nes gadol haya po_: “A great miracle happened here”.")
        return Motto("נס גדול היה פה", here)
    # Translators: under the motto in Hebrew letters. Words between underscores are in italics.
    there = phrase("The letters stand for _Nes gadol haya sham_: “A great miracle happened there”.")
    return Motto("נס גדול היה שם", there)


def _memory_aids(rules: Rules) -> tuple[str, ...]:
    return (
        # Translators: a word of your own that ties nun to “nothing”, or - to leave it out.
        phrase_as("memory aid", "none"),
        # Translators: a word of your own that ties gimel to “take all”, or - to leave it out.
        phrase_as("memory aid", "gimme"),
        # Translators: a word of your own that ties hey to “half”, or - to leave it out.
        phrase_as("memory aid", "half"),
        # Translators: a memory aid for shin or peh, or - in every form to leave it out.
        plural("put in", "put in {count}", rules.shin),
    )


def _effects(rules: Rules) -> tuple[str, ...]:
    if rules.hey == "down":
        half = phrase("Take half the pot, rounded down")
    elif rules.hey_on_one == "leave":
        half = phrase("Take half the pot, rounded up; leave a last token")
    else:
        half = phrase("Take half the pot, rounded up")
    pay = plural("Put {count} token in the pot", "Put {count} tokens in the pot", rules.shin)
    return phrase("Do nothing"), phrase("Take the whole pot"), half, pay
