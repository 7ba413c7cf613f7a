"""The dreidel's four faces, and spins as people type them."""

from enum import Enum

from tournament.core.errors import DreidelError


class Face(Enum):
    """A side of the dreidel. Peh counts as `SHIN`."""

    NUN = "N"
    GIMEL = "G"
    HEY = "H"
    SHIN = "S"


_SPELLINGS = {Face.NUN: "Nnנן", Face.GIMEL: "Ggג", Face.HEY: "Hhה", Face.SHIN: "SsPpשפף"}
_FACE_OF = {letter: face for face, letters in _SPELLINGS.items() for letter in letters}


def parse_spins(text: str) -> list[Face]:
    """Read faces such as "GNHS", "g, n, p" or "גנהש"."""
    faces: list[Face] = []
    for letter in text:
        if letter in _FACE_OF:
            faces.append(_FACE_OF[letter])
        elif not _is_filler(letter):
            shown = letter if letter.isprintable() else ascii(letter).strip("'")
            raise DreidelError(
                f"Spin {len(faces) + 1} is “{shown}”, which is not on a dreidel. "
                "Use N, G, H and S or P, or the Hebrew letters.",
                field="spins",
            )
    return faces


def _is_filler(letter: str) -> bool:
    """Separators, and the points and direction marks that come with pasted Hebrew."""
    pointing = "\u05b0" <= letter <= "\u05c7"
    return letter == "," or letter.isspace() or pointing or letter in "\u200e\u200f"
