"""Two languages that nobody speaks, made from the phrases in the source.

Each has longer words than English and no plain Latin letter, so whatever is still in English, or
is cut off, stands out. They borrow real codes for the sake of Babel's dates, and
alphabets that our own fonts have.

python -m tests.languages.made_up FOLDER   writes them, for DREIDEL_LANGUAGES
"""

import re
import sys
from pathlib import Path
from string import ascii_lowercase

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tournament.languages.catalogue import forms_of
from tournament.languages.upkeep import template

LONG, MIRRORED = "bg", "yi"
_LETTERS = {LONG: "абцдефгхийклмнопярстувшжыз", MIRRORED: "אבכדעפגהיזקלמנופקרסטושצחתז"}


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    phrases = [entry for entry in template() if entry.id]
    for code, letters in _LETTERS.items():
        catalogue = Catalog(code, fuzzy=False)
        for entry in phrases:
            forms = tuple(_disguised(form, letters) for form in forms_of(entry.id))
            catalogue.add(entry.id, forms if forms[1:] else forms[0], context=entry.context)
        with (folder / f"{code}.po").open("wb") as target:
            write_po(target, catalogue)


def english_in(text: str, typed: str = "") -> set[str]:
    """The words in Latin letters, but for those that the user typed."""
    return set(_WORD.findall(text)) - set(_WORD.findall(typed))


_WORD = re.compile("[A-Za-z]+")


def _disguised(text: str, letters: str) -> str:
    swapped = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), letters + letters.upper())

    def longer(found: re.Match) -> str:
        word = found[0]
        return (
            word if word[0] == "{" else (word + word[: len(word) // 3].lower()).translate(swapped)
        )

    return re.sub(r"\{\w+\}|[A-Za-z]+", longer, text)


if __name__ == "__main__":
    write(Path(sys.argv[1]))
