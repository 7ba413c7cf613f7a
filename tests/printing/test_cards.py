import json
from urllib.request import ProxyHandler, build_opener

import pypdfium2
import pytest
import zxingcpp

from tests.web.evening import Evening, names
from tournament import DreidelError
from tournament.service.files.paper import Order
from tournament.service.phones import addresses, card_paper, cards
from tournament.web.server import HallServer

HERE = "http://192.168.1.20:8613"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: ["192.168.1.20"])
    evening = Evening(tmp_path / "hall.db", results_by="phones")
    evening.register(names(40))
    yield evening.file
    evening.file.close()


@pytest.fixture
def print_cards(file, tmp_path):
    def run(address=None, **options):
        return card_paper.print_cards(file, Order("cards", **options), tmp_path / "c.pdf", address)

    return run


def scanned(printed):
    """Each page's QR codes, and its text."""
    with pypdfium2.PdfDocument(printed.path) as pdf:
        return [
            (
                {code.text for code in zxingcpp.read_barcodes(page.render(scale=2).to_pil())},
                page.get_textpage().get_text_range(),
            )
            for page in pdf
        ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_card_is_printed_with_its_address_in_code_and_in_type(file, print_cards, paper):
    assert not cards.existing(file, file.event().id)
    printed = print_cards(paper=paper)
    pages = scanned(printed)
    assert [len(codes) for codes, _ in pages] == [6, 2]
    assert pages[0][0] | pages[1][0] == {HERE + card.path for card in cards.enough(file)}
    assert all(code in text for codes, text in pages for code in codes)
    assert "Door" in pages[0][1]
    assert (printed.notes, addresses.printed_base(file)) == ((), HERE)


def test_a_scanned_card_opens_its_table_on_the_server(file, print_cards, monkeypatch):
    monkeypatch.setattr("tournament.web.server.DEFAULT_PORT", 0)
    server = HallServer(file.path, None, port=None, lan=False)
    try:
        [([address], _)] = scanned(print_cards(server.start()[0], table=3))
        phone = build_opener(ProxyHandler({}))
        with phone.open(address) as page, phone.open(f"{address}/state.json") as state:
            assert page.headers.get_content_type() == "text/html"
            assert json.load(state)["table"] == 3
    finally:
        server.stop()


def test_with_no_network_the_cards_carry_the_laptops_name(print_cards, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", list)
    monkeypatch.setattr(addresses, "local_name", lambda: "desk.local")
    printed = print_cards(variant="door")
    [([address], _)] = scanned(printed)
    assert address.startswith("http://desk.local:8613/c/")
    assert "on no network" in printed.notes[0]


def test_one_card_for_a_new_address_leaves_the_warning_about_the_rest(file, print_cards):
    assert "cannot reach" in print_cards("10.0.0.5").notes[0]
    assert "lead to http://10.0.0.5:8613" in print_cards(table=1).notes[0]
    assert addresses.warning(file)
    print_cards()
    assert addresses.warning(file) is None


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"table": 8}, "from 1 to 7"),
        ({"table": 1, "variant": "door"}, "Leave out the table"),
        *(
            ({"address": bad}, "not an address")
            for bad in ("", "a b", "https://a", "a:0", "a:70000")
        ),
    ],
)
def test_what_cannot_be_printed_is_refused_and_not_recorded(file, print_cards, options, reason):
    with pytest.raises(DreidelError, match=reason):
        print_cards(**options)
    assert addresses.printed_base(file) is None
