// Calling the desk.

import { el } from "/dom.js";
import { banner, button, headedBanner, news } from "./controls.js";
import { discard, posted } from "./outbox.js";
import { words } from "./words.js";

const ABOUT = "call";

export function calling(card) {
  const status = news();
  const reasons = Object.entries(words.callFor).filter(([why]) => card.state.role === "table" || why === "help");
  const menu = el("details", el("summary", words.call), el(".stack", reasons.map(reason)));

  function reason([why, text]) {
    return button("", text, () => {
      menu.open = false;
      card.send("call", ABOUT, { why });
    });
  }

  function outcome({ status, error, body }) {
    const why = words.callFor[body.why];
    if (status === "waiting") return headedBanner(status, words.called, why);
    if (status === "unsent") return banner(status, why, words.unsent);
    const hide = button(".quiet", words.hide, () => {
      discard(card.code, ABOUT);
      card.draw();
    });
    if (status === "refused" || status === "undone") return banner("refused", why, error, hide);
    return headedBanner("saved", words.callSeen, hide);
  }

  return {
    element: el("footer.stack", status, menu, card.state.role === "table" && el("p.hint", words.moreCards)),
    draw() {
      menu.hidden = Boolean(card.refusal);
      status.show(posted(card.code, ABOUT), outcome);
    },
  };
}
