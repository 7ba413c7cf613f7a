// The players whom this phone follows. They are known by id, since a number can pass to a newcomer.

import { storedJson, storeJson } from "/storage.js";

const STORE = "dreidel-family";

export class Chosen {
  #kept = remembered();
  #event = null;

  /** Take up a new state, and the names in it. */
  update(event, players) {
    this.#event = event;
    const byId = new Map(players.map((player) => [player.id, player]));
    // Another file counts its ids from 1 too, so the event's name or the player's must also agree.
    this.entries = this.#kept
      .filter((kept) => kept.key === event.key)
      .map((kept) => ({ kept, player: byId.get(kept.id) }))
      .filter(({ kept, player }) => kept.event === event.name || kept.name === player?.name);
    for (const { kept, player } of this.entries) if (player) Object.assign(kept, this.#note(player));
    storeJson(STORE, this.#kept);
  }

  has(id) {
    return this.entries.some(({ kept }) => kept.id === id);
  }

  add(player) {
    if (this.has(player.id)) return;
    const kept = this.#note(player);
    this.entries.unshift({ kept, player });
    storeJson(STORE, (this.#kept = [kept, ...this.#kept]));
  }

  remove(id) {
    const gone = this.entries.find(({ kept }) => kept.id === id)?.kept;
    this.entries = this.entries.filter(({ kept }) => kept !== gone);
    storeJson(STORE, (this.#kept = this.#kept.filter((kept) => kept !== gone)));
  }

  #note({ id, name }) {
    return { key: this.#event.key, event: this.#event.name, id, name };
  }
}

function remembered() {
  const all = storedJson(STORE);
  return Array.isArray(all) ? all.filter((kept) => kept?.key) : [];
}
