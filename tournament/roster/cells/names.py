"""Reading the one or more people written in a cell or on a line."""

import re
from dataclasses import dataclass, replace
from functools import cache

from tournament.core.names import plain, tidy
from tournament.roster.cells.headings import NAME_FIELDS, read_heading
from tournament.roster.cells.households import household_in
from tournament.roster.cells.markers import CROSS, PRIVATE, split_marker, without_symbols
from tournament.roster.cells.name_checks import looks_like_name
from tournament.roster.cells.statuses import exclusion_in, is_doubtful
from tournament.roster.skips import Exclusion
from tournament.spelling.grades import grade_of_class, is_class_name, known_grade, read_age
from tournament.spelling.similar_names import is_given_name
from tournament.spelling.vocabulary import vocabulary, words

_BRACKET, _DASH = "\x01", "\x02"
_IN_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]+)[)\]]")
_ALPHABETS = ("[A-Za-z]", "[א-ת]", "[А-я]")


@dataclass
class WrittenName:
    """A name, and what was written beside it."""

    name: str
    surname: str = ""
    suffix: str = ""
    grade: str | None = None
    class_name: str | None = None
    age: int | None = None
    reason: Exclusion | None = None
    lost_note: bool = False


@dataclass(frozen=True)
class CellStyle:
    """What the column leads one to expect of a cell."""

    several: bool = False
    """Commas part people."""
    given: bool = False
    """The surname is in another column."""
    surname_first: bool = False
    chatty: bool = False
    """Whatever is not a name is a remark."""
    number: str | None = None
    """What a bare number beside a name is: "grade" or "age"."""


def split_names(text: str) -> list[str]:
    return [person.name for person in read_people(text, CellStyle())]


def read_people(cell: str, style: CellStyle) -> list[WrittenName]:
    text = "\n".join(_cleared(line, style) for line in cell.splitlines()).strip(",; \n")
    struck = (style.chatty and text.startswith("~") and text.endswith("~")) or CROSS.search(text)
    if style.chatty:
        text = without_symbols(text.strip("~"))
    people, joints = _people(text, style)
    if under_a_surname := _of_household(text, style) or _turned_round(people, joints, style):
        people = under_a_surname
    elif len(people) > 1:
        if not (style.several or all(looks_like_name(person.name) for person in people)):
            return [WrittenName(tidy(text))]
        _share_surname(people)
    for person in people:
        person.name = tidy(person.name + person.suffix)
        person.reason = Exclusion.CANCELLED if struck else person.reason or _in_memory(person.name)
    return [person for person in people if person.name]


def _cleared(line: str, style: CellStyle) -> str:
    """The line without its number, ticks and contact details, and with its notes set off."""
    marker, text = split_marker(tidy(line))
    text = tidy(_unlabelled(PRIVATE.sub("", text))).rstrip("✓✔✅\ufe0f -–")
    text = in_one_alphabet(text)
    if marker.isdigit():  # A numbered line is a name, whatever follows.
        text = re.sub(r": | (?=[x×]\d$)|(?=\?+$)", " - ", text.rstrip("!"), count=1)
    if style.number:
        text = re.sub(r"(?<=[^\W\d]{3})[-:] ?(?=\d)", " - ", text)
    return text if style.chatty else text.strip("*")


def in_one_alphabet(name: str) -> str:
    """Without the brackets that give the name again in another: Miriam (מרים) Adler."""
    return _IN_BRACKETS.sub(lambda aside: "" if _is_other_form(aside) else aside[0], name)


def _is_other_form(aside: re.Match[str]) -> bool:
    name, form = aside.string[: aside.start()], aside[1]
    return (
        bool(name)
        and not any(re.search(letter, name) and re.search(letter, form) for letter in _ALPHABETS)
        and looks_like_name(form)
        and not (_is_detail(form) or known_grade(form) or is_doubtful(form))
        and not exclusion_in(form, whole=True)
    )


def _unlabelled(line: str) -> str:
    """Jotform writes a child as "First Name: Tova, Last Name: Brill, Grade: 3"."""
    pairs = [part.partition(": ") for part in line.split(", ")] if ": " in line else []
    if not pairs or not read_heading(pairs[0][0]).recognised:
        return line
    answers = [(read_heading(label), value) for label, _, value in pairs]
    ours = [(heading.field, value) for heading, value in answers if not heading.about_an_adult]
    name = " ".join(value for field, value in ours if field in NAME_FIELDS)
    notes = (f" ({field} {value})" for field, value in ours if field in ("grade", "age"))
    return name + "".join(notes) if name else line


@cache
def _joint(style: CellStyle) -> str:
    spoken = vocabulary(list[str], "cells", "and")
    if style.several:
        spoken = [*spoken, *vocabulary(list[str], "cells", "and_in_lists")]
    joint = rf"[\n,;&+{_BRACKET}{_DASH}{'/' if style.several else ''}]| (?:{'|'.join(spoken)}) "
    if style.several or style.chatty:  # A last word with the prefix is more likely a surname.
        not_last = "" if style.given else r"(?=\S+ [^\W\d])"
        joint += f"| {vocabulary(str, 'cells', 'and_prefix')}{not_last}"
    return joint


