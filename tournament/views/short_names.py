"""Finding a name's surname, and hiding it. Where it is unclear which word it is, less is shown."""

import re
import unicodedata
from collections.abc import Iterable

from tournament.core.model import Member
from tournament.core.names import FORGOTTEN, name_key, plain

_TITLES = re.compile(
    "mr|mrs|ms|miss|mx|dr|doctor|prof|professor|rabbi|rav|reb|rebbetzin|rabbanit|cantor|hazzan|"
    "morah?|moreh|coach|sir|rev|mme|mlle|herr|frau|sra|the|family|team|uncle|aunt|auntie|grandma|"
    "grandpa|bubbe|bubbie|zayde|zeide|saba|savta|הרב|רב|רבי|ר|הרבנית|מר|גב|גברת|דר|פרופ|המורה|"
    "משפחת|סבא|סבתא|семья"
)
_SUFFIXES = re.compile("jn?r|junior|sn?r|senior|ii|iii|iv|md|phd|dds|esq|zl|זל|שליטא")
_PARTICLES = re.compile("van|von|der?|den|del|della|di|da|du|dos|la|le|al|el|ben|bat|bar|ibn|bin")
_FAMILY_WORDS = re.compile("family|families|household|משפחת|משפחה|семья")
_PATRONYMIC = re.compile(r"\w+(ович|евич|ьич|овна|евна|ична)")
# Chinese, Japanese and Korean: the surname leads, unspaced, and may be a single character.
_EAST_ASIAN = re.compile(
    "([\u3005\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff]+)"
)
_DOTS = "·・•"
_WORD = re.compile(rf"[^\s,;،、./\\_@+&|:()\[\]{_DOTS}]+")
_NOTHING_SAFE = "…"


def shortened(name: str, family: str | None = None) -> str:
    """Miriam Adler as "Miriam A."."""
    if name == FORGOTTEN:
        return name
    words = _given_name_first(name)
    if not words:
        return _NOTHING_SAFE
    if _EAST_ASIAN.match(words[0]) and not set(name) & set(_DOTS):
        return _east_asian_given_name(words)
    if len(words) > 1 and _is(_FAMILY_WORDS, words[-1]):
        return _joined(words[0] if _is(_TITLES, words[0]) else "", _initial(words[-2]))
    first, *rest = words
    if rest and _is(_TITLES, first):  # What follows a title may be all surname.
        return _joined(first, _initial(rest[-1]))
    if len(words) == 3 and _is(_PATRONYMIC, words[-1]):
        return _joined(rest[0], _initial(first))
    unclear = len(first) == 1 or _may_be_the_surname(first, rest, family)
    return _joined(_initial(first) if unclear else first, _initial(rest[-1]) if rest else "")


def surname(name: str) -> str:
    """The word to file a name under: Anna van der Berg Jr. under Berg."""
    words = _given_name_first(name)
    if not words:
        return name
    first, *rest = words
    if rest and _is(_FAMILY_WORDS, rest[-1]):
        return words[-2]
    with_patronymic = len(words) == 3 and _is(_PATRONYMIC, words[-1])
    leads = _EAST_ASIAN.match(first) and not set(name) & set(_DOTS)
    return first if leads or with_patronymic or _in_capitals(first, rest) else words[-1]


def without_surnames(team_name: str, members: Iterable[Member]) -> str | None:
    """Team Adler as "Team A.". None where an initial would say as much as the name."""
    secrets = {secret for member in members for secret in _secrets(member)}

    def tells(word: str) -> bool:
        # Longer names are found inside "Adlers" too; Oz must not be found in "Dozen".
        return any(
            secret in name_key(word)
            if len(secret) > 2 or _EAST_ASIAN.match(secret)
            else {secret, f"{secret}s"} & set(plain(word).split())
            for secret in secrets
        )

    if not all(_initial(word) for word in _WORD.findall(team_name) if tells(word)):
        return None
    return _WORD.sub(lambda word: _initial(word[0]) if tells(word[0]) else word[0], team_name)


def _given_name_first(name: str) -> list[str]:
    """Without notes in brackets or suffixes, and with "Cohen, David" turned round."""
    bare = re.sub(r"[(\[].*?[)\]]|@.*", " ", unicodedata.normalize("NFKC", name))
    bare = re.sub(r"(?i)\b(ph|m)\.d\b", r"\1d", bare)
    parts = [_words(part) for part in re.split("[,;،、]", bare)]
    for index, words in enumerate(parts):
        while len(words) > (index == 0) and _is(_SUFFIXES, words[-1]):
            words.pop()
    surname, *given = [words for words in parts if words] or [[]]
    if given and len(surname) > 1 and not _is(_PARTICLES, surname[0]):
        # "García López, Ana" looks just like "Ana García, López".
        return [given[0][0][0], surname[0]]
    if given and _EAST_ASIAN.match(surname[0]):
        return [*surname, *given[0]]
    return [*given[0], *surname] if given else surname


def _words(text: str) -> list[str]:
    words = [w for w in _WORD.findall(_EAST_ASIAN.sub(r" \1 ", text)) if _is_a_word(w)]
    if len(words) == 1:  # As in "DavidCohen", but not "DeShawn".
        return re.split("(?<=[a-z]{2})(?=[A-Z])", words[0])
    return words


def _is_a_word(text: str) -> bool:
    return not text[0].isdigit() and any(letter.isalpha() for letter in text)


def _east_asian_given_name(words: list[str]) -> str:
    if words[1:]:
        return words[1] if len(words) == 2 else _initial(words[1]) or words[1]
    return words[0][1:][-2:] or _NOTHING_SAFE


def _in_capitals(first: str, rest: list[str]) -> bool:
    """As in "COHEN David"."""
    return len(first) > 2 and first.isupper() and not all(map(str.isupper, rest))


def _may_be_the_surname(first: str, rest: list[str], family: str | None) -> bool:
    particle = bool(rest) and first.islower() and _is(_PARTICLES, first)
    families = set(plain(family or "").split())
    ends_otherwise = not rest or families.isdisjoint(plain(rest[-1]).split())
    in_family = ends_otherwise and not families.isdisjoint(plain(first).split())
    return _in_capitals(first, rest) or particle or in_family


def _secrets(member: Member) -> set[str]:
    """The words of a name and family that the short name leaves out."""
    shown = shortened(member.name, member.family)
    hidden = member.name.removesuffix(shown) if _EAST_ASIAN.match(shown) else member.name
    public = {form for word in plain(shown).split() for form in (word, f"{word}s")}
    words = _WORD.findall(plain(f"{hidden} {member.family or ''}"))
    common = (_TITLES, _SUFFIXES, _FAMILY_WORDS)
    return {
        word
        for word in words
        if _is_a_word(word)
        and word not in public
        and not any(kind.fullmatch(word) for kind in common)
    }


def _initial(word: str) -> str:
    letter = next((letter for letter in word if letter.isalpha()), "")
    return f"{letter.upper()}." if letter and not _EAST_ASIAN.match(letter) else ""


def _is(kind: re.Pattern[str], word: str) -> bool:
    return bool(kind.fullmatch(name_key(word)))


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts)) or _NOTHING_SAFE
