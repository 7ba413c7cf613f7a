// The tabs that show a whole division: its tables, its clock and its standings.

import { clockFace } from "/clock.js";
import { el, keyed, separated, typed } from "/dom.js";
import { isAhead, scoreLines } from "./linked.js";
import { inParts, nameOf, note, scoreText } from "./parts.js";
import { search } from "./search.js";
import { words } from "./words.js";

const TABLES_AT_A_TIME = 40;
const PLACES_AT_A_TIME = 100;

export function tables({ division, chosen, query, parts }) {
  const inPlay = division.rounds.flatMap((round) => round.tables.filter((table) => table.seats.some(isAhead)));
  if (inPlay.length === 0) return [note(words.noTables())];
  const isSought = sought(division, query);
  const shown = inPlay.filter((table) => table.seats.some(({ player }) => isSought(player)));
  if (shown.length === 0) return [note(words.noMatch())];
  const line = ({ player }) => el(`li.${chosen.has(player.id) ? "mine" : ""}`, nameOf(player));
  const card = (table) => {
    const { round } = table.seats[0];
    const title = el("h2", words.table(table), table.class && [" · ", typed(table.class)]);
    const heading = el(".heading", title, el("small", round.name));
    return keyed(`${round.number}/${table.table}`, el("section.card", heading, el("ol.line-up", table.seats.map(line))));
  };
  return inParts(".cards", shown, parts * TABLES_AT_A_TIME, card);
}

export function clock({ division }) {
  const timer = (one) => el("section.card.timer", el("h2", one.table ? words.table(one) : one.clock.round), clockFace(one.clock));
  const timers = clocksOf(division).map(timer);
  return timers.length > 0 ? timers : [note(words.noClock())];
}

/** The round's, or in open play one for each table. */
export function clocksOf(division) {
  if (division.clock) return [{ clock: division.clock }];
  return (division.open_play?.clocks ?? []).map(({ table, clock }) => ({ table, clock: { ...clock, rules: [] } }));
}

export function standings({ division, chosen, query, parts }) {
  if (division.secret) return [note(words.secret())];
  if (division.ranked.length === 0) return [note(words.noResults())];
  const shown = division.ranked.filter(sought(division, query));
  if (shown.length === 0) return [note(words.noMatch())];
  const row = (player) => {
    const scores = scoreLines(player)
      .filter(({ score }) => score)
      .map((line) => words.scoreIn({ round: line.round?.short_name ?? words.total(), score: scoreText(line, division) }));
    const line = el(
      `li.${chosen.has(player.id) ? "mine" : ""}`,
      el("b.place", player.place),
      el("span.who", nameOf(player), el("small.games", separated(scores, " · "))),
      player.status && el("span.tag", words.shortStatus[player.status]()),
    );
    return keyed(player.id, line);
  };
  const count = division.tables_to_come;
  const stillIn = division.last_standing && el("p.remark", words.stillIn(division.last_standing));
  return [stillIn, count > 0 && el("p.remark", words.tablesToCome({ count })), ...inParts("ol.rows.ranks", shown, parts * PLACES_AT_A_TIME, row)];
}

function sought(division, query) {
  const found = new Set(search(division.players, query));
  return (player) => !query || found.has(player);
}
