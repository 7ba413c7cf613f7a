// Find your table: a card for each table, or in a large field an index of names.

import { crown, el, keyed, player, typed } from "../dom.js";
import { locale, phrase } from "../language.js";
import { recordNote } from "./parts.js";

/** Whether the tables are those of the round after the one on the clock. */
export function seatedAhead({ round, clock, tables, open_play: open }) {
  return !open && Boolean(clock?.started) && round !== clock.round && !tables.some((table) => table.class);
}

export function tables(division) {
  const { round, tables, bye } = division;
  const alphabet = new Intl.Collator(locale(), { numeric: true });
  const className = (table) => table.class && el("small", typed(table.class));
  const card = (table) =>
    el("li.card", el("h3", phrase("Table {table}", table), " ", className(table)), table.players.map(player));
  const seats = tables
    .flatMap((table) => table.players.map((who) => ({ who, table })))
    .sort((one, other) => alphabet.compare(one.who.name, other.who.name));
  const row = ({ who, table }) =>
    keyed(who.name, el("li.row", el("b.seat", table.table), player(who), className(table)));
  const movingOn = division.after_bell !== division.view && seatedAhead(division);
  return {
    title: phrase("{round} · Find your table", { round }),
    legend: el(".legend", el("b.seat", phrase("Table")), phrase("Name")),
    lists: [
      { kind: "cards", items: tables.map(card) },
      { kind: "index", items: seats.map(row) },
    ],
    need: seats.reduce((lines, { who }) => lines + (who.members.length > 0 ? 2 : 1), 0),
    notes: [
      movingOn && el("p.note.bright", phrase("Finish the lap and count up. Then go to your next table.")),
      bye && el("p.note", crown(), phrase("{name} has a bye to the final", { name: typed(bye.name) })),
      recordNote(division.record),
    ],
  };
}
