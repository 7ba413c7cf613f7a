// What several views share.

import { el, keyed, separated, typed } from "../dom.js";
import { figure, phrase, plural } from "../language.js";
import { dreidel } from "./ornaments.js";

const MOST_IN_ONE_COLUMN = 10;
const ROOM_FOR_TIED_NAMES = 120;

/** The `lists` of a ranking. `row` draws one of `ranked`, each of which has a place. */
export function rankings(kind, ranked, row) {
  const items = ranked.map((one) => keyed(one.place, row(one)));
  return [{ kind: ranked.length <= MOST_IN_ONE_COLUMN ? `${kind}.few` : kind, items }];
}

export function score(value, scoring) {
  if (value === null) return "";
  // Translators: "s" is short for seconds.
  return scoring === "seconds" ? phrase("{seconds} s", { seconds: figure(value, 2) }) : figure(value);
}

export function noResults(title) {
  return { title, content: el(".stage", dreidel(), el(".lead", phrase("No results yet"))) };
}

export function sharedLead(count) {
  return plural("{count} shares first place", "{count} share first place", count);
}

export function recordNote(record) {
  return record && el(`p.note.${record.new ? "bright" : ""}`, recordText(record));
}

function recordText({ seconds, name, year_name: year, new: isNew }) {
  const values = { time: el("b", score(seconds, "seconds")), name: name && typed(name), year };
  if (isNew) return name ? phrase("New record! {time} by {name}", values) : phrase("New record! {time}", values);
  return name
    ? phrase("The record to beat: {time} by {name} in {year}", values)
    : phrase("The record to beat: {time} in {year}", values);
}

export function tooMany(names) {
  return names.length > 2 && names.join(", ").length > ROOM_FOR_TIED_NAMES;
}

export function tieNote([tie, ...others]) {
  if (!tie) return null;
  const values = { stake: tie.stake, names: separated(tie.names) };
  const text = tooMany(tie.names)
    ? phrase("Spin-off {stake}: everyone marked “tied”", values)
    : // Translators: the stake is such as "for the title".
      phrase("Spin-off {stake}: {names}", values);
  // Translators: more spin-offs.
  const more = others.length > 0 && [" ", plural("(and {count} more to come)", "(and {count} more to come)", others.length)];
  return el("p.note.bright", text, more);
}
