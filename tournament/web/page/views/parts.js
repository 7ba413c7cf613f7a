// What several views share.

import { el, separated, typed } from "../dom.js";

const ROOM_FOR_TIED_NAMES = 120;

/** A row with what its list is sorted by, from which the pages' ranges are made. */
export function keyed(row, key) {
  row.dataset.key = key;
  return row;
}

export function score(value, scoring) {
  if (value === null) return "";
  return scoring === "seconds" ? `${value.toFixed(2)} s` : String(value);
}

export function recordNote(record) {
  if (!record) return null;
  return el(
    `p.note.${record.new ? "bright" : ""}`,
    record.new ? "New record! " : "The record to beat: ",
    el("b", score(record.seconds, "seconds")),
    record.name && [" by ", typed(record.name)],
    !record.new && ` in ${record.hebrew_year}`,
  );
}

export function tooMany(names) {
  return names.length > 2 && names.join(", ").length > ROOM_FOR_TIED_NAMES;
}

export function tieNote([tie, ...others]) {
  if (!tie) return null;
  const who = tooMany(tie.names) ? "everyone marked “tied”" : separated(tie.names);
  const more = others.length > 0 && ` (and ${others.length} more to come)`;
  return el("p.note.bright", "Spin-off ", el("bdi", tie.stake), ": ", who, more);
}
