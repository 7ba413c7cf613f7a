// A game that is over: its ties, where its players go, and its counts.

import { el, typed } from "/dom.js";
import { banner, button, ordering, playerName } from "../controls.js";
import { isSetback } from "../outbox.js";
import { words } from "../words.js";
import { hasPot, isTimed } from "./draft.js";
import { openForm } from "./game.js";

const aboutTie = (game, tie) => `${game.id} tie ${tie.numbers}`;

/** `sent` holds this game's spin-offs, and `orders` what has been tapped so far. */
export function spinOffs(card, { game, sent, orders }) {
  const isOpen = (tie) => !sent.some((one) => one.about === aboutTie(game, tie) && !isSetback(one.status));
  const open = game.spin_off_waits ? [] : (game.ties ?? []).filter(isOpen);
  return [
    sent.slice(-1).map(({ status, error }) => banner(status, error ?? words.spinOff[status] ?? words.unsent)),
    open.map((tie) => spinOff(card, game, tie, orders[aboutTie(game, tie)] ?? [])),
  ];
}

function spinOff(card, game, tie, order) {
  const about = aboutTie(game, tie);
  const tied = game.players.filter((player) => tie.numbers.includes(player.number));
  const reorder = (changed) => {
    card.note((kept) => (kept.orders[about] = changed));
    card.draw();
  };
  const send = () => {
    card.send("spin-off", about, { game: game.id, order });
    card.turn((kept) => delete kept.orders[about]);
  };
  return el(
    "section.tie",
    el("h2", words.tie(tie)),
    (tie.all_went_out ? [words.tieOfTheOut(tie)] : [tie.how, words.tieHint(tie)]).map((line) => el("p", line)),
    ordering(tied, order, reorder),
    order.length >= (tie.winners ?? tied.length) && button(".gold", words.sendSpinOff, send),
  );
}

export function whereNext(game, here) {
  if (!game.players.some((player) => player.next)) return null;
  const line = (player) => el("li", playerName(player), destination(player.next, here));
  return el("section.where", el("h2", words.whereNext), el("ul.lines", game.players.map(line)));
}

export function queue(players) {
  if (players.length === 0) return el("section.queue", el("h2", words.queue), el("p.hint", words.nobodyWaiting));
  const lines = el("ul.lines", players.map((player) => el("li", playerName(player))));
  return el("section.queue", el("h2", words.queue), lines, el("p.hint", words.queueHint));
}

function destination(next, here) {
  if (!next?.table) return el("span.hint", words.next[next] ?? words.notKnown);
  return el("span.goes", el("b", next.table === here ? words.staysHere : words.goesTo(next)), el("small", next.round));
}

export function result(card, game) {
  const heading = el("h2", words.counts(game));
  if (!game.counts) return el("section", heading, el("p", words.secret));
  const seated = game.players.some((player) => player.next);
  return el(
    "section",
    heading,
    countsList(game, game.counts, game.pot),
    !seated && !card.state.finished && !card.state.queue && el("p.hint", words.notSeated),
    !card.state.finished && button(".quiet", words.correct, () => openForm(card, game)),
  );
}

export function countsList(game, counts, pot) {
  const text = (count) => {
    if (count === "absent") return words.absent;
    if (count === null) return "–";
    return isTimed(game) ? words.seconds({ seconds: count }) : String(count);
  };
  return el(
    "ul.lines",
    game.players.map((player, seat) => el("li", playerName(player), el("b", typed(text(counts[seat]))))),
    hasPot(game) && el("li", el("span.name", words.pot), el("b", text(pot))),
  );
}
