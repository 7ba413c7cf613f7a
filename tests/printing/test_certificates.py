import re
import struct
import zlib

import pytest
from pypdf import PdfReader

from tests import evening
from tests.printing.events import NOW, finish, play, pupils, seat, staged
from tournament.core.errors import DreidelError
from tournament.core.scoring import Result
from tournament.printing.documents import compose
from tournament.service.files import undo
from tournament.service.files.paper import Order, print_document
from tournament.service.people import champions
from tournament.service.play import results
from tournament.service.setup import logos, tournaments
from tournament.service.setup.settings import change_settings
from tournament.views.class_honours import class_honours


def png():
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0\0")) + chunk(b"IEND", b"")
    )


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{inside}</svg>'.encode()


def test_they_come_by_class_with_each_class_champion_on_top():
    with staged(pupils(18, class_size=6), heats=1, qualifiers=2) as work:
        event = finish(work)
    sheets, _ = compose(event, Order("certificates", "all"))
    lines = [sheet["award"]["class_line"] for sheet in sheets]
    assert [line[-2:] for line in lines] == ["1A"] * 6 + ["1B"] * 6 + ["2A"] * 6
    winners = {class_.champions[0].name for class_ in class_honours(event.general)}
    honoured = [
        index
        for index, sheet in enumerate(sheets)
        if sheet["title"] == "Class Champion" or lines[index].startswith("champion of")
    ]
    assert honoured == [0, 6, 12]
    assert {sheets[index]["award"]["name"] for index in honoured} == winners
    assert compose(event, Order("certificates", "all", class_name="1b"))[0] == sheets[6:12]


def test_a_class_champion_is_known_once_the_class_has_played_every_heat(pages):
    order = Order("certificates", "class-champions")
    with staged(pupils(12, class_size=6), heats_by="class", qualifiers=2) as work:
        seat(work)
        with pytest.raises(DreidelError, match="all of a class's heats"):
            compose(play(work), order)
        for _, _, table in list(seat(work).tables()):
            if table.class_name == "1B" and not table.recorded:
                results.record(work, table, Result((60, 0, 0, 0, 0, 0)))
        (page,) = pages(work.event, order)
    assert re.search("Class Champion.*of class 1B", page)


@pytest.mark.parametrize(
    ("name", "line"),
    [("K-1", "of class K-1"), ("ד׳2", "of class \u2068ד׳2\u2069"), ("Oak", "of Oak")],
)
def test_a_class_known_by_a_letter_and_a_figure_is_called_a_class(name, line):
    with staged([one._replace(class_name=name) for one in pupils(3)], heats=0) as work:
        sheets, _ = compose(finish(work), Order("certificates"))
    assert {sheet["award"]["class_line"] for sheet in sheets} == {line}


def test_wording_and_signer_stay_text_and_can_be_set_after_the_crowning(pages):
    with staged(pupils(3), heats=0) as work:
        finish(work)
        change_settings(work, {"wording": "#strong[Well] *spun* $1", "signer": "Dr McKay"})
        (page,) = pages(work.event, Order("certificates", "champion"))
    assert "#strong[Well] *spun* $1" in page
    assert "Dr McKay" in page
    assert not re.search("Organiser|Printed", page)


def test_the_logo_is_printed_undone_and_carried_to_next_year(file, tmp_path):
    def printed():
        event = file.event()
        logo = logos.for_document(file, event, "certificates")
        done = print_document(event, Order("certificates", "blank"), tmp_path / "a.pdf", NOW, logo)
        return len(PdfReader(done.path).pages[0].images)

    evening.begin(file, 3, heats=0, signer="Dr McKay")
    evening.play_out(file)
    (tmp_path / "crest.txt").write_bytes(png())
    logos.choose(file, logos.read(tmp_path / "crest.txt"))
    logos.remove(file)
    assert printed() == 0
    undo.undo(file)
    tournaments.start(file, "Next year", like=file.event().id)
    assert (printed(), file.event().general.settings.signer) == (1, "Dr McKay")


def test_the_file_keeps_only_logos_that_undo_can_reach(file):
    evening.begin(file)
    ids = []
    for content in (b"first", b"undone", b"third", b"fourth"):
        logos.choose(file, logos.Logo(content))
        ids.append(file.event().logo_id)
        if content == b"undone":
            undo.undo(file)
    with file.reading() as stored:
        assert [stored.logos.content(i) for i in ids] == [b"first", None, b"third", b"fourth"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a PNG, JPEG or SVG"),
        (b"GIF89a", "not a PNG, JPEG or SVG"),
        (b"<html/>", "not a PNG, JPEG or SVG"),
        (png()[:40], "cannot be drawn"),
        (png().ljust(logos.MAX_BYTES + 1), "over 2 MB"),
        (svg('<image href="crest.png"/>'), "another file"),
        (svg('<rect fill="url(other.svg#blue)"/>'), "another file"),
        (svg('<style>@import "other.css";</style>'), "another file"),
    ],
    ids=range(8),
)
def test_an_unfit_logo_is_refused_with_the_reason(tmp_path, content, reason):
    (tmp_path / "logo.png").write_bytes(content)
    with pytest.raises(DreidelError, match=reason):
        logos.read(tmp_path / "logo.png")


def test_a_drawing_may_refer_to_its_own_parts(tmp_path):
    content = svg('<rect id="a" width="4" height="4"/><use href="#a" x="5"/>')
    (tmp_path / "logo.svg").write_bytes(content)
    assert logos.read(tmp_path / "logo.svg").content == content


def test_only_the_new_champions_certificate_has_the_crown(file):
    champions.add(file, [("5786", evening.NAMES[2])])
    evening.begin(file, 3, heats=0)
    assert evening.entrant(file, 3).defending
    evening.play_out(file)
    sheets, _ = compose(file.event(), Order("certificates"))
    assert [s["award"]["name"] for s in sheets if s["award"]["crown"]] == [evening.NAMES[0]]
