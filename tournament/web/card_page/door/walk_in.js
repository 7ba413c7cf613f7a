// The form for someone who is not on the list. What is typed is kept as `walkIn`.

import { el, make } from "/dom.js";
import { plainWords } from "/family/search.js";
import { button } from "../controls.js";
import { words } from "../words.js";

export function walkInForm(card) {
  const draft = card.recall().walkIn;
  const namesake = el("p.fault", words.namesake);
  const { divisions } = card.state;

  function field(key, label, control) {
    control.value = draft[key] ?? "";
    control.oninput = () => {
      draft[key] = control.value;
      card.note((kept) => (kept.walkIn = draft));
      warn();
    };
    return el("label.field", label, control);
  }

  function warn() {
    const name = String(plainWords(draft.name ?? ""));
    namesake.hidden = !name || !card.state.players.some((player) => String(plainWords(player.name)) === name);
  }

  function onsubmit(event) {
    event.preventDefault();
    const filled = Object.entries(draft).filter(([key, text]) => key === "name" || text.trim());
    card.send("walk-in", `walk-in ${Date.now()}`, Object.fromEntries(filled));
    card.turn((kept) => delete kept.walkIn);
  }

  const input = (key) => make("input", { dir: "auto", autocomplete: "off", maxLength: 100, required: key === "name" });
  const [name, ...details] = Object.entries(words.fields).map(([key, label]) => field(key, label, input(key)));
  const option = (value, text) => make("option", { value }, text);
  const choice = el("select", option("", words.byGrade), divisions.map((one) => option(one, one)));
  warn();
  return make(
    "form",
    { onsubmit },
    el("h2", words.walkIn),
    name,
    namesake,
    details,
    divisions.length > 0 && field("division", words.division, choice),
    el("button.gold", words.addAndCheckIn),
    button(".quiet", words.back, () => card.turn((kept) => delete kept.walkIn)),
  );
}
