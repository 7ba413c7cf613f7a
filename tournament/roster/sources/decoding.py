"""Turning a file's bytes into text."""

import codecs
import re
from typing import TypedDict

from tournament.roster.doubts import Doubts, ListDoubt
from tournament.roster.model import ENCODINGS, UnreadableError
from tournament.spelling.vocabulary import vocabulary, words

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE = 200_000
_CLOSE_CALL = 0.9


class _Looks(TypedDict):
    """How a word looks in an old encoding, as encodings.toml explains."""

    also: list[str]
    shape: str
    common: str
    latin: bool


def decode(data: bytes, encoding: str | None, doubts: Doubts) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    if encoding:
        return _decode_as_told(data, encoding), encoding
    if encoding := _unicode_encoding(data):
        return _text(data, encoding, "replace"), encoding
    scores = _scores(data)
    best, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    text = _text(data, best, "replace")
    close = (other for other in others if scores[other] >= scores[best] * _CLOSE_CALL)
    if rival := next((other for other in close if _text(data, other, "replace") != text), None):
        doubts.add(ListDoubt.ENCODING, ENCODINGS[best], ENCODINGS[rival])
    return text, best


def _decode_as_told(data: bytes, encoding: str) -> str:
    try:
        return _text(data, encoding, "strict")
    except UnicodeError:
        raise UnreadableError(
            f"The file is not written in {ENCODINGS.get(encoding, encoding)}. "
            "Choose another encoding, or let it be detected."
        ) from None
    except (LookupError, ValueError):
        raise UnreadableError(
            f"There is no encoding called “{encoding}”. Use one of {', '.join(ENCODINGS)}."
        ) from None


def _text(data: bytes, encoding: str, errors: str) -> str:
    if encoding == "utf-16" and not data.startswith(tuple(_MARKS)):
        big_endian = data[:_SAMPLE:2].count(0) > data[1:_SAMPLE:2].count(0)
        encoding = "utf-16-be" if big_endian else "utf-16-le"
    return data.decode(encoding, errors).removeprefix("\ufeff")


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16 every other byte is 0 for Latin, 4 for Cyrillic and 5 for Hebrew letters.
    for half in (data[:_SAMPLE:2], data[1:_SAMPLE:2]):
        if sum(map(half.count, (0, 4, 5))) > len(half) * 0.7:
            return "utf-16"
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    # A few stray bytes do not turn UTF-8 into one of the old encodings.
    return "utf-8" if sound >= broken * 2 else None


def _scores(data: bytes) -> dict[str, float]:
    """How much the words outside ASCII look like names in each old encoding."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 50, 0) if first else 0
    runs = re.findall(rb"[A-Za-z\x80-\xff]{1,60}", data[start : start + _SAMPLE])
    sample = b" ".join([run for run in dict.fromkeys(runs) if not run.isascii()][:500])
    return {
        encoding: sum(
            _score(word.strip("“”‘«»„•–—…·°º"), looks)
            for word in re.split(r"[\s־]", sample.decode(encoding, "replace"))
        )
        for usual, looks in vocabulary(dict[str, _Looks], "encodings").items()
        for encoding in (usual, *looks["also"])
    }


def _score(word: str, looks: _Looks) -> float:
    foreign = sum(not letter.isascii() for letter in word)
    all_accents = looks["latin"] and foreign > len(word) * 0.67
    if all_accents or not re.fullmatch(looks["shape"], word):
        return -foreign
    if not looks["latin"] and any(
        words("headers", "fields", field).cover(word) for field in ("name", "surname")
    ):
        return foreign * 4
    score = foreign + len(re.findall(looks["common"], word)) / 2
    # Hebrew read as Cyrillic comes out all in one case, as few names are written.
    return score * 0.7 if word.islower() or word.isupper() else score
