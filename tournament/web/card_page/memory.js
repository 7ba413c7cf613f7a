// What the phone knows of its cards. It is read afresh each time, as every scan opens a new tab.

import { storedJson, storeJson } from "/storage.js";

/** A card's `drafts` by game, its `outbox`, and whatever else its page notes down. */
export function recall(code) {
  return { drafts: {}, orders: {}, outbox: [], ...storedJson(`card ${code}`) };
}

export function note(code, change) {
  const kept = recall(code);
  change(kept);
  storeJson(`card ${code}`, kept);
}

export function heldCards() {
  return storedJson("cards") ?? [];
}

/** A card that replaces a void one takes over what was typed with it. */
export function hold(code, { event, table }) {
  const held = heldCards();
  const replaced = held.find((card) => card.event === event && card.table === table);
  if (replaced?.code === code) return;
  if (replaced) {
    storeJson(`card ${code}`, recall(replaced.code));
    storeJson(`card ${replaced.code}`, null);
  }
  const others = held.filter((card) => card !== replaced && card.code !== code);
  storeJson("cards", [...others, { code, event, table }].sort((a, b) => a.table - b.table));
}

export function markVoid(code) {
  storeJson("cards", heldCards().map((card) => (card.code === code ? { ...card, void: true } : card)));
}
