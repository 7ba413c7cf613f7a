"""The four faces of the dreidel, and what its letters stand for."""

from typing import NamedTuple

from tournament.core.game.engine import Face
from tournament.core.model.settings import Rules
from tournament.core.words import counted


class FaceText(NamedTuple):
    letter: str
    name: str
    yiddish: str
    memory_aid: str
    effect: str
    key: str


class Motto(NamedTuple):
    hebrew: str
    transliteration: str
    meaning: str


def face_name(rules: Rules, face: Face) -> str:
    return (rules.letters if face is Face.SHIN else face.name).capitalize()


def faces(rules: Rules) -> tuple[FaceText, ...]:
    """The four faces, in the order of `Face`."""
    if rules.hey == "down":
        half = "Take half the pot, rounded down"
    elif rules.hey_on_one == "leave":
        half = "Take half the pot, rounded up; leave a last token"
    else:
        half = "Take half the pot, rounded up"
    letter, key = ("פ", "P") if rules.letters == "peh" else ("ש", "S")
    pay = f"Put {counted(rules.shin, 'token')} in the pot"
    put_in = "put in" if rules.shin == 1 else f"put in {rules.shin:,}"
    return (
        FaceText("נ", "Nun", "nisht", "none", "Do nothing", "N"),
        FaceText("ג", "Gimel", "gantz", "gimme", "Take the whole pot", "G"),
        FaceText("ה", "Hey", "halb", "half", half, "H"),
        FaceText(letter, face_name(rules, Face.SHIN), "shtel", put_in, pay, key),
    )


def motto(rules: Rules) -> Motto:
    """What the four letters stand for."""
    if rules.letters == "peh":
        return Motto("נס גדול היה פה", "Nes gadol haya po", "A great miracle happened here")
    return Motto("נס גדול היה שם", "Nes gadol haya sham", "A great miracle happened there")
