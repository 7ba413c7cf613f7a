// What the phone keeps through a reload. It is read afresh each time, as every scan opens a new tab.

const unstored = new Map();

function read(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text); // Storage is full or forbidden: keep it while the page is open.
  }
}

/** A card's `drafts` by game, its `outbox`, and whatever else its page notes down. */
export function recall(code) {
  return { drafts: {}, orders: {}, outbox: [], ...read(`card ${code}`) };
}

export function note(code, change) {
  const kept = recall(code);
  change(kept);
  write(`card ${code}`, kept);
}

export function heldCards() {
  return read("cards") ?? [];
}

/** A card that replaces a void one takes over what was typed with it. */
export function hold(code, { event, table }) {
  const held = heldCards();
  const replaced = held.find((card) => card.event === event && card.table === table);
  if (replaced?.code === code) return;
  if (replaced) {
    write(`card ${code}`, recall(replaced.code));
    write(`card ${replaced.code}`, null);
  }
  const others = held.filter((card) => card !== replaced && card.code !== code);
  write("cards", [...others, { code, event, table }].sort((a, b) => a.table - b.table));
}

export function markVoid(code) {
  write("cards", heldCards().map((card) => (card.code === code ? { ...card, void: true } : card)));
}
