// The parents' page: what has been chosen and typed, and drawing it with the latest state.

import { setClockFace } from "/clock.js";
import { el, keyed, make, named, setText, typed } from "/dom.js";
import { language, speak } from "/language.js";
import { inChosenLanguage, languageSwitch } from "/language_switch.js";
import { askNow, follow, PHONE, serverNow } from "/link.js";
import { children } from "./children.js";
import { Chosen } from "./chosen.js";
import { linked } from "./linked.js";
import { clock, clocksOf, standings, tables } from "./overviews.js";
import { button, note } from "./parts.js";
import { patch } from "./patch.js";
import { words } from "./words.js";

const TICK_MS = 250;
const TABS = { children, tables, clock, standings };
const [title, box, view, nav, offline] = ["h1", "input", "#view", "nav", "#offline"].map((selector) => document.querySelector(selector));
const chosen = new Chosen();
const visits = Object.fromEntries(Object.keys(TABS).map((name) => [name, { typing: "", parts: 1, scroll: 0 }]));
let tab = tabInAddress();
let received = null;
let state = null;
let divisionId = null;

const ACTIONS = {
  follow(id) {
    chosen.add(state.players.find((player) => player.id === id));
    box.value = "";
    box.blur();
    scrollTo(0, 0);
  },
  forget: (id) => chosen.remove(id),
  more: () => visits[tab].parts++,
  division: (id) => (divisionId = id),
};

function tabInAddress() {
  return Object.keys(TABS).find((name) => location.hash === `#${name}`) ?? "children";
}

function divisionsInPlay() {
  return state.divisions.filter((division) => !division.unplaced);
}

/** The one tapped, or else that of a player followed. */
function shownDivision() {
  const all = divisionsInPlay();
  const followed = chosen.entries.map(({ player }) => player?.division).find((own) => all.includes(own));
  return all.find(({ id }) => id === divisionId) ?? followed ?? all[0];
}

function divisionButtons(shown) {
  const choice = (division) => {
    const element = button("division", division.id, typed(division.name ?? words.mainDivision()));
    element.setAttribute("aria-pressed", division === shown);
    return keyed(division.id, element);
  };
  return divisionsInPlay().length > 1 && el(".divisions", divisionsInPlay().map(choice));
}

function content() {
  if (!state) return [note(words.loading())];
  if (!state.event) return [note(state.blank ? words.blank() : words.noEvent())];
  const division = shownDivision();
  const shown = { players: state.players, division, chosen, query: box.value.trim(), parts: visits[tab].parts };
  return [tab !== "children" && divisionButtons(division), ...TABS[tab](shown)];
}

function tabLink(name) {
  const link = make("a", { href: `#${name}` }, words.tabs[name]());
  if (name === tab) link.setAttribute("aria-current", "page");
  return link;
}

function draw() {
  document.title = state?.event?.name ?? words.title();
  setText(title, document.title);
  box.hidden = !state?.event || tab === "clock";
  patch(nav, Object.keys(TABS).map(tabLink));
  patch(view, content().filter(Boolean));
  tick();
}

/** What changes only with the language. It is otherwise left alone, so that an open list stays open. */
function drawFrame() {
  box.placeholder = words.search();
  named(box, words.search());
  setText(offline, words.offline());
  setText(document.querySelector("#hall"), words.hall());
  document.querySelector("header").replaceChildren(title, (state && languageSwitch(state.languages, askNow)) ?? "");
}

async function takeUp() {
  const newFrame = (await speak(received.language)) || !state;
  state = linked(received);
  if (state.event) chosen.update(state.event, state.players);
  if (newFrame) drawFrame();
  draw();
}

function tick() {
  view.querySelectorAll(".clock").forEach((face, index) => setClockFace(face, clocksOf(shownDivision())[index].clock, serverNow()));
}

addEventListener("hashchange", () => {
  Object.assign(visits[tab], { typing: box.value, scroll: scrollY });
  tab = tabInAddress();
  box.value = visits[tab].typing;
  draw();
  scrollTo(0, visits[tab].scroll);
});
view.addEventListener("click", ({ target }) => {
  const pressed = target.closest("button")?.dataset;
  if (!pressed) return;
  ACTIONS[pressed.action](Number(pressed.value));
  draw();
});
box.addEventListener("input", () => {
  visits[tab].parts = 1;
  draw();
});
box.addEventListener("keydown", ({ key }) => key === "Enter" && box.blur()); // Puts the keyboard away.

history.scrollRestoration = "manual";
drawFrame();
draw();
setInterval(tick, TICK_MS);
follow(
  (latest) => {
    received = latest;
    takeUp();
  },
  (connected) => {
    offline.hidden = connected;
    if (connected && state && state.language !== language()) takeUp(); // Its words were lost on the way.
  },
  () => inChosenLanguage("/family.json"),
  PHONE,
);
