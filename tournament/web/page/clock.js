// The clock, which the page runs by itself between one state and the next.

import { el, setText, styled } from "./dom.js";
import { phrase } from "./language.js";

const WARNING_SECONDS = 60;

export function readClock(clock, now) {
  const running = clock.running_since ? Math.max(now - Date.parse(clock.running_since), 0) : 0;
  const played = Math.min(clock.played + running / 1000, clock.length ?? Infinity);
  const left = clock.length === null ? null : clock.ended ? 0 : Math.ceil(clock.length - played);
  return { played, left, phase: phaseOf(clock, left) };
}

function phaseOf(clock, left) {
  if (clock.ended || left === 0) return "over";
  if (!clock.running_since) return clock.started ? "paused" : "ready";
  return left !== null && left <= WARNING_SECONDS ? "warning" : "running";
}

export function callFor(phase) {
  return {
    ready: phrase("Get ready"),
    // Translators: called to the whole room, as the clock runs.
    running: phrase("Spin!"),
    paused: phrase("Paused"),
    warning: phrase("Last minute!"),
    // Translators: a lap is one turn for everyone at the table.
    over: phrase("Finish the lap"),
  }[phase];
}

export function minutesAndSeconds(seconds) {
  return [seconds / 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** The stakes in force, those that come next if any do, and the seconds to wait for them. */
export function anteAt({ stakes }, played) {
  const coming = stakes.find((level) => level.from > played);
  return { level: stakes.filter((level) => level.from <= played).pop(), coming, wait: coming && Math.ceil(coming.from - played) };
}

export function clockFace(clock) {
  return el(
    ".clock",
    el(".dial", el(".digits")),
    clock.length !== null && el("progress"),
    el(".calls", el(".call"), clock.stakes.length > 0 && el(".stakes")),
    el("ul.rules", clock.rules.map((rule) => el("li", rule))),
  );
}

export function setDial(face, phase, seconds) {
  const digits = minutesAndSeconds(seconds);
  face.dataset.phase = phase;
  styled(face, { characters: digits.length });
  setText(face.querySelector(".digits"), digits);
}

export function setClockFace(face, clock, now) {
  const { played, left, phase } = readClock(clock, now);
  setDial(face, phase, left ?? played);
  setText(face.querySelector(".call"), callFor(phase));
  const stakes = anteAt(clock, played).level;
  if (stakes) setText(face.querySelector(".stakes"), stakes.from ? phrase("Now: {stakes}", { stakes: stakes.text }) : stakes.text);
  if (left !== null) face.querySelector("progress").value = left / (clock.length || 1);
}
