"""A page's data, built once and made ready to send in each language that is asked for."""

import gzip
import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from tournament import languages
from tournament.core.errors import DreidelError
from tournament.languages.language import ENGLISH, Language

Json = dict[str, object]


class Snapshot(NamedTuple):
    body: bytes
    gzipped: bytes
    etag: str

    @classmethod
    def of(cls, state: Mapping[str, object]) -> "Snapshot":
        body = json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode()
        return cls(body, gzip.compress(body, 3), f'"{sha256(body).hexdigest()[:16]}"')


class Editions:
    def __init__(self, state: Mapping[str, object], usual_language: str) -> None:
        self._state, self._usual_language = dict(state), usual_language
        self._made: dict[str, Snapshot] = {}

    def in_language(self, asked: str | None) -> Snapshot:
        code = asked or self._usual_language
        if code not in self._made:
            language = readable(code)
            translated = language.translated(self._state)
            self._made[code] = Snapshot.of(translated | {"language": language.code})
        return self._made[code]


def readable(code: str) -> Language:
    """English stands in for a spoiled catalogue, since nobody in the room could mend it."""
    try:
        return languages.language(code)
    except DreidelError:
        return ENGLISH


def languages_on_offer() -> list[dict[str, str]]:
    """For a phone's switch. A file that is not named after a language is left out."""
    offered = []
    for code in languages.codes():
        with suppress(DreidelError):
            offered.append({"code": code, "name": languages.own_name(code)})
    return offered
