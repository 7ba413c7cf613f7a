// Class against class, each with its champion.

import { el, separated, typed } from "../dom.js";
import { phrase } from "../language.js";
import { noResults, rankings, sharedLead } from "./parts.js";

const MOST_NAMED = 2;

export function classes({ classes: { rows, method, finished } }) {
  if (rows.length === 0) {
    return noResults(phrase("Class against class"));
  }
  return {
    title: finished ? phrase("Class against class") : phrase("Class against class, so far"),
    lists: rankings("ranks.classes", rows, row),
    need: rows.length,
    notes: [el("p.remark", method)],
  };
}

function row({ place, class: name, champions, merit }) {
  const names = champions.map((champion) => champion.name);
  const who = names.length > MOST_NAMED ? sharedLead(names.length) : separated(names);
  return el(
    `li.row.${place === 1 ? "first" : ""}`,
    el("b.place", place),
    el("b.class", typed(name)),
    el(".player", el("div", who)),
    el("b.score", merit),
  );
}
