// Last one standing: telling the desk who is out, and the moves to call.

import { el, typed } from "/dom.js";
import { banner, button, playerName } from "../controls.js";
import { discard, isSetback } from "../outbox.js";
import { words } from "../words.js";

const SAVED_SHOWN_MS = 20_000;

const reportsOf = (card) => card.recall().outbox.filter((one) => one.route === "out");

/** Those whom this phone has not reported, or whose report the laptop's state already reflects. */
export function stillIn(card, game) {
  const underWay = ({ id, status }) => ["unsent", "waiting"].includes(status) || (status === "saved" && !(id in card.state.sent));
  const reported = reportsOf(card).filter(underWay).flatMap((one) => one.body.players);
  return game.players.filter(({ number }) => !reported.includes(number));
}

export function ticked(card, game) {
  return stillIn(card, game).filter(({ number }) => card.recall().goingOut?.includes(number));
}

export function whoIsOut(card, game) {
  const chosen = ticked(card, game);
  const numbers = chosen.map(({ number }) => number);
  const choice = (player) => {
    const isOut = numbers.includes(player.number);
    const element = button(".choice", playerName(player), () => {
      card.note((kept) => (kept.goingOut = isOut ? numbers.filter((one) => one !== player.number) : [...numbers, player.number]));
      card.draw();
    });
    element.setAttribute("aria-pressed", isOut);
    return element;
  };
  const send = () => {
    card.note((kept) => (kept.goingOut = []));
    const body = { players: numbers, rebuys: chosen.map(({ rebuys }) => rebuys), names: chosen.map(({ label }) => label) };
    card.send("out", `out ${numbers}`, body);
    scrollTo(0, 0);
  };
  return [
    el("h3", words.whoIsOut),
    el("p.hint", words.whoIsOutHint),
    stillIn(card, game).map(choice),
    chosen.length > 0 && button(".gold.at-hand", words.sendOut({ names: chosen.map(({ label }) => label) }), send),
  ];
}

export function reportsToShow(card) {
  return reportsOf(card).filter(({ status, answered }) => status !== "saved" || Date.now() - answered < SAVED_SHOWN_MS);
}

export function report(card, { about, status, error, body }) {
  const hide = () => {
    discard(card.code, about);
    card.draw();
  };
  if (isSetback(status)) return banner(status, words.outSetback(body), error, button(".quiet", words.hide, hide));
  return banner(status, words.areOut(body), status === "unsent" && words.unsent, status === "waiting" && words.outWaits);
}

export function moves(all, table) {
  const line = (move) =>
    el("li", el("span.name", typed(move.label)), el("b", move.to === table ? words.comesFrom(move) : words.moveTo(move)));
  const closes = all.some((move) => move.from === table && move.closes);
  const heading = el("h2", all[0].made ? words.latestMoves : words.moves);
  return el("section.moves", heading, el("ul.lines.goes", all.map(line)), el("p.hint", closes ? words.tableCloses : words.movesHint));
}
