// What has been typed for one game, and what it comes to. Players are known by their numbers.

import { plainDigits } from "../controls.js";

const MOST_SECONDS = 3600;

export const isTimed = (game) => game.scoring === "seconds";
export const hasPot = (game) => game.scoring === "tokens";
/** Of several games, so that its result is the games won. */
export const isMatch = (game) => game.scoring === "games";

export function isKnown(state, { id }) {
  const games = [state.game, ...state.other_games, ...state.played];
  return games.some((game) => game?.id === id) || Boolean(state.earlier?.includes(id));
}

/** It keeps the names, to show beside the numbers should the line-up change. */
export function newDraft({ id, round, round_key, scoring, players, counts, pot, why }) {
  const game = { id, round, round_key, scoring, players, satDifferently: why === "sat-differently" };
  const draft = { game, typed: {}, absent: {}, started: {}, wentOut: [] };
  counts?.forEach((count, seat) => {
    if (count === "absent") draft.absent[players[seat].number] = true;
    else draft.typed[players[seat].number] = String(count);
  });
  if (counts) draft.typed.pot = String(pot);
  return draft;
}

export function hasTyping(draft) {
  return [draft.typed, draft.absent, draft.started].flatMap(Object.values).some(Boolean);
}

/** A number, "absent", or null for what cannot be read. The key is a player's number, or "pot". */
export function countOf(draft, key) {
  if (draft.absent[key]) return "absent";
  const text = plainDigits(draft.typed[key] ?? "").replace(/[,٫]/, ".");
  if (!isTimed(draft.game)) return /^\d{1,6}$/.test(text) ? Number(text) : null;
  const readable = /^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= MOST_SECONDS;
  return readable ? Math.round(text * 100) / 100 : null;
}

export function resultOf(draft) {
  const counts = draft.game.players.map(({ number }) => countOf(draft, number));
  return { counts, pot: hasPot(draft.game) ? countOf(draft, "pot") : 0 };
}

export function sumOf(draft, tokens) {
  const { counts, pot } = resultOf(draft);
  const all = [...counts, pot];
  const counted = all.filter(Number.isFinite).reduce((sum, count) => sum + count, 0);
  const given = tokens * counts.filter((count) => count !== "absent").length;
  return { counted, given, by: Math.abs(counted - given), complete: !all.includes(null) };
}

/** Whether the games won are those of a finished match. A player who is absent gives a walkover. */
export function isDecided(draft, toWin) {
  const { counts } = resultOf(draft);
  return counts.includes("absent") || (Math.max(...counts) === toWin && Math.min(...counts) < toWin);
}

export function emptyHanded(draft) {
  return draft.game.players.filter(({ number }) => countOf(draft, number) === 0);
}

export function orderOfGoingOut(draft) {
  return draft.wentOut.filter((number) => countOf(draft, number) === 0);
}

/** For each seat; higher is later. Whoever was not tapped lasted longer than all who were. */
export function wentOutOf(draft) {
  const order = orderOfGoingOut(draft);
  if (order.length === 0) return undefined;
  return draft.game.players.map(({ number }) =>
    countOf(draft, number) === 0 ? order.indexOf(number) + 1 || order.length + 1 : null,
  );
}
