// Dealing a long list into pages, so that nobody waits long for theirs.

import { setNames } from "./names.js";

export const CYCLE_MS = 42_000;
export const MOST_PAGES = 8; // That a cycle can hold. Beyond them it takes longer.
const EASY_PAGES = 6;
// In rem, largest first. The last still reads across a hall; a longer list takes more pages instead.
const SIZES = [0.86, 0.78, 0.72, 0.66, 0.6];
const MORE_PAGES = 1.5; // What larger type may cost.
const SHARE_WRAPPED = 0.02;
const MOST_LETTERS = 3;

export function pageMs(pages) {
  return CYCLE_MS / Math.min(Math.max(pages, EASY_PAGES), MOST_PAGES);
}

/** The largest type that costs few pages, and wraps hardly more names than the smallest. */
export function bestSize(body, rows) {
  const cost = (size) => [deal(body, rows, size).length, body.querySelectorAll(".wrapped").length];
  let best = SIZES.at(-1);
  const [fewestPages, fewestWrapped] = cost(best);
  for (const size of SIZES.slice(0, -1).reverse()) {
    const [pages, wrapped] = cost(size);
    if (pages > Math.min(fewestPages * MORE_PAGES, EASY_PAGES)) break;
    if (wrapped <= fewestWrapped + SHARE_WRAPPED * rows.length) best = size;
  }
  return best;
}

/** Set the body's type to `size`, and return the rows page by page. */
export function deal(body, rows, size) {
  const list = body.querySelector(".list");
  const pixels = (element) => parseFloat(getComputedStyle(element).fontSize);
  body.style.setProperty("--scale", (size * pixels(document.documentElement)) / pixels(body.parentElement));
  list.replaceChildren(...rows); // What the page cannot hold runs on in columns beside it.
  setNames(body);
  const { left, right, width } = list.getBoundingClientRect();
  const start = getComputedStyle(list).direction === "rtl" ? right : left;
  const stride = width + parseFloat(getComputedStyle(list).columnGap);
  const pages = [];
  for (const row of rows) {
    const box = row.getBoundingClientRect();
    (pages[Math.floor(Math.abs(box.left + box.width / 2 - start) / stride)] ??= []).push(row);
  }
  return pages.filter(Boolean);
}

/** Such as "A–Da", for pages of sorted keys: as many letters as tell each from its neighbours. */
export function ranges(pages) {
  return pages.map((keys, index) => {
    const from = guide(keys[0], pages[index - 1]?.at(-1));
    const to = guide(keys.at(-1), pages[index + 1]?.[0]);
    return from === to ? [from] : [from, to];
  });
}

function guide(key, neighbour = "") {
  const number = key.match(/^(?:\S+ )?(\d+)$/u); // A place, or "Player 12".
  if (number) return number[1];
  const [letters, others] = [key, neighbour].map((text) => [...text]);
  let length = 1;
  const alike = (index) => letters[index]?.localeCompare(others[index] ?? "", undefined, { sensitivity: "base" }) === 0;
  while (length < MOST_LETTERS && alike(length - 1)) length++;
  return letters.slice(0, length).join("");
}
