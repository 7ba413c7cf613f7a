// All that is sent is first kept on the phone, and then offered until the laptop answers.

import { ask } from "./laptop.js";
import { heldCards, note, recall } from "./memory.js";

const MOST_KEPT = 60;
const CATCH_UP_MS = 10_000;

let sending = false;

export const isSetback = (status) => ["undone", "dismissed", "refused"].includes(status);

/** Of all that is `about` one thing, only the latest is kept. */
export function post(code, route, about, body) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
  note(code, (kept) => {
    const others = kept.outbox.filter((one) => one.about !== about);
    const keep = (one, index) => one.status === "unsent" || index >= others.length - MOST_KEPT;
    kept.outbox = [...others.filter(keep), { id, route, about, body, status: "unsent" }];
  });
}

export function posted(code, about) {
  return recall(code).outbox.find((one) => one.about === about);
}

export function discard(code, about) {
  note(code, (kept) => (kept.outbox = kept.outbox.filter((one) => one.about !== about)));
}

export function unsent(code) {
  return recall(code).outbox.filter((one) => one.status === "unsent");
}

/** Offer what waits on every card that this phone holds. */
export async function sendAll(onAnswer) {
  if (sending) return;
  sending = true;
  try {
    for (const { code } of heldCards()) {
      for (let one; (one = unsent(code)[0]); ) {
        if (!(await send(code, one))) return;
        onAnswer();
      }
    }
  } finally {
    sending = false;
  }
}

async function send(code, { id, route, body }) {
  const answer = await ask(code, route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(route === "check-in" ? body : { id, ...body }),
  });
  if (!answer) return false;
  const { status = "refused", error, number } = answer.body;
  const outcome = { status, error, number, answered: Date.now() };
  note(code, (kept) => Object.assign(kept.outbox.find((one) => one.id === id) ?? {}, outcome));
  return true;
}

/** Learn what the desk has done since. What the laptop no longer knows went with a restore. */
export function follow(code, statuses) {
  note(code, (kept) => {
    for (const one of kept.outbox.filter(({ body }) => body.game || body.why || body.players)) {
      const lost = ["saved", "waiting"].includes(one.status) && Date.now() - one.answered > CATCH_UP_MS;
      one.status = statuses[one.id] ?? (lost ? "undone" : one.status);
    }
  });
}