def _people(text: str, style: CellStyle) -> tuple[list[WrittenName], list[str]]:
    """Each name with its notes, and what stood between the names."""
    joint = _joint(style)
    text = re.sub(" [-–—] ", _DASH, text)
    if "(" in text:  # Brackets inside a name stay: Sam (Shmuel) Levi.
        closing = rf"\(([^()]*)\)(?=\s*(?:$|\(|{joint}))"
        text = re.sub(closing, lambda note: _BRACKET + re.sub(joint, _BRACKET, note[1]), text)
    parts = re.split(f"({joint})", text)
    people: list[WrittenName] = []
    joints: list[str] = []
    for before, part in zip(["", *parts[1::2]], map(str.strip, parts[::2]), strict=True):
        if part and not (people and _taken_as_note(people[-1], before, part, style)):
            if people:
                joints.append(before)
            people.append(_with_closing_note(part, style))
    return people, joints


def _taken_as_note(person: WrittenName, before: str, part: str, style: CellStyle) -> bool:
    aside, listing = before in (_BRACKET, _DASH), style.chatty or style.several
    whole = " " in person.name and not style.surname_first
    if words("cells", "suffix").cover(part):
        person.suffix = f" ({part})" if before == _BRACKET else f", {part}"
    elif aside and (reason := exclusion_in(part, whole=True)):
        person.reason = reason
    elif (aside or _is_detail(part) or part == "K") and _noted(person, part, style):
        pass
    elif before == _DASH and not (listing or _is_remark(part, person)):
        person.name += f" - {part}"
    elif aside or ((listing or whole) and _is_remark(part, person)):
        person.lost_note = True
    else:
        return False
    return True


def _is_remark(part: str, person: WrittenName) -> bool:
    return not looks_like_name(part) or (part.islower() and not person.name.islower())


def _is_detail(text: str) -> bool:
    return any(map(str.isdigit, text)) or any(
        words("grades", kind).within(text) for kind in ("grade_words", "class_words")
    )


def _noted(person: WrittenName, note: str, style: CellStyle) -> bool:
    """Keeps the note if it is a grade, a class or an age."""
    number = style.number if note.isdigit() else None
    if (number == "grade" or not note.isdigit()) and (grade := known_grade(note)):
        person.grade = grade
    elif (number == "age" or not note.isdigit()) and (age := read_age(note)):
        person.age = age
    elif is_class_name(note) or grade_of_class(note):
        person.class_name = note
    else:
        return False
    return True


def _with_closing_note(part: str, style: CellStyle) -> WrittenName:
    """Finds the grade in "Eli Stern 2nd grade", which has no comma to mark it."""
    person, parts = WrittenName(part), part.split()
    if (style.chatty or style.number) and len(parts) > 1:
        for cut in range(max(len(parts) - 3, 1), len(parts)):
            note = " ".join(parts[cut:])
            if _is_detail(note) and _noted(person, note, style):
                person.name = " ".join(parts[:cut])
                break
    return person


def _of_household(text: str, style: CellStyle) -> list[WrittenName]:
    if style.given or not (household := household_in(text)):
        return []
    members = _given_names(household.members, style)
    named = all(looks_like_name(each.name) and not each.name.islower() for each in members)
    likely = len(members) > 1 and not is_given_name(household.surname)
    if not (named and (household.certain or likely)):
        return []
    return [_with_surname(member, household.surname) for member in members]


def _given_names(text: str, style: CellStyle) -> list[WrittenName]:
    return _people(text, replace(style, several=True, given=True))[0]


def _turned_round(
    parts: list[WrittenName], joints: list[str], style: CellStyle
) -> list[WrittenName]:
    """The people of "Stern, Eli" or "Stern, Eli & Maya; Gold, Ari". Empty if not so written."""
    if joints[:1] != [","] or not _surname_leads(parts, joints, style):
        return []
    people: list[WrittenName] = []
    for before, part, after in zip(["", *joints], parts, [*joints, ""], strict=True):
        if after == "," and before != ",":
            surname = part
        else:
            for given in _given_names(part.name, style):
                person = replace(part, name=given.name, suffix=part.suffix or surname.suffix)
                people.append(_with_surname(person, surname.name))
    return people


def _surname_leads(parts: list[WrittenName], joints: list[str], style: CellStyle) -> bool:
    """Where the column does not say, only the lengths of the parts can."""
    lengths = [len(plain(part.name).split()) for part in parts]
    if len(parts) > 2 and max(lengths[:-1]) == 1 < lengths[-1] and joints[-1] != ",":
        return False  # Eli, Maya and Noa Stern
    if style.several or style.surname_first:
        return style.surname_first
    if len(parts) == 2:
        return min(lengths) < 2
    named = all(looks_like_name(part.name) for part in parts) and not is_given_name(parts[0].name)
    return named and not style.given and max(lengths[1:]) == 1 and joints[1] != ","


def _with_surname(person: WrittenName, surname: str) -> WrittenName:
    name = f"{person.name.removesuffix(f' {surname}')} {surname}"
    return replace(person, name=name, surname=surname)


def _share_surname(people: list[WrittenName]) -> None:
    """As in "Eli and Maya Stern"."""
    _, _, surname = people[-1].name.partition(" ")
    if surname and not any(" " in person.name for person in people[:-1]):
        for person in people[:-1]:
            person.name, person.surname = f"{person.name} {surname}", surname


def _in_memory(name: str) -> Exclusion | None:
    last = name.rpartition(" ")[2]
    return exclusion_in(last, whole=True) if re.search('["״”]', last) else None
