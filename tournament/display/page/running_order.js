// Which divisions are on screen, and in which view, as time passes between two states.

import { chime, ring } from "./bell.js";
import { readClock } from "./clock.js";

const LAST_LAP_MS = 60_000;
const APPLAUSE_MS = 120_000;
const MOST_SIDE_BY_SIDE = 4;
const TURN_MS = 32_000;

const phases = new Map();
const views = new Map();

/** The [division, view] pairs to show now. Bells ring as their time comes, whatever is shown. */
export function onScreen(divisions, now) {
  const all = divisions.map((division) => [division, currentView(division, now)]);
  // Divisions at other hours give way: those yet to start, and those crowned a while ago.
  const resting = ([{ name }, view]) =>
    view === "welcome" || (view === "champion" && now - views.get(name).since > APPLAUSE_MS);
  const playing = all.filter((pair) => !resting(pair));
  const shown = playing.length > 0 ? playing : all;
  if (shown.every(([, view]) => view === "welcome")) return [];
  const turns = Math.ceil(shown.length / MOST_SIDE_BY_SIDE);
  const size = Math.ceil(shown.length / turns);
  const first = (Math.floor(now / TURN_MS) % turns) * size;
  return shown.slice(first, first + size);
}

function currentView({ name, view, after_bell: afterBell, clock }, now) {
  const before = phases.get(name)?.value;
  const phase = note(phases, name, clock && readClock(clock, now).phase, now);
  if (before === "running" && phase.value === "warning") chime();
  if (["running", "warning", "paused"].includes(before) && phase.value === "over") ring();
  const lapDone = phase.value === "over" && now - (bellTime(clock) ?? phase.since) > LAST_LAP_MS;
  return note(views, name, lapDone ? afterBell : view, now).value;
}

/** When time ran out. For a round ended early, the page knows only when it heard of it. */
function bellTime({ running_since: since, length, played }) {
  return since ? Date.parse(since) + (length - played) * 1000 : null;
}

/** Remember a division's value, and since when it has had it. */
function note(memory, name, value, now) {
  if (!memory.has(name) || memory.get(name).value !== value) memory.set(name, { value, since: now });
  return memory.get(name);
}
