// Open play: each table's own clock, who is waiting, and who leads.

import { clockFace, setClockFace } from "../clock.js";
import { el, player, separated } from "../dom.js";
import { phrase, plural } from "../language.js";
import { recordNote, score, sharedLead } from "./parts.js";

const NEED = 100;
const MOST_TABLES_WITH_NAMES = 4;
const MOST_ROWS = 8;

export function openPlay(division) {
  const { playing, queue, heading, latest_day: day } = division.open_play;
  const faces = playing.map(({ clock }) => clockFace({ ...clock, rules: [] }));
  const few = playing.length <= MOST_TABLES_WITH_NAMES;
  // Among many, only those who may still be looking for their table are named.
  const named = few ? playing : playing.filter(({ clock }) => !clock.started).slice(0, MOST_TABLES_WITH_NAMES);
  const lineUp = (table) => named.includes(table) && el("p", separated(table.players.map((who) => who.name)));
  const card = (table, index) => el("li.game", el("h3", phrase("Table {table}", table)), faces[index], lineUp(table));
  const waiting = (who, index) => el("li.row", el("b.place", index + 1), player(who));
  return {
    content: el(
      ".open",
      playing.length > 0 && el(`ol.games.${few ? "" : "many"}`, playing.map(card)),
      el(
        ".boards",
        board(phrase("Waiting to play"), queue.map(waiting), phrase("Nobody is waiting. Check in at the desk to play!")),
        board(phrase("Leaders · {ranked_by}", { ranked_by: heading }), leaders(division).slice(0, MOST_ROWS), phrase("No results yet")),
      ),
    ),
    tick: (now) => playing.forEach(({ clock }, index) => setClockFace(faces[index], clock, now)),
    need: NEED,
    notes: [dayNote(day), recordNote(division.record)],
  };
}

export function dayNote(day) {
  if (!day) return null;
  const names = day.leaders.length > 3 ? sharedLead(day.leaders.length) : separated(day.leaders);
  // Translators: who did best on one day, whose name is such as "Night 3".
  return el("p.note", phrase("Top of {day}: {names}", { day: day.name, names }));
}

function leaders(division) {
  const row = (who) => el("li.row", el("b.place", who.place), player(who), el("b.score", score(who.score, division.standings.scoring)));
  return (division.standings?.rows ?? []).map(row);
}

function board(title, rows, empty) {
  const shown = rows.length > MOST_ROWS ? rows.slice(0, MOST_ROWS - 1) : rows;
  const rest = rows.length - shown.length;
  const remark = rows.length === 0 ? empty : rest > 0 && plural("and {count} more", "and {count} more", rest);
  return el("section", el("h3", title), el("ol", shown), remark && el("p.remark", remark));
}
