import csv
import io
import zipfile

import pytest
import xlsxwriter
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.roster.helpers import ods_row, write_ods, write_xls, write_xlsx
from tournament.core.errors import DreidelError
from tournament.core.names import tidy
from tournament.roster.reader import read_file

WESTERN = ["Chloé Amar", "Inés Núñez", "Jörg Weiß", "Noël D’Angelo", "Anaïs Sebbag", "René Ohayon"]
HEBREW = ["אביגיל שמש", "יונתן ברק", "הדס אלון", "עומר פרץ", "ליה גולן", "אורי חן"]
RUSSIAN = ["Софья Брик", "Лев Рубин", "Яна Шор", "Илья Эткин", "Фаина Кац", "Марк Юдин"]
WRITTEN_IN = {"cp1252": WESTERN, "mac-roman": WESTERN, "cp1255": HEBREW, "cp1251": RUSSIAN}
WRITTEN_IN |= {"cp862": HEBREW, "cp866": RUSSIAN}
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
WRITTEN_IN |= dict.fromkeys(UNICODE, WESTERN + HEBREW + RUSSIAN)
ONE_SHEET = {"Sheet1": [["Name"], ["Tova Brill"]]}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("lists") / "list.dat"


@seed(5786)
@settings(max_examples=120, deadline=None, database=None)
@given(
    data=st.data(),
    encoding=st.sampled_from(list(WRITTEN_IN)),
    separator=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_a_roster_reads_the_same_however_it_is_written(
    file, data, encoding, separator, quoting, line_end
):
    person = st.tuples(
        st.sampled_from(WRITTEN_IN[encoding]),
        st.sampled_from(["K", "3", "12"]),
        st.sampled_from(["4A", 'The "Lions"', "Oak; Elm, Ash"]),
    )
    people = data.draw(st.lists(person, min_size=1, max_size=5, unique_by=lambda row: row[0]))
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=line_end)
    writer.writerows([("Name", "Grade", "Class"), *people])
    file.write_bytes(text.getvalue().encode(encoding))
    assert [(p.name, p.grade, p.class_name) for p in read_file(file).players] == people


PIECES = [
    "Name",
    "Child 2",
    "Grade",
    "Family",
    "Status",
    "sep=",
    "Tova Brill",
    "ג'",
    "²",
    "<tr><td>",
]
PIECES += [*',;\t\n\r"() -:1\0', " and ", "Class 3A", "a@b.org", "First", "Last"]


@seed(5786)
@settings(max_examples=250, deadline=None, database=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode))
def test_any_bytes_are_read_or_refused(file, data):
    file.write_bytes(data)
    try:
        players = read_file(file).players
    except DreidelError:
        return
    assert all(player.name and player.name == tidy(player.name) for player in players)


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp1255", "cp1251", "cp862", "cp866"])
def test_one_name_is_enough_to_tell_the_encoding(file, encoding):
    for name in WRITTEN_IN[encoding]:
        file.write_bytes(name.encode(encoding))
        roster = read_file(file)
        assert (roster.players[0].name, roster.encoding) == (name, encoding)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp437", "Inés Núñez"), ("cp437", "Chloé Lévy"), ("cp850", "João Ávila")],
)
def test_accents_saved_for_dos_are_read(file, encoding, name):
    file.write_bytes(f"Name,Grade\n{name},3".encode(encoding))
    roster = read_file(file)
    assert (roster.players[0].name, roster.warnings) == (name, ())


def test_the_encoding_can_be_chosen(file):
    file.write_bytes("Name\nLev é".encode("cp1252"))
    assert read_file(file, encoding="cp1251").players[0].name == "Lev й"
    for wrong, cause in [("utf-8", "not written in"), ("klingon", "no enc"), ("hex", "no enc")]:
        with pytest.raises(DreidelError, match=cause):
            read_file(file, encoding=wrong)


