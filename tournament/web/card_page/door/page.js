// The door's page. Only a tap beside a name checks anyone in.

import { el, make, named, separated, setText } from "/dom.js";
import { banner, button, news, playerName, region } from "../controls.js";
import { discard } from "../outbox.js";
import { words } from "../words.js";
import { search } from "./search.js";
import { walkInForm } from "./walk_in.js";

const MOST_MATCHES = 12;
const MOST_SIMILAR = 4;

export function doorPage(card) {
  const [status, found, form] = [news(), region(".stack"), region()];
  const tally = el("p.hint");
  const box = make("input", { type: "search", dir: "auto", autocomplete: "off", maxLength: 100, placeholder: words.findHint, oninput: draw });
  box.value = card.sought ?? ""; // The page is built again for another language.
  const walkIn = button("", words.walkIn, () => {
    const name = /\p{L}/u.test(box.value) ? box.value.trim() : "";
    box.value = "";
    card.turn((kept) => (kept.walkIn = { name }));
  });
  const finder = el("section", el("label.field", words.find, box), found, status, walkIn, tally);

  function draw() {
    const { players } = card.state;
    const kept = card.recall();
    const arrivals = kept.outbox.filter((one) => one.route !== "call");
    card.sought = box.value;
    const typed = box.value.trim();
    // One child's table must not stand beside the next one's name.
    const latest = !typed && arrivals[arrivals.length - 1];
    const told = arrivals.filter((one) => one.status !== "saved" || one === latest);
    status.show(told.reverse().map(withPlayer), (all) => all.map(outcome));
    finder.hidden = Boolean(kept.walkIn || card.refusal);
    form.show(Boolean(kept.walkIn), () => walkInForm(card));
    setText(tally, words.arrived({ here: players.filter((player) => player.present).length, all: players.length }));
    const { matches, similar } = typed ? search(players, typed) : { matches: [], similar: [] };
    const more = matches.length - MOST_MATCHES;
    found.show({ typed, more, matches: matches.slice(0, MOST_MATCHES), similar: similar.slice(0, MOST_SIMILAR) }, list);
  }

  /** A list that was asked for after the answer has the last word. */
  function withPlayer(sent) {
    const player = card.state.players.find(({ number }) => number === (sent.number ?? sent.body.number));
    return { sent, player, takenBack: !player?.present && card.askedAt > sent.answered };
  }

  function list({ typed, more, matches, similar }) {
    if (!typed) return null;
    if (matches.length > 0) {
      return [el("ul.lines", matches.map(match)), more > 0 && el("p.hint", words.more({ count: more }))];
    }
    const lookUp = (player) => button(".quiet", words.lookUp, () => type(player.name));
    return [
      el("p.fault", words.nobody({ typed })),
      similar.length > 0 && el("p.hint", words.similar),
      el("ul.lines", similar.map((player) => line(player, lookUp(player)))),
    ];
  }

  function type(text) {
    box.value = text;
    box.focus();
    draw();
  }

  function match(player) {
    if (player.present) {
      return line(player, el("span.goes", el("b", words.isHere), player.next && el("small", words.seat(player.next))));
    }
    const checkIn = () => {
      card.send("check-in", `check-in ${player.number}`, { number: player.number, name: player.name });
      type("");
      scrollTo(0, 0);
    };
    return line(player, named(button(".gold", words.checkIn, checkIn), words.checkInName({ name: player.label })));
  }

  function outcome({ sent, player, takenBack }) {
    const { name } = sent.body;
    if (sent.status === "unsent") return banner("unsent", words.notCheckedIn({ name }), words.unsent);
    if (sent.status === "saved" && !takenBack) {
      const seat = player?.next ? el("p.seat", words.seat(player.next)) : words.noSeat;
      const number = player?.shown_number ?? sent.number ?? sent.body.number;
      return banner("saved", words.checkedIn({ name, number }), seat);
    }
    const close = (walkIn) => () => {
      discard(card.code, sent.about);
      card.turn((kept) => (kept.walkIn = walkIn ?? kept.walkIn));
    };
    return banner(
      sent.error ? "refused" : "undone",
      words.notCheckedIn({ name }),
      sent.error,
      sent.route === "walk-in" && button("", words.mend, close(sent.body)),
      button(".quiet", words.hide, close()),
    );
  }

  return { element: el(".stack", finder, form), draw };
}

function line(player, action) {
  const details = [words.number(player), player.class, player.division].filter(Boolean);
  return el("li", el(".who", playerName(player), el("small", separated(details, " · "))), action);
}
