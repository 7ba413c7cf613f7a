// The parts that both pages are built from.

import { el, make, separated, typed } from "/dom.js";
import { language } from "/language.js";
import { words } from "./words.js";

const DOUBLE_TAP_MS = 500;

export function button(style, text, onclick) {
  return make(`button${style}`, { type: "button", onclick }, text);
}

/** A part of the page that is built again only when its facts or language change, so that typing is left alone. */
export function region(selector = "") {
  const element = el(`${selector}.region`);
  let shown;
  element.show = (facts, build) => {
    const key = JSON.stringify([language(), facts]);
    if (key === shown) return;
    shown = key;
    element.replaceChildren(...[facts ? build(facts) : []].flat(2).filter(Boolean));
  };
  return element;
}

/** A region whose changes a screen reader says aloud. */
export function news() {
  const element = region();
  element.setAttribute("role", "status");
  return element;
}

export function banner(status, ...lines) {
  return headedBanner(status, words.status[status], ...lines);
}

export function headedBanner(status, heading, ...lines) {
  const paragraphs = lines.map((line) => (line && typeof line === "string" ? el("p", line) : line));
  return el(`.banner.${status}`, el("strong", heading), paragraphs);
}

export function playerName({ label, members }) {
  return el("span.name", typed(label), members.length > 0 && el("small", separated(members)));
}

/** After a tap that changes the page, the second of a double tap must not land on something new. */
export function ignoreDoubleTap() {
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

/** Players to be tapped in order. `order` holds their numbers. */
export function ordering(players, order, onChange) {
  const choices = players.map((player) => {
    const place = order.indexOf(player.number) + 1;
    const choice = button(".choice", [el("span.place", place || ""), playerName(player)], () => {
      if (!place) onChange([...order, player.number]);
    });
    choice.setAttribute("aria-pressed", place > 0);
    return choice;
  });
  return [...choices, order.length > 0 && button(".quiet", words.startAgain, () => onChange([]))];
}

/** A keypad may give Arabic or Persian digits. */
export function plainDigits(text) {
  return text.trim().normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16);
}
