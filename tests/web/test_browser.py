from datetime import timedelta
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.web.browser import CUT_OFF
from tests.web.evening import LONGEST_NAME, names
from tournament.service.play import clocks, finishing, hall, rounds
from tournament.service.setup import divisions
from tournament.service.setup.preferences import prefer

FAMILY = "http://192.168.100.123:8613/family"
SIZES = [(1920, 1080), (1280, 720)]
BROKEN_WORDS = r"""() => [...document.querySelectorAll("bdi, bdi *")]
  .flatMap((name) => [...name.childNodes].filter((node) => node.data))
  .flatMap((text) => [...text.data.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const boxes = [...range.getClientRects()];
    return boxes.some((box) => box.top > boxes[0].top + boxes[0].height / 2);
  }))"""
# Turns the first panel's pages by a clock of its own, until the first comes round again.
ONE_CYCLE = """async () => {
  const { Panel } = await import("./layout/panel.js");
  const tick = Panel.prototype.tick;
  const first = document.querySelector(".panel");
  const panel = await new Promise((found) => {
    Panel.prototype.tick = function () { if (this.element === first) found(this); };
  });
  const all = (selector) => [...first.querySelectorAll(selector)];
  const range = () => all(".pager .shown")[0].textContent;
  let now = 0;
  const turn = () => { for (const from = range(); range() === from;) tick.call(panel, now += 50); };
  turn();
  const [start, pages] = [now, []];
  do {
    const names = all(".player bdi");
    const type = Math.min(...names.map((name) => parseFloat(getComputedStyle(name).fontSize)));
    const list = all(".list")[0].getBoundingClientRect();
    const within = ({ left, right }) => left < list.right && right > list.left;
    const shown = names.filter((name) => within(name.getBoundingClientRect()));
    pages.push({ range: range(), names: shown.map((name) => name.textContent), type });
    turn();
  } while (range() !== pages[0].range);
  return { pages, seconds: (now - start) / 1000 };
}"""
COUNT_TONES = """() => {
  window.tones = 0;
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
}"""


def assert_shows(page, text: str) -> None:
    expect(page.locator("main")).to_contain_text(text)
    page.evaluate("document.fonts.ready.then(() => {})")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")  # The page hears of a resize first.
        assert page.evaluate(CUT_OFF) == [], f"at {width}x{height}"
        assert page.evaluate(BROKEN_WORDS) == [], f"at {width}x{height}"


def test_an_evening_of_awkward_names_fits_every_screen(page, begin, make_server):
    evening = begin(heats=1)
    evening.crown_last_year(LONGEST_NAME)
    evening.register([LONGEST_NAME, "W" * 100, "<b>Sam</b>", "שרה כהן", *names(3)])
    [address] = make_server().start()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    assert_shows(page, "Defending champion")
    expect(page.locator(".candle.lit:not(.shamash)")).to_have_count(3)

    rounds.seat(evening.file)
    assert_shows(page, "<b>Sam</b>")
    expect(page.locator("bdi:dir(rtl)")).to_have_text("שרה כהן")
    expect(page.locator(".player:has(.crown)")).to_have_text(LONGEST_NAME)
    evening.start_clock()
    assert_shows(page, "Ante 1 · Shin 1")
    evening.spin("NG")
    assert_shows(page, "Gimel! ")
    expect(page.locator(".stack.turn")).to_have_count(1)
    expect(page.locator(".digits")).to_be_visible()
    evening.play()
    assert_shows(page, "Standings")
    evening.play_to_the_title()
    finishing.finish(evening.file)
    assert_shows(page, "And the champion is…")
    hall.reveal(evening.file)
    assert_shows(page, "Mazal tov")
    expect(page.locator(".headline")).to_have_text(evening.division().champion.name)
    prefer(evening.file, hall.VIEW, "blank")
    expect(page.locator("body")).to_have_text("", use_inner_text=True)
    assert all(url.startswith(address) for url in asked)


@pytest.mark.parametrize("beside", [0, 12])
def test_400_names_come_round_within_45_seconds_beside_a_qr_code(page, begin, make_server, beside):
    evening = begin(heats=1)
    for name, field in (("Pupils", names(400)), ("Seniors", names(400 + beside)[400:])):
        if field:
            divisions.add(evening.file, name)
            evening.register(field, name)
    rounds.seat(evening.file)
    shared = evening.state(FAMILY)
    headers = {"ETag": "shared", "Server-Time": evening.file.now().isoformat()}

    def answer(route):
        known = route.request.headers.get("if-none-match") == "shared"
        route.fulfill(status=304 if known else 200, headers=headers, json=shared)

    page.route("**/state.json", answer)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(make_server().start()[0])
    expect(page.locator("aside")).to_contain_text("192.168.100.123:8613/family")
    page.evaluate("document.fonts.ready.then(() => {})")
    assert page.evaluate(CUT_OFF) == []
    [code] = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())))
    assert code.text == FAMILY

    cycle = page.evaluate(ONE_CYCLE)
    assert len(cycle["pages"]) <= 6
    assert cycle["seconds"] <= 45
    assert sorted(name for one in cycle["pages"] for name in one["names"]) == sorted(names(400))
    for one in cycle["pages"]:
        ends = one["range"].split("–")
        assert one["names"][0].startswith(ends[0])
        assert one["names"][-1].startswith(ends[-1])
        assert one["type"] >= 16


