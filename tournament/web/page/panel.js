// One division's part of the screen.

import { el, typed } from "./dom.js";
import { fillPage, fit } from "./fitting.js";
import { confetti } from "./ornaments.js";

const PAGE_MS = 8000;
// Type that still reads from the back of a hall. Below it, a list is paged instead.
const READABLE = 0.8;
const PAGED = 0.86;
const MOST_ON_ONE_PAGE = 80; // Trying to fit more would only take time.
const MOST_CARDS_ON_A_PHONE = 4;

export class Panel {
  element = el("section.panel");
  #confetti = confetti();
  #view;
  #body;
  #pager = el("span.pager");
  #paged = null;
  #first = 0;
  #end = 0;
  #turnedAt = 0;

  show(divisionName, view) {
    if (view.title !== this.#view?.title) this.#first = this.#turnedAt = 0;
    this.#view = view;
    const division = divisionName && el(".division", typed(divisionName));
    const heading = el(".heading", division, view.title && el("h2", view.title), this.#pager);
    this.#body = el(".body", view.content ?? el("ol.list"), view.notes ?? []);
    this.element.replaceChildren(heading, this.#body);
    if (view.party) this.element.append(this.#confetti);
  }

  layOut(now) {
    this.#paged = null;
    this.#pager.textContent = "";
    this.#view.tick?.(now);
    if (!this.#view.lists) {
      fit(this.#body, { largest: 1 });
    } else if (!this.#view.lists.some((list) => this.#fitsWhole(list))) {
      this.#paged = this.#view.lists.at(-1).items;
      this.#turnTo(this.#first, this.#turnedAt || now);
    }
  }

  tick(now) {
    this.#view.tick?.(now);
    if (this.#paged && Math.abs(now - this.#turnedAt) >= PAGE_MS) this.#turnTo(this.#end, now);
  }

  #fitsWhole({ kind, items }) {
    const list = el(`ol.list.${kind}`);
    this.#body.querySelector(".list").replaceWith(list);
    // A phone scrolls instead of turning pages, and there a name is easiest found in the index.
    const scrolls = getComputedStyle(list).getPropertyValue("--scrolls");
    if (scrolls && kind === "cards" && items.length > MOST_CARDS_ON_A_PHONE) return false;
    if (!scrolls && this.#view.lists.at(-1).items.length > MOST_ON_ONE_PAGE) return false;
    list.append(...items);
    return Boolean(scrolls) || fit(this.#body, { smallest: READABLE });
  }

  #turnTo(first, now) {
    const count = this.#paged.length;
    this.#first = first < count ? first : 0;
    this.#turnedAt = now;
    this.#pager.textContent = `${count}–${count} of ${count}`; // Takes its room before the list does.
    this.#end = fillPage(this.#body, this.#paged, this.#first, PAGED);
    this.#pager.textContent = `${this.#first + 1}–${this.#end} of ${count}`;
  }
}
