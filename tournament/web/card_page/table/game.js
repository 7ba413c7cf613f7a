// The game in hand: its clock, and its players or the form for their counts.

import { anteAt, callFor, minutesAndSeconds, readClock } from "/clock.js";
import { el, separated, setText } from "/dom.js";
import { button, playerName, region } from "../controls.js";
import { laptopNow } from "../laptop.js";
import { words } from "../words.js";
import { countingForm } from "./counting.js";
import { isMatch, isTimed, newDraft } from "./draft.js";
import { stillIn, ticked, whoIsOut } from "./going_out.js";
import { satDifferently, tickList } from "./who_played.js";

export function gameTitle(game) {
  return separated([game.division, game.class, game.round].filter(Boolean), " · ");
}

export function openForm(card, game) {
  card.turn((kept) => {
    kept.chosen = game.id;
    kept.drafts[game.id] = { ...(kept.drafts[game.id] ?? newDraft(game)), open: true };
  });
}

export function gamePanel(card) {
  const [heading, body, foot] = [region(), region(".stack"), region(".stack")];
  const [digits, call, stakes, nextAnte] = ["span.digits", "strong", "span", "span"].map((part) => el(part));
  const clock = el(".clock", digits, el(".calls", call, stakes, nextAnte));
  const element = el("section.game", heading, clock, body, foot);
  let form;

  function drawClock(game) {
    const { played, left, phase } = readClock(game.clock, laptopNow());
    const { level, coming, wait } = anteAt(game.clock, played);
    clock.dataset.phase = phase;
    setText(digits, minutesAndSeconds(left ?? played));
    setText(call, callFor(phase));
    setText(stakes, level?.text ?? "");
    const rises = game.keeps_stacks && coming && phase !== "over";
    setText(nextAnte, rises ? words.nextAnte({ ante: coming.ante, time: minutesAndSeconds(wait) }) : "");
  }

  function lineUp(game) {
    if (game.keeps_stacks) return whoIsOut(card, game);
    return [
      el("ol.players", game.players.map((player) => el("li", playerName(player)))),
      el("p.hint", words.spinningOrder),
      game.tokens > 0 && el("p", words.tokensEach(game)),
      isMatch(game) && el("p", words.firstTo(game)),
      button(".gold", isMatch(game) ? words.matchOver : isTimed(game) ? words.timeSpins : words.gameOver, () => openForm(card, game)),
      satDifferently(card, game),
    ];
  }

  function close(game) {
    card.turn((kept) => {
      kept.chosen = null;
      if (kept.drafts[game.id]) kept.drafts[game.id].open = false;
    });
  }

  function draw(game, { counting, due, coming }) {
    element.hidden = !game;
    const draft = game && card.recall().drafts[game.id];
    const ticking = Boolean(draft?.ticked);
    const shown = game && { id: game.id, names: game.players.map((player) => player.label), counting, ticking };
    const outs = game?.keeps_stacks && !counting && [stillIn(card, game), ticked(card, game)];
    body.show(shown && [shown, outs], () => (counting ? (form = (ticking ? tickList : countingForm)(card, game)).element : lineUp(game)));
    if (!game) return;
    heading.show([game.id, game.round, counting, coming, game.status], () => [
      coming && el("p.lead", words.comingHere),
      el(".heading", el("h2", gameTitle(game)), counting && el("span.tag", words.status.unsent)),
      game.status && el("p.fault", words.alreadyIn),
    ]);
    const canLeave = counting && !ticking && Boolean(game.status || !due);
    foot.show([game.id, game.rules, game.status, canLeave], () => [
      canLeave && button(".quiet", game.status || isTimed(game) ? words.back : words.stillPlaying, () => close(game)),
      rules(game),
    ]);
    drawClock(game);
    if (counting) form.draw();
  }

  return { element, draw };
}

function rules(game) {
  const [summary, details] = [game.clock.rules, game.rules];
  return el(
    "details",
    el("summary", words.rules),
    el(
      ".stack",
      summary.map((line) => el("p", line)),
      details.map(({ heading, sentence }) => el("div", el("h3", heading), el("p", sentence))),
    ),
  );
}