def test_a_stray_byte_spoils_only_its_own_name(file):
    file.write_bytes("Name\nהדס אלון\n".encode() + b"Ren\xe9 Ohayon")
    roster = read_file(file)
    assert roster.players[0].name == "הדס אלון"
    assert "garbled" in roster.warnings[0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"%PDF-1.7\nName\nTova Brill", "PDF"),
        (lambda: b"\x89PNG\r\n", "picture"),
        (lambda: bytes(range(256)), "not a list"),
        (lambda: b"PK\x03\x04 cut short", "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (lambda: b"x" * 21_000_000, "20 MB"),
        (lambda: b"Name\n" + b"Tova Brill\n" * 20_001, "20,000 rows"),
        (lambda: b"Name" + b",Note" * 200 + b"\nTova Brill", "200 columns"),
    ],
)
def test_a_refusal_names_its_cause(file, make, cause):
    file.write_bytes(make())
    with pytest.raises(DreidelError, match=cause):
        read_file(file)


def test_a_folder_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(DreidelError, match="is a folder"):
        read_file(tmp_path)
    with pytest.raises(DreidelError, match="no file"):
        read_file(tmp_path / "gone.csv")


@pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])
def test_every_sheet_of_a_workbook_is_read(file, write):
    header = ["Name", "Grade"]
    sheets = {
        "Read me": [["Hand in by Monday"]],
        "Cedar": [["Our class"], [], header, ["Tova Brill", 3]],
        "4B": [header, ["הדס אלון", 4]],
        "Staff": [header, ["Ann Fox", 4]],
    }
    roster = read_file(write(file, sheets))
    assert [(p.name, p.grade, p.class_name, p.row, p.sheet) for p in roster.players] == [
        ("Tova Brill", "3", "Cedar", 4, "Cedar"),
        ("הדס אלון", "4", "4B", 2, "4B"),
    ]
    assert [skipped.sheet for skipped in roster.skipped] == ["Read me", "Cedar", "Staff"]
    assert "Read me" in roster.warnings[0]
    assert roster.encoding is None


def test_a_sheet_of_everyone_does_not_double_the_classes(file):
    rows = [["Name"], ["Tova Brill"]]
    (player,) = read_file(write_xlsx(file, {"All": rows, "3A": rows})).players
    assert player.class_name == "3A"


def test_merged_cells_fill_down_and_hidden_sheets_are_left(file):
    with xlsxwriter.Workbook(file) as book:
        sheet, hidden = book.add_worksheet(), book.add_worksheet("Old")
        sheet.write_column("A1", ["Name", "Tova Brill", "Gil Oren"])
        sheet.write("B1", "Class")
        sheet.merge_range("B2:B3", "3A")
        hidden.write_column("A1", ["Name", "Lior Paz"])
        hidden.hide()
    roster = read_file(file)
    assert [player.class_name for player in roster.players] == ["3A", "3A"]
    assert "hidden" in roster.warnings[0]


@pytest.mark.parametrize("cell", ["B900000", "XFD2"])
def test_a_far_off_cell_is_named(file, cell):
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["Name", "Tova Brill"])
        sheet.write(cell, "x")
    with pytest.raises(DreidelError, match=cell):
        read_file(file)


def test_empty_ods_rows_count_only_above_a_filled_one(file):
    gap = (
        '<table:table-row table:number-rows-repeated="900000"><table:table-cell/></table:table-row>'
    )
    assert len(read_file(write_ods(file, ONE_SHEET, gap)).players) == 1
    with pytest.raises(DreidelError, match="20,000 rows"):
        read_file(write_ods(file, ONE_SHEET, gap + ods_row(["x"])))


def test_a_workbook_that_unpacks_too_far_is_refused(file):
    with (
        zipfile.ZipFile(write_xlsx(file, ONE_SHEET), "a", zipfile.ZIP_DEFLATED, True, 1) as archive,
        archive.open("xl/padding.xml", "w") as padding,
    ):
        padding.writelines([bytes(2**20)] * 101)
    with pytest.raises(DreidelError, match="100 MB"):
        read_file(file)


def test_a_word_document_is_refused(file):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    with pytest.raises(DreidelError, match="Word"):
        read_file(file)


def test_an_old_workbook_cut_short_is_refused(file):
    file.write_bytes(write_xls(file, ONE_SHEET).read_bytes()[:700])
    with pytest.raises(DreidelError, match="damaged"):
        read_file(file)
