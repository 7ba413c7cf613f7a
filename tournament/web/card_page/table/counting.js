// The form for a game's counts. It is built once, and only its own words change after that.

import { el, make, named, setText } from "/dom.js";
import { button, ignoreDoubleTap, ordering, playerName, region } from "../controls.js";
import { words } from "../words.js";
import {
  countOf, emptyHanded, hasPot, isDecided, isKnown, isMatch, isTimed, newDraft, orderOfGoingOut, resultOf, sumOf,
  wentOutOf,
} from "./draft.js";
import { stopwatch } from "./stopwatch.js";
import { satDifferently } from "./who_played.js";

export function countingForm(card, game) {
  const timed = isTimed(game);
  const current = () => card.recall().drafts[game.id] ?? newDraft(game);
  const rows = [...current().game.players, ...(hasPot(game) ? [null] : [])].map((player) => row(player, timed, edit));
  const wentOut = region(".stack");
  const sum = el("output.sum");
  const ways = region(".stack");
  let tried = false;
  let doubted = false;

  /** From the first touch this game stays on the page, whichever clock starts meanwhile. */
  function edit(change) {
    const draft = current();
    change(draft);
    card.note((kept) => {
      kept.chosen = game.id;
      kept.drafts[game.id] = { ...draft, open: true };
    });
    doubted = false;
    draw();
  }

  function check() {
    tried = true;
    const draft = current();
    const unready = rows.find((one) => one.fault(draft));
    doubted = !unready && !addsUp(draft);
    if (!unready && !doubted) return send(false);
    ignoreDoubleTap();
    draw();
    unready?.input.focus();
    (unready?.element ?? ways).scrollIntoView({ block: "center" });
  }

  function addsUp(draft) {
    if (isMatch(game)) return isDecided(draft, game.games_to_win);
    return !hasPot(game) || game.keeps_stacks || sumOf(draft, game.tokens).by === 0;
  }

  function send(eaten) {
    const draft = current();
    const players = draft.game.satDifferently ? draft.game.players.map((one) => one.number) : undefined;
    card.send("result", game.id, { game: game.id, ...resultOf(draft), players, went_out: wentOutOf(draft), eaten });
    card.turn((kept) => {
      kept.chosen = null;
      for (const { id } of replaced(kept)) delete kept.drafts[id];
      kept.drafts[game.id] = { ...draft, open: false };
    });
  }

  /** Earlier line-ups of this game, whose numbers were kept in sight until now. */
  function replaced(kept) {
    const games = Object.values(kept.drafts).map((draft) => draft.game);
    return games.filter((one) => one.round_key === game.round_key && !isKnown(card.state, one));
  }

  function draw() {
    const draft = current();
    for (const one of rows) one.draw(draft, tried);
    const total = sumOf(draft, game.tokens);
    const verdict = verdictOn(total);
    sum.dataset.verdict = verdict;
    setText(sum, words[verdict](total));
    const out = game.asks_who_went_out ? emptyHanded(draft) : [];
    wentOut.show(out.length > 1 && { out, order: orderOfGoingOut(draft) }, ({ order }) => [
      el("h3", words.wentOut),
      el("p.hint", words.wentOutHint),
      ordering(out, order, (changed) => edit((edited) => (edited.wentOut = changed))),
    ]);
    ways.show({ doubt: doubted && verdict }, ({ doubt }) =>
      doubt && !isMatch(game)
        ? [
            el("p.fault", words.countAgain),
            doubt === "sumShort" && button("", words.sendEaten, () => send(true)),
            button("", words.sendAnyway, () => send(false)),
          ]
        : [doubt && el("p.fault", words.undecided(game)), button(".gold", words.send, check)],
    );
  }

  rows.forEach(({ input }, index) => {
    input.onkeydown = ({ key }) => {
      if (key !== "Enter") return;
      const following = rows.slice(index + 1).find((one) => !one.input.disabled);
      (following?.input ?? ways.querySelector("button")).focus();
      return false; // Or the same key would press the button.
    };
  });
  const hint = el("p", isMatch(game) ? words.matchHint(game) : timed ? words.timeHint : words.countHint);
  const fields = el(".rows", rows.map((one) => one.element), hasPot(game) && !game.keeps_stacks && sum);
  return { element: el(".stack", hint, fields, wentOut, ways, satDifferently(card, game)), draw };
}

function verdictOn({ counted, given, complete }) {
  if (counted > given) return "sumOver";
  if (!complete) return "sum";
  return counted < given ? "sumShort" : "sumRight";
}

/** A player's line or, with no player, the pot's. */
function row(player, timed, edit) {
  const key = player?.number ?? "pot";
  const input = make("input.count", {
    id: `count-${key}`,
    inputMode: timed ? "decimal" : "numeric",
    enterKeyHint: "next",
    autocomplete: "off",
    maxLength: 7,
    dir: "ltr",
    oninput: () => edit((draft) => (draft.typed[key] = input.value)),
    onfocus() {
      input.select();
      edit(() => {});
    },
  });
  const absent = player && named(button(".absent", words.absent, toggle), words.isAbsent({ name: player.label }));
  const watch = timed && stopwatch(key, edit);
  const message = el("p.fault");
  const label = make("label", { htmlFor: input.id }, player ? playerName(player) : el("span.name", words.pot));

  function toggle() {
    edit((draft) => {
      draft.absent[key] = !draft.absent[key];
      delete draft.started[key];
    });
  }

  function fault(draft) {
    if (draft.started[key]) return words.stopFirst;
    if (countOf(draft, key) !== null) return "";
    if (!player) return words.needsPot;
    return timed ? words.needsTime : words.needsCount;
  }

  function draw(draft, tried) {
    const away = Boolean(draft.absent[key]);
    const text = away ? "–" : (draft.typed[key] ?? "");
    if (input.value !== text) input.value = text;
    input.disabled = away;
    absent?.setAttribute("aria-pressed", away);
    setText(message, tried ? fault(draft) : "");
    input.setAttribute("aria-invalid", Boolean(message.textContent));
    if (watch) watch.draw(draft);
  }

  return { element: el(".row", label, absent, input, watch && watch.element, message), input, fault, draw };
}
