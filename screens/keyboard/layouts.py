"""A key is known by its place, so that it works on a Hebrew or Russian layout too."""

from textual import events

_ENGLISH = "qwertyuiopasdfghjklzxcvbnm"
_RUSSIAN = "йцукенгшщзфывапролдячсмить"
_HEBREW = "/'קראטוןםפשדגכעיחלךזסבהנמצ"
_PLACES = {
    **dict(zip(_RUSSIAN, _ENGLISH, strict=True)),
    **dict(zip(_HEBREW, _ENGLISH, strict=True)),
    "\N{HEBREW PUNCTUATION GERESH}": "w",  # on a Mac
}
_HEBREW_MARKS = {"slash": "q", "apostrophe": "w"}


def by_place(event: events.Key) -> str:
    """The key's name on an English layout, in lower case."""
    return _PLACES.get((event.character or "").lower(), event.key.lower())


def in_any_layout(letter: str) -> str:
    """For a `Binding`: whatever this letter's key may type."""
    typed = letter + "".join(other for other, place in _PLACES.items() if place == letter)
    return ",".join(dict.fromkeys(typed + typed.upper()))


class Layout:
    """The layout in use, as far as the latest letter shows it."""

    def __init__(self) -> None:
        self._hebrew = False

    def read(self, event: events.Key) -> events.Key:
        """Ctrl and a letter, as on an English layout. Any other key is left to be typed."""
        modifiers, _, name = event.key.rpartition("+")
        if len(name) == 1 and name.isalpha():
            self._hebrew = name in _HEBREW
        # Hebrew has marks in two letters' places. On an English layout, Ctrl+/ must not quit.
        letter = _PLACES.get(name.lower()) or (self._hebrew and _HEBREW_MARKS.get(name))
        return events.Key(f"{modifiers}+{letter}", None) if letter and modifiers else event
