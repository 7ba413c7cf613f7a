"""Finding people by names that are not written exactly alike."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import combinations

from tournament.core.names import name_key, plain
from tournament.spelling.search import SHORTEST_WITH_A_TYPO, plain_words
from tournament.spelling.vocabulary import vocabulary

_MOST_WORDS = 6
_LONGEST_SHORT_NAME = 5
_VOWELS = re.compile("[aeiou]+")


class NameIndex:
    """Known names, to ask which of them a new name may be another spelling of."""

    def __init__(self, names: Iterable[str]) -> None:
        self._sounds = {name: _sounds(name) for name in names}
        self._by_sound: defaultdict[str, set[str]] = defaultdict(set)
        self._by_length: defaultdict[int, set[str]] = defaultdict(set)
        for name, sounds in self._sounds.items():
            self._by_length[len(sounds)].add(name)
            for sound in sounds:
                self._by_sound[sound].add(name)
        # Two words one slip apart are equal once each has lost at most one letter.
        self._by_stub: defaultdict[str, list[str]] = defaultdict(list)
        for sound in self._by_sound:
            for stub in _stubs(sound):
                self._by_stub[stub].append(sound)
        self._holders = cache(self._names_with_a_word_like)

    def near(self, name: str) -> list[str]:
        """Probably the same person, though `name_key` differs. The best comes first."""
        sounds = _sounds(name)
        holders = sorted(map(self._holders, sounds), key=len)
        candidates = set.intersection(*holders) if holders else set()
        for length in range(2, len(sounds)):  # Known names that lack a middle name.
            for some in combinations(holders, length):
                candidates |= some[0].intersection(self._by_length[length], *some[1:])
        distances = [
            (distance, other)
            for other in candidates
            if (distance := _distance(sounds, self._sounds[other])) is not None
        ]
        return [other for _, other in sorted(distances) if name_key(other) != name_key(name)]

    def _names_with_a_word_like(self, sound: str) -> set[str]:
        others = {other for stub in _stubs(sound) for other in self._by_stub.get(stub, ())}
        others.update(_forms().get(sound, ()))
        alike = (other for other in others if other == sound or _alike(sound, other))
        return set().union(*(self._by_sound.get(other, ()) for other in alike))


def may_be_siblings(one: str, other: str) -> bool:
    """Whether near names differ as two children's do: Daniel and Danielle, Michael and Michal."""
    ours, theirs = _sounds(one), _sounds(other)
    if not ours or not theirs or ours[0] in theirs:
        return False
    short, long = sorted((ours[0], theirs[0]), key=len)
    if short in _forms().get(long, ()):
        return False
    # A slip of the fingers swaps letters, drops one, or falls within a long name.
    if sorted(short) == sorted(long):
        return False
    dropped = SHORTEST_WITH_A_TYPO <= len(short) < len(long) and short.isascii()
    dropped = dropped and _VOWELS.sub("a", short) != _VOWELS.sub("a", long)
    return short[-1] != long[-1] or not (dropped or len(short) > _LONGEST_SHORT_NAME)


def is_given_name(word: str) -> bool:
    """Whether it is one of the few in names.toml."""
    return _sound(plain(word)) in _forms()


def _sounds(name: str) -> list[str]:
    return [_sound(word) for word in plain_words(name).split()[:_MOST_WORDS]]


@lru_cache(maxsize=16384)
def _sound(word: str) -> str:
    for pattern, sound in _spellings():
        if pattern.search(word):
            word = pattern.sub(sound, word)
    return word


@cache
def _spellings() -> list[tuple[re.Pattern[str], str]]:
    sounds = vocabulary(list[list[str]], "names", "sounds")
    return [(re.compile(pattern), sound) for pattern, sound in sounds]


@cache
def _forms() -> dict[str, set[str]]:
    forms = defaultdict(set)
    for group in vocabulary(list[str], "names", "forms"):
        sounds = [_sound(word) for word in plain(group).split()]
        for sound in sounds:
            forms[sound].update(sounds)
    return forms


def _stubs(word: str) -> list[str]:
    if len(word) < SHORTEST_WITH_A_TYPO or not word.isalpha():
        return [word]
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))]


def _alike(one: str, other: str) -> bool:
    if other in _forms().get(one, ()):
        return True
    short, long = (one, other) if len(one) <= len(other) else (other, one)
    # Brothers and sisters are often a letter apart: Dina and Rina, Noa and Noam, Ariel and Ariela.
    return (
        len(long) >= SHORTEST_WITH_A_TYPO
        and (short + long).isalpha()
        and (short[:1] == long[:1] or len(short) > 5)
        and not (long.startswith(short) and (len(short) < 4 or long[-1] in "aаה"))
        and _edit_distance()(short, long, score_cutoff=1) == 1
    )


@cache
def _edit_distance() -> Callable[..., int]:
    from rapidfuzz.distance import OSA  # slow to load, so not until two names are compared

    return OSA.distance


def _distance(one: list[str], other: list[str]) -> int | None:
    """None unless the shorter name's words are all in the longer, at most one of them altered."""
    short, long = sorted((one, other), key=len)
    if len(short) == 1 < len(long):
        return None
    spare, altered = list(long), []
    for word in short:
        if word in spare:
            spare.remove(word)
        else:
            altered.append(word)
    if len(altered) > 1 or (altered and not any(_alike(altered[0], word) for word in spare)):
        return None
    return 2 * len(altered) + len(long) - len(short)
