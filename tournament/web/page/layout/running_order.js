// Which divisions are on screen, and in which view, as time passes between two states.

import { chime, ring } from "../bell.js";
import { anteAt, readClock } from "../clock.js";
import { seatedAhead } from "../views/tables.js";
import { CYCLE_MS } from "./paging.js";

const LAST_LAP_MS = 60_000;
const BELL_MS = 10_000; // Enough to see the bell, when people have a next table to look for.
const APPLAUSE_MS = 120_000;
const MOST_SIDE_BY_SIDE = 4;

// Only the sounds depend on what the page has seen, so a reload never changes the picture.
let phases = new Map();
let antes = new Map();

/** The [division, view] pairs to show now. Bells ring as their time comes, whatever is shown. */
export function onScreen(divisions, now) {
  soundBells(divisions, now);
  soundAntes(divisions, now);
  const all = divisions.map((division) => [division, currentView(division, now)]);
  // Divisions at other hours give way: those yet to start, and those crowned a while ago.
  const resting = ([{ revealed_at: revealedAt }, view]) =>
    view === "welcome" || (view === "champion" && since(revealedAt, now) > APPLAUSE_MS);
  const playing = all.filter((pair) => !resting(pair));
  const shown = playing.length > 0 ? playing : all;
  if (shown.every(([, view]) => view === "welcome")) return [];
  const turns = Math.ceil(shown.length / MOST_SIDE_BY_SIDE);
  const size = Math.ceil(shown.length / turns);
  const first = (Math.floor(now / CYCLE_MS) % turns) * size;
  return shown.slice(first, first + size);
}

function currentView(division, now) {
  const { view, after_bell: afterBell, clock, live } = division;
  if (!clock) return view;
  const waited = sinceBell(clock, now);
  const lastSpins = live && !live.over && waited <= LAST_LAP_MS;
  if (seatedAhead(division) && afterBell === "tables" && waited > BELL_MS && !lastSpins) return "tables";
  if (division.last_standing?.moves.length > 0 && view === "clock") return view;
  if (live) return "live";
  return waited > LAST_LAP_MS ? afterBell : view;
}

function soundBells(divisions, now) {
  const earlier = phases;
  phases = new Map();
  for (const [round, clock] of divisions.flatMap(clocksOf)) {
    const [before, { phase }] = [earlier.get(round), readClock(clock, now)];
    phases.set(round, phase);
    if (before === "running" && phase === "warning") chime();
    const wasInPlay = ["running", "warning", "paused"].includes(before);
    if (wasInPlay && phase === "over" && sinceBell(clock, now) <= LAST_LAP_MS) ring();
  }
}

/** Where the ante rises all evening, the room must hear it. */
function soundAntes(divisions, now) {
  const earlier = antes;
  const playing = divisions.filter((division) => division.last_standing && division.clock);
  antes = new Map(playing.map(({ name, clock }) => [name, anteAt(clock, readClock(clock, now).played).level.ante]));
  if ([...antes].some(([name, ante]) => ante > earlier.get(name))) chime();
}

/** Each with a key that it keeps from one state to the next. */
function clocksOf({ name, clock, open_play: open }) {
  const timed = open?.playing ?? (clock ? [{ clock }] : []);
  return timed.map((one) => [JSON.stringify([name, one.clock.round, one.table]), one.clock]);
}

function sinceBell(clock, now) {
  if (readClock(clock, now).phase !== "over") return -Infinity;
  return clock.running_since
    ? since(clock.running_since, now) - (clock.length - clock.played) * 1000
    : since(clock.ended_at, now);
}

/** Milliseconds since a time. One not recorded, or from before the laptop was set back, is long ago. */
function since(time, now) {
  return time ? Math.abs(now - Date.parse(time)) : Infinity;
}