def test_the_clock_warns_rings_and_outlasts_the_connection(page, begin, make_server):
    evening = begin(minutes=3, ante_doubles=1)
    evening.register(names(4))
    rounds.seat(evening.file)
    evening.start_clock(seconds_ago=61)
    server = make_server()
    [address] = server.start()
    page.add_init_script("Date.now = () => 0")
    page.goto(address)
    expect(page.locator(".stakes")).to_contain_text("Ante 2")
    page.evaluate(COUNT_TONES)
    page.mouse.click(10, 10)
    expect(page.locator("#sound")).to_be_hidden()

    clocks.add_time(evening.file, -60)
    expect(page.locator(".call")).to_have_text("Last minute!")
    warning_tones = page.evaluate("tones")
    assert warning_tones > 0

    server.stop()
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator(".digits")).not_to_have_text(page.locator(".digits").inner_text())
    clocks.stop(evening.file)
    make_server(port=urlsplit(address).port).start()
    expect(page.locator(".call")).to_have_text("Finish the lap")
    expect(page.locator("#offline")).to_be_hidden()
    assert page.evaluate("tones") > warning_tones


def test_the_next_seating_follows_the_bell(page, begin, make_server):
    evening = begin(minutes=1)
    evening.register(names(4))
    rounds.seat(evening.file)
    evening.start_clock(seconds_ago=71)
    page.goto(make_server().start()[0])
    expect(page.locator(".call")).to_have_text("Finish the lap")
    rounds.seat(evening.file, ahead=True)
    expect(page.locator("h2")).to_have_text("Heat 2 of 2 · Find your table")
    expect(page.locator(".note")).to_contain_text("Then go to your next table")


def test_the_page_brings_its_own_font(page, begin, make_server):
    evening = begin()
    evening.register(["Zoë Muñoz-Lœb", "שָׂרָה כהן", "Ривка Ґольд", "Łucja Şahin"])
    rounds.seat(evening.file)
    page.goto(make_server().start()[0])
    assert_shows(page, "Find your table")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    texts = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "bdi, h2"})["nodeIds"]
    used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": text})["fonts"] for text in texts]
    assert {font["isCustomFont"] for fonts in used for font in fonts} == {True}


def test_the_heading_fits_in_a_taller_font(page, begin, make_server):
    evening = begin()
    divisions.add(evening.file, "少年组 الصغار")
    evening.register(["王小明", "ليلى"], "少年组 الصغار")
    rounds.seat(evening.file)
    fonts = make_server().start()[0] + "fonts.css"
    tall = "@font-face { ascent-override: 116%; descent-override: 29%;"
    page.route(fonts, lambda r: r.fulfill(body=r.fetch().text().replace("@font-face {", tall)))
    page.goto(fonts.removesuffix("fonts.css"))
    assert_shows(page, "少年组")


def test_a_reload_brings_back_no_clock_that_was_ended_by_hand(page, begin, make_server):
    evening = begin()
    evening.register(names(4))
    rounds.seat(evening.file)
    evening.start_clock(seconds_ago=200)
    rounds.seat(evening.file, ahead=True)
    evening.earlier_by = timedelta(seconds=61)
    clocks.stop(evening.file)
    page.goto(make_server().start()[0])
    expect(page.locator("h2")).to_have_text("Heat 2 of 2 · Find your table")


def test_a_reload_brings_back_no_champion_who_has_left_the_screen(page, begin, make_server):
    evening = begin(heats=0)
    for name, players in (("Juniors", names(3)), ("Seniors", names(6)[3:])):
        divisions.add(evening.file, name)
        evening.register(players, name)
    rounds.seat(evening.file)
    evening.play("Juniors")
    finishing.finish(evening.file)
    evening.earlier_by = timedelta(seconds=121)
    hall.reveal(evening.file)
    page.goto(make_server().start()[0])
    expect(page.locator(".division")).to_have_text(["Seniors"])
    evening.earlier_by = timedelta()
    hall.reveal(evening.file)
    expect(page.locator(".division")).to_have_text(["Juniors", "Seniors"])


@pytest.mark.parametrize("between", ["nothing", "blank", "another round"])
def test_the_bell_rings_only_for_the_round_that_was_running(page, begin, make_server, between):
    begin()
    page.goto(make_server().start()[0] + "fonts.css")
    page.evaluate(
        "() => { window.AudioContext = class extends AudioContext { state = 'running' } }"
    )
    page.evaluate(COUNT_TONES)
    tones = page.evaluate(
        """async (between) => {
          const { onScreen } = await import("./layout/running_order.js");
          const clock = { length: 60, played: 0, running_since: new Date(0).toISOString() };
          const playing = (round) => [{ name: null, view: "clock", clock: { ...clock, round } }];
          onScreen(playing("Heat 2"), 59_000);
          if (between === "blank") onScreen([], 60_000);
          onScreen(playing(between === "another round" ? "Heat 1" : "Heat 2"), 61_000);
          return tones;
        }""",
        between,
    )
    assert (tones > 0) == (between == "nothing")


def test_a_tie_for_the_title_is_announced(page, begin, make_server):
    evening = begin(heats=0)
    evening.register([LONGEST_NAME, "W" * 100])
    rounds.seat(evening.file)
    evening.record((10, 10))
    page.goto(make_server().start()[0])
    assert_shows(page, "A tie for the title!")
    expect(page.locator(".members bdi")).to_have_text([LONGEST_NAME, "W" * 100])
