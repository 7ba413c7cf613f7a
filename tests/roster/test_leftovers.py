import csv
import io
import random

import pytest

from tests.roster.helpers import write_xlsx
from tournament.core.errors import DreidelError
from tournament.roster.reader import read_file, read_text

NAMES = [
    "Tova Brill",
    "Gil Oren",
    "Noé Attal",
    "נועה לוי",
    "Лев Рубин",
    "Paz, Ana",
    "Ida & Max Roth",
]
ODD = ["Total: 12", "Teachers:", "Class 3A", "n/a", "Thanks!", "a@example.org", "17", "x" * 120, ""]
COLUMNS = {
    "Grade": ["3", "4th", "K", ""],
    "Class": ["3A", "4B", ""],
    "Status": ["Active", "Cancelled", ""],
    "Parent email": ["a@example.org", "b@example.org"],
}
LOOKALIKES = {
    "Dreidel buddy": ["Ruth Adler", "Ben Katz", "Lea Stern", "Dov Weiss", "Mia Gold", "Avi Tal"],
    "Cohort": ["3A", "4B", "5C"],
    "Stufe": ["3rd", "4th", "5th"],
}


def written(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def some_list(chance):
    """The rows of an untidy list, and the numbers of its headers."""
    columns = chance.sample(list(COLUMNS), chance.randint(0, 3))
    header = [chance.choice(["Name", "Student name", "שם התלמיד", "ФИО"]), *columns]
    rows = [[title] for title in chance.sample(["Party list", "Room 4"], chance.randint(0, 2))]
    rows += [header] if chance.random() < 0.7 else []
    for _ in range(chance.randint(2, 12)):
        row = [chance.choice(NAMES * 3 + ODD), *(chance.choice(COLUMNS[c]) for c in columns)]
        rows.append(chance.choices([row, row[:1], [], header], [20, 2, 2, 1])[0])
    return rows, {number for number, row in enumerate(rows, 1) if row == header}


def test_every_row_with_text_is_a_player_a_header_or_skipped():
    read = 0
    for seed in range(300):
        rows, headers = some_list(random.Random(seed))
        try:
            roster = read_text(written(rows))
        except DreidelError:
            continue
        read += 1
        with_text = {number for number, row in enumerate(rows, 1) if any(row)}
        reported = {each.row for each in (*roster.players, *roster.skipped)}
        assert with_text - headers <= reported <= with_text, seed
        assert all(skip.text and skip.reason for skip in roster.skipped), seed
    assert read > 250


def test_every_column_that_looks_wanted_is_read_or_warned_of():
    for seed in range(60):
        chance = random.Random(seed)
        columns = {"Name": NAMES[:5], "Grade": ["3", "4", "K"], "Class": ["3A", "4B", "5C"]}
        columns |= chance.sample(list(LOOKALIKES.items()), chance.randint(1, 3))
        headers = chance.sample(list(columns), len(columns))
        rows = zip(*(chance.sample(columns[header], 3) for header in headers), strict=True)
        roster = read_text(written([headers, *rows]))
        for column in roster.columns:
            assert column.role != "ignore" or column.header in " ".join(roster.warnings), seed


def test_a_column_left_out_on_purpose_needs_no_warning():
    assert read_text("Name,Grade\nGil Oren,3", roles={"grade": "ignore"}).warnings == ()


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("Gil Oren,3,hunter2,Cancelled", "Gil Oren · 3"),
        (",,hunter2,", "Password: …"),
        ("Total: 12,,,", "Total: 12"),
    ],
)
def test_a_skipped_row_shows_only_what_is_read(row, text):
    roster = read_text(f"Name,Grade,Password,Status\nTova Brill,4,x,Active\n{row}")
    assert [skip.text for skip in roster.skipped] == [text]


def test_titles_and_unread_sheets_are_listed(tmp_path):
    sheets = {"List": [["Party"], ["Name", "Grade"], ["Gil Oren", 3]], "Notes": [["Buy gelt!"]]}
    roster = read_file(write_xlsx(tmp_path / "list.xlsx", sheets))
    assert [(s.sheet, s.text) for s in roster.skipped] == [
        ("List", "Party"),
        ("Notes", "Buy gelt!"),
    ]
