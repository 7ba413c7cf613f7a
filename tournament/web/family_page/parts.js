// What several tabs show alike.

import { el, separated, typed } from "/dom.js";
import { words } from "./words.js";

/** A button that family.js acts on, by the name of the action and its value. */
export function button(action, value, ...children) {
  const element = el(`button.${action}`, ...children);
  Object.assign(element.dataset, { action, value });
  return element;
}

export function note(text) {
  return el("p.note", text);
}

export function nameOf(player) {
  return el("span.name", typed(player.name), player.members && el("small", separated(player.members)));
}

/** What tells a player from another of the same name. */
export function particulars(player) {
  const texts = [words.number(player), player.class, player.division.name];
  return el("small.particulars", separated(texts.filter(Boolean), " · "));
}

export function scoreText({ round, score, count, won }, division) {
  if (score === "absent") return words.absent();
  if (score === "walkover") return words.walkover();
  if (round?.scoring === "games") return words.gamesWon({ count: Number(score) });
  const text = division.scoring === "seconds" && !count ? words.seconds({ score }) : score;
  return won ? words.dayWon({ score: text }) : text;
}

/** A long list is drawn a part at a time, so that an old phone keeps up. */
export function inParts(selector, items, most, draw) {
  const left = items.length - most;
  return [el(selector, items.slice(0, most).map(draw)), left > 0 && button("more", "", words.more({ count: left }))];
}
