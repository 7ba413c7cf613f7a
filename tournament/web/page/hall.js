// Draws the latest state, and keeps it moving.

import { offerSound } from "./bell.js";
import { el, setText, typed } from "./dom.js";
import { phrase, speak } from "./language.js";
import { setNames } from "./layout/names.js";
import { Panel } from "./layout/panel.js";
import { onScreen } from "./layout/running_order.js";
import { shareSpace } from "./layout/space.js";
import { follow, serverNow } from "./link.js";
import { invitation } from "./views/invitation.js";
import { menorah } from "./views/ornaments.js";
import { VIEWS, welcome } from "./views/views.js";

const TICK_MS = 100;
const ROOM_TO_INVITE = ["welcome", "open", "tables", "standings", "classes"];
const [header, main, aside] = ["header", "main", "aside"].map((tag) => document.querySelector(tag));
const [charityLine, sound, offline] = ["charity", "sound", "offline"].map((id) => document.getElementById(id));
const panels = new Map();
let state = null;
let drawn = "";

function tick() {
  if (!state) return;
  const now = serverNow();
  const shown = onScreen(state.divisions, now);
  const layout = JSON.stringify(shown.map(([{ name }, view]) => [name, view]));
  if (layout !== drawn) draw(shown, now);
  drawn = layout;
  for (const [{ name }] of shown) panelFor(name).tick(now);
}

function draw(shown, now) {
  const { event, divisions, family, charity } = state;
  document.body.dataset.view = state.view;
  document.title = event?.name ?? "Dreidel Tournament";
  wordFooter();
  header.replaceChildren(...(shown.length > 0 ? masthead(event) : []));
  const parts = shown.map(([division, kind]) => ({
    name: division.name,
    kind,
    view: kind === "welcome" ? welcome(event, [division]) : VIEWS[kind](division),
  }));
  if (shown.length === 0 && state.view !== "blank") {
    parts.push({ name: null, kind: "welcome", view: welcome(event, divisions) });
  }
  const invites = family && parts.every(({ kind }) => ROOM_TO_INVITE.includes(kind));
  aside.replaceChildren(...(invites ? invitation(family) : []));
  charityLine.replaceChildren(...(charity ? raised(charity) : []));
  setNames(header);
  setNames(charityLine);
  const filled = parts.map(fill);
  main.dataset.panels = filled.length;
  main.replaceChildren(...filled.map((panel) => panel.element));
  shareSpace(main, parts.map(({ view }) => view));
  for (const panel of filled) panel.layOut(now);
  if (invites && filled.some((panel) => panel.crowded)) {
    aside.replaceChildren();
    for (const panel of filled) panel.layOut(now);
  }
}

function masthead({ name, occasion, night }) {
  return [menorah(night), el("h1", typed(name)), el("span.occasion", occasion)];
}

function raised({ name, text }) {
  const values = { total: el("b", text), cause: name && typed(name) };
  if (!name) return phrase("{total} raised for charity", values);
  return text ? phrase("{total} raised for {cause}", values) : phrase("In aid of {cause}", values);
}

function wordFooter() {
  setText(sound, phrase("Click or tap anywhere to turn on the bell"));
  setText(offline, phrase("Reconnecting… The clock keeps counting."));
}

function fill({ name, kind, view }) {
  const panel = panelFor(name);
  panel.element.dataset.view = kind;
  panel.show(name, view);
  return panel;
}

/** Panels are kept, so that a new state does not send a list back to its first page. */
function panelFor(name) {
  if (!panels.has(name)) panels.set(name, new Panel());
  return panels.get(name);
}

function redraw() {
  drawn = "";
  tick();
}

async function followLanguage() {
  if (await speak(state?.language)) redraw();
}

wordFooter();
offerSound(sound);
addEventListener("resize", redraw);
document.fonts.addEventListener("loadingdone", redraw);
// All at once, while the laptop is sure to answer, and not when a name first needs one.
for (const font of document.fonts) font.load().catch(console.warn);
setInterval(tick, TICK_MS);
follow(
  (latest) => {
    state = latest;
    redraw();
    followLanguage();
  },
  (connected) => {
    offline.hidden = connected;
    if (connected) followLanguage(); // In case the words were lost on the way.
  },
);
