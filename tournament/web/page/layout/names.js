// Setting names so that each reads as one: on one line if it can be, and never with a word broken.

import { el } from "../dom.js";

const SMALLEST_ON_ONE_LINE = 0.75;
const WRAPPED = 0.85;
const SMALLEST_WORD = 0.5; // A word too wide even so ends in an ellipsis.
const SLACK = 0.97;

/** Fit each name within `root` to its place. All are measured together, as each layout is dear. */
export function setNames(root) {
  const names = [...root.querySelectorAll("bdi")];
  for (const name of names) set(name, 1, false);
  const wrapped = [];
  for (const [name, share] of tooWide(names)) {
    const wraps = share < SMALLEST_ON_ONE_LINE;
    set(name, wraps ? WRAPPED : share, wraps);
    if (wraps) wrapped.push(name);
  }
  wrapped.forEach(holdHyphens);
  for (const [name, share] of tooWide(wrapped)) set(name, WRAPPED * share, true);
}

/** The names that overflow, each with the share of its width that there is room for. */
function tooWide(names) {
  return names
    .filter((name) => name.scrollWidth > name.clientWidth)
    .map((name) => [name, (SLACK * name.clientWidth) / name.scrollWidth]);
}

function holdHyphens(name) {
  const part = (word) => (/[-‐־]/.test(word) ? el("span.unbroken", word) : word);
  name.replaceChildren(...name.textContent.split(/( )/).map(part));
}

function set(name, squeeze, wraps) {
  name.style.setProperty("--squeeze", Math.max(squeeze, SMALLEST_WORD));
  name.classList.toggle("shortened", squeeze < SMALLEST_WORD);
  name.classList.toggle("wrapped", wraps);
}
