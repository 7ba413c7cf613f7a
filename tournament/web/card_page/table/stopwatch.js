// One player's stopwatch. It keeps the moment that it started, so it runs on through a reload.

import { el, setText } from "/dom.js";
import { button } from "../controls.js";
import { words } from "../words.js";
import { countOf } from "./draft.js";

const SHORTEST_SPIN_MS = 400; // Anything less is a double tap.

export function stopwatch(number, edit) {
  const last = el("small");
  const control = button(".watch", "", () => edit(press));

  function press(draft) {
    const started = draft.started[number];
    if (!started) draft.started[number] = Date.now();
    if (!started || Date.now() - started < SHORTEST_SPIN_MS) return;
    const seconds = ((Date.now() - started) / 1000).toFixed(2);
    if (Number(seconds) > countOf(draft, number)) draft.typed[number] = seconds;
    delete draft.started[number];
    setText(last, words.lastSpin({ seconds: Number(seconds) }));
  }

  function draw(draft) {
    const started = draft.started[number];
    control.disabled = Boolean(draft.absent[number]);
    control.classList.toggle("gold", Boolean(started));
    setText(control, started ? words.stop({ seconds: (Date.now() - started) / 1000 }) : words.start);
  }

  return { element: el(".stopwatch", control, last), draw };
}
