// One division's part of the screen.

import { el, separated, typed } from "../dom.js";
import { confetti } from "../views/ornaments.js";
import { fit } from "./fitting.js";
import { setNames } from "./names.js";
import { bestSize, deal, MOST_PAGES, pageMs, ranges } from "./paging.js";

const READABLE = 0.8; // Below it, a list is set in columns and pages instead.
const MOST_ON_ONE_PAGE = 80; // Trying to fit more would only take time.

export class Panel {
  element = el("section.panel");
  #confetti = confetti();
  #view;
  #body;
  #pager = el("ol.pager");
  #pages = [];
  #sized = {};
  #page = 0;
  #turnedAt = 0;

  get crowded() {
    return this.#pages.length > MOST_PAGES;
  }

  show(divisionName, view) {
    if (view.title !== this.#view?.title) this.#page = this.#turnedAt = 0;
    this.#view = view;
    const division = divisionName && el(".division", typed(divisionName));
    const heading = el(".heading", division, view.title && el("h2", view.title), view.legend);
    this.#body = el(".body", view.content ?? el("ol.list"), view.notes ?? []);
    this.element.replaceChildren(heading, this.#pager, this.#body);
    if (view.party) this.element.append(this.#confetti);
  }

  layOut(now) {
    this.#pages = [];
    this.#pager.hidden = true;
    setNames(this.element.querySelector(".heading"));
    this.#view.tick?.(now);
    if (!this.#view.lists) {
      fit(this.#body, { largest: 1 });
    } else if (!this.#view.lists.some((list) => this.#fitsWhole(list))) {
      this.#paginate(this.#view.lists.at(-1).items);
      this.#turnTo(this.#page, this.#turnedAt || now);
    }
  }

  tick(now) {
    this.#view.tick?.(now);
    const due = Math.abs(now - this.#turnedAt) >= pageMs(this.#pages.length);
    if (due && this.#pages.length > 1) this.#turnTo(this.#page + 1, now);
  }

  #fitsWhole({ kind, items }) {
    const list = el(`ol.list.${kind}`);
    this.#body.querySelector(".list").replaceWith(list);
    if (this.#view.lists.at(-1).items.length > MOST_ON_ONE_PAGE) return false;
    list.append(...items);
    return fit(this.#body, { smallest: READABLE });
  }

  #paginate(rows) {
    this.#body.querySelector(".list").classList.add("paged");
    this.#pager.hidden = false; // Takes its room before the list does.
    // The search is slow, and most new states leave a list as it was.
    const { clientWidth, clientHeight, childElementCount } = this.#body;
    const task = [clientWidth, clientHeight, childElementCount, document.fonts.status, rows.map((row) => row.textContent)].join();
    if (task !== this.#sized.task) this.#sized = { task, size: bestSize(this.#body, rows) };
    this.#pages = deal(this.#body, rows, this.#sized.size);
    const keys = this.#pages.map((page) => page.map((row) => row.dataset.key));
    this.#pager.replaceChildren(...ranges(keys).map((range) => el("li", separated(range, "–"))));
    this.#pager.classList.toggle("many", this.crowded);
    this.#pager.hidden = this.#pages.length === 1;
  }

  #turnTo(page, now) {
    this.#page = page < this.#pages.length ? page : 0;
    this.#turnedAt = now;
    this.#body.querySelector(".list").replaceChildren(...this.#pages[this.#page]);
    [...this.#pager.children].forEach((range, index) => range.classList.toggle("shown", index === this.#page));
  }
}
