// What several views share.

import { el, typed } from "../dom.js";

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
