// Draws the latest state, and keeps it moving.

import { offerSound } from "./bell.js";
import { el, typed } from "./dom.js";
import { follow, serverNow } from "./link.js";
import { menorah } from "./ornaments.js";
import { Panel } from "./panel.js";
import { onScreen } from "./running_order.js";
import { VIEWS, welcome } from "./views.js";

const TICK_MS = 100;
const [header, main, footer] = ["header", "main", "footer"].map((tag) => document.querySelector(tag));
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
  const { event, divisions } = state;
  document.body.dataset.view = state.view;
  document.title = event?.name ?? "Dreidel Tournament";
  header.replaceChildren(...(shown.length > 0 ? masthead(event) : []));
  const filled = shown.map(([division, view]) =>
    fill(division, view, view === "welcome" ? welcome(event, [division]) : VIEWS[view](division)),
  );
  if (shown.length === 0 && state.view !== "blank") {
    filled.push(fill({ name: null }, "welcome", welcome(event, divisions)));
  }
  main.dataset.panels = filled.length;
  main.replaceChildren(...filled.map((panel) => panel.element));
  for (const panel of filled) panel.layOut(now);
}

function masthead({ name, occasion, night }) {
  return [menorah(night), el("h1", typed(name)), el("span.occasion", occasion)];
}

function fill(division, viewName, view) {
  const panel = panelFor(division.name);
  panel.element.dataset.view = viewName;
  panel.show(division.name, view);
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

offerSound(footer.querySelector("#sound"));
addEventListener("resize", redraw);
document.fonts.addEventListener("loadingdone", redraw);
// All at once, while the laptop is sure to answer, and not when a name first needs one.
for (const font of document.fonts) font.load().catch(console.warn);
setInterval(tick, TICK_MS);
follow(
  (latest) => {
    state = latest;
    redraw();
  },
  (connected) => (footer.querySelector("#offline").hidden = connected),
);
