// Which divisions are on screen, and in which view, as time passes between two states.

import { chime, ring } from "./bell.js";
import { readClock } from "./clock.js";

const LAST_LAP_MS = 60_000;
const APPLAUSE_MS = 120_000;
const MOST_SIDE_BY_SIDE = 4;
const TURN_MS = 32_000;

// Only the sounds depend on what the page has seen, so a reload never changes the picture.
let phases = new Map();

/** The [division, view] pairs to show now. Bells ring as their time comes, whatever is shown. */
export function onScreen(divisions, now) {
  soundBells(divisions, now);
  const all = divisions.map((division) => [division, currentView(division, now)]);
  // Divisions at other hours give way: those yet to start, and those crowned a while ago.
  const resting = ([{ revealed_at: revealedAt }, view]) =>
    view === "welcome" || (view === "champion" && since(revealedAt, now) > APPLAUSE_MS);
  const playing = all.filter((pair) => !resting(pair));
  const shown = playing.length > 0 ? playing : all;
  if (shown.every(([, view]) => view === "welcome")) return [];
  const turns = Math.ceil(shown.length / MOST_SIDE_BY_SIDE);
  const size = Math.ceil(shown.length / turns);
  const first = (Math.floor(now / TURN_MS) % turns) * size;
  return shown.slice(first, first + size);
}

function currentView({ view, after_bell: afterBell, clock }, now) {
  return clock && lapDone(clock, now) ? afterBell : view;
}

function soundBells(divisions, now) {
  const earlier = phases;
  phases = new Map();
  for (const { name, clock } of divisions.filter((division) => division.clock)) {
    const round = JSON.stringify([name, clock.round]);
    const [before, { phase }] = [earlier.get(round), readClock(clock, now)];
    phases.set(round, phase);
    if (before === "running" && phase === "warning") chime();
    const wasInPlay = ["running", "warning", "paused"].includes(before);
    if (wasInPlay && phase === "over" && !lapDone(clock, now)) ring();
  }
}

function lapDone(clock, now) {
  if (readClock(clock, now).phase !== "over") return false;
  const sinceBell = clock.running_since
    ? since(clock.running_since, now) - (clock.length - clock.played) * 1000
    : since(clock.ended_at, now);
  return sinceBell > LAST_LAP_MS;
}

/** Milliseconds since a time. One not recorded, or from before the laptop was set back, is long ago. */
function since(time, now) {
  return time ? Math.abs(now - Date.parse(time)) : Infinity;
}
