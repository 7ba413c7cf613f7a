// The first tab: the search, and a card for each player followed.

import { el, keyed, named, separated, typed } from "/dom.js";
import { isAhead, scoreLines } from "./linked.js";
import { button, inParts, nameOf, note, particulars, scoreText } from "./parts.js";
import { search } from "./search.js";
import { words } from "./words.js";

const MATCHES_AT_A_TIME = 20;

export function children({ players, chosen, query, parts }) {
  if (query) {
    const found = search(players, query);
    if (found.length === 0) return [note(words.noMatch())];
    return inParts("ul.rows", found, parts * MATCHES_AT_A_TIME, (player) => match(player, chosen));
  }
  if (chosen.entries.length === 0) return [note(players.length > 0 ? words.invitation() : words.noPlayers())];
  return chosen.entries.map(({ kept, player }) => keyed(kept.id, player ? card(player) : goneCard(kept)));
}

function match(player, chosen) {
  const offer = el("span.offer", chosen.has(player.id) ? words.following() : words.follow());
  return keyed(player.id, el("li", button("follow", player.id, el("span.who", nameOf(player), particulars(player)), offer)));
}

function heading(player, details) {
  const forget = named(button("forget", player.id, "×"), words.forget(player));
  return el(".heading", el(".who", el("h2", nameOf(player)), details), forget);
}

function goneCard(kept) {
  return el("section.card", heading(kept), el("p.remark", words.gone()));
}

function card(player) {
  const ahead = player.games.filter(isAhead);
  const lines = player.division.secret ? [] : scoreLines(player);
  return el(
    "section.card",
    heading(player, particulars(player)),
    ahead.length > 0 ? ahead.map(seat) : whyNoTable(player),
    player.move && el("p.standing", el("strong", words.moveTo(player.move))),
    player.place && place(player),
    lines.length > 0 && el("ul.scores", lines.map((line) => scoreLine(line, player.division))),
  );
}

function seat({ player, round, table }, index) {
  const others = table.seats.filter((other) => other.player !== player).map((other) => other.player.name);
  return el(
    `.seat.${index === 0 ? "now" : ""}`,
    el("span.when", ([words.now, words.next][index] ?? words.later)({ round: round.name })),
    el("strong", words.table(table), table.class && [" · ", typed(table.class)]),
    index === 0 && el("small", separated(others)),
  );
}

function whyNoTable({ id, division, away, turn, out, move }) {
  if (division.champion === id) return el("p.champion", words.champion());
  if (division.champion) return null;
  if (division.secret) return el("p.remark", words.secret());
  if (move) return null;
  if (out) return el("p.remark", words.out());
  if (division.unplaced) return el("p.remark", words.unplaced());
  if (division.rounds.at(-1)?.bye === id) return el("p.remark", words.bye());
  if (!away && division.rounds.at(-1)?.byes.includes(id)) return el("p.remark", words.bracketBye());
  if (turn) return el(".seat", el("span.when", words.waiting()), el("strong", words.inQueue({ place: turn })));
  if (away) return el("p.remark", words.away());
  return el("p.remark", division.rounds.length > 0 ? words.noTable() : words.notSeated());
}

function place({ place, status, division }) {
  const text = (division.champion ? words.place : words.placeSoFar)({ place, count: Math.max(division.ranked.length, entered(division)) });
  return el("p.standing", el("strong", text), status && el("small", words.status[status]()));
}

/** Those still in a game of last one standing have no place yet, but they count. */
function entered({ last_standing: game }) {
  return game ? game.left + game.out.length : 0;
}

function scoreLine(line, division) {
  const { round, table, score } = line;
  return el(
    "li",
    el("span.who", round?.name ?? words.total(), table && el("small", words.table(table))),
    el("b", score ? scoreText(line, division) : words.toCome()),
  );
}
