"""What a sheet's name, or a heading among the rows, says of the people under it."""

import re
from typing import NamedTuple

from tournament.roster.cells.markers import without_symbols
from tournament.roster.cells.statuses import exclusion_in, is_doubtful
from tournament.roster.skips import Exclusion
from tournament.spelling.grades import grade_of_class, grade_within, is_class_name, known_grade
from tournament.spelling.vocabulary import words


class Section(NamedTuple):
    class_name: str | None = None
    grade: str | None = None
    reason: Exclusion | None = None
    doubtful: bool = False


def heading_section(line: str) -> Section | None:
    """None unless the line is a heading, such as "Class 3A", "Grade 4" or "Teachers:"."""
    text = without_symbols(line)
    announced, text = text.endswith(":"), text.rstrip(": ")
    if len(text) > 60:
        return Section() if announced else None
    if reason := exclusion_in(text, whole=True):
        return Section(reason=reason)
    if words("cells", "doubtful").cover(text):
        return Section(doubtful=True)
    # A lone "3" is an empty place in a numbered list, and "Gan" may be somebody.
    if any(map(str.isalpha, text)) and (announced or len(text) > 5 or not text.isalpha()):
        if grade := known_grade(text):
            return Section(grade=grade)
        if is_class_name(text):
            return Section(class_name=text)
        classes, (first, _, rest) = words("grades", "class_words"), text.partition(" ")
        if announced or grade_of_class(text) or rest.isdigit():
            if classes.begin(text):
                return Section(class_name=rest or None)
            if classes.cover(rest):
                return Section(class_name=first)
        if _is_a_teachers_class(text) or (
            announced and words("grades", "teacher_words").begin(text)
        ):
            return Section(class_name=text, grade=grade_within(text))
    return Section() if announced or words("headers", "owners", "children").cover(text) else None


def _is_a_teachers_class(text: str) -> bool:
    """As "Mrs. Fox's class" and "Grade 3 - Mrs. Fox" are, and "Tova (Mrs. Fox's class)" is not."""
    teacher = words("grades", "teacher_words")
    if teacher.begin(text):
        return bool(grade_within(text)) or words("grades", "class_words").within(text)
    return teacher.within(text) and bool(known_grade(re.split(r" [-–] |[(/,:]", text)[0]))


def sheet_section(name: str | None, *, one_of_several: bool) -> Section:
    if not name:
        return Section()
    if reason := exclusion_in(name, whole=True):
        return Section(reason=reason)
    grade = None if name.isdigit() and not one_of_several else known_grade(name)
    if grade or grade_of_class(name) or words("grades", "class_words").begin(name):
        return Section(class_name=name, grade=grade)
    if is_doubtful(name):
        return Section(doubtful=True)
    unnamed = words("cells", "plain_sheet").within(name) or not any(map(str.isalpha, name))
    return Section(class_name=name if one_of_several and not unnamed else None)
