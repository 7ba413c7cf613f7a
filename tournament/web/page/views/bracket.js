// The bracket as a tree. A large draw comes in parts, which take turns.

import { crown, el, setText, styled, typed } from "../dom.js";
import { phrase } from "../language.js";
import { pageMs } from "../layout/paging.js";
import { dreidel } from "./ornaments.js";
import { tieNote } from "./parts.js";

const NAMES_IN_A_COLUMN = 16;

export function bracket({ bracket: { parts, drawn }, standings }) {
  if (parts.length === 0) {
    return { title: phrase("The bracket"), content: el(".stage", dreidel(), el(".lead", phrase("The draw is still to come"))) };
  }
  const trees = parts.map(tree);
  const legend = el(".part");
  const tick = (now) => {
    const shown = Math.floor(now / pageMs(parts.length)) % parts.length;
    trees.forEach((one, index) => one.classList.toggle("waiting", index !== shown));
    const part = parts.length > 1 && phrase("Part {part} of {parts}", { part: shown + 1, parts: parts.length });
    // Translators: explains the star after a name: that player went through a round without playing.
    const bye = trees[shown].querySelector(".bye") && phrase("* had a bye");
    setText(legend, [bye, part].filter(Boolean).join(" · "));
  };
  return {
    title: drawn ? phrase("The bracket") : phrase("The bracket, as things stand"),
    legend,
    content: el(".trees", trees),
    tick,
    need: NAMES_IN_A_COLUMN * parts[0].columns.length,
    notes: [tieNote(standings?.ties ?? [])],
  };
}

function tree({ columns, rows }) {
  const column = ({ title, boxes }) => el(".round", el("h3", el("bdi", title)), el(".matches", boxes.flatMap(match)));
  return styled(el(".tree", columns.map(column)), { rows, rounds: columns.length });
}

function match({ row, leads_to: leadsTo, table, awaited, lines }) {
  const number = awaited && el("b.table", el("small", phrase("Table")), table);
  const box = styled(el(".match", number, el(".sides", lines.map(side))), { row });
  return leadsTo ? [box, link(row, leadsTo[0])] : [box];
}

function link(from, to) {
  return styled(el(`.link.${from < to ? "falls" : "rises"}`), { from, to });
}

function side({ name, defending, score, outcome, bye }) {
  return el(
    `.side.${outcome}`,
    defending && crown(),
    el("div", name && typed(name)),
    bye && el("span.bye", "*"),
    score && el("b", score),
  );
}
