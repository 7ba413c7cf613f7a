// A class that did not sit as it was drawn: the teacher ticks who really played at this table.

import { el } from "/dom.js";
import { button, playerName, region } from "../controls.js";
import { words } from "../words.js";
import { newDraft } from "./draft.js";

const [FEWEST, MOST] = [2, 10];

function edit(game, change) {
  return (kept) => {
    kept.chosen = game.id;
    change((kept.drafts[game.id] ??= newDraft(game)));
  };
}

export function satDifferently(card, game) {
  const begin = (draft) => Object.assign(draft, { open: true, ticked: draft.game.players.map((one) => one.number) });
  return game.classmates?.length > 0 && button("", words.satDifferently, () => card.turn(edit(game, begin)));
}

export function tickList(card, game) {
  const ticked = () => card.recall().drafts[game.id].ticked;
  const foot = region(".stack");
  const choices = game.classmates.map((player) => {
    const mark = el("span.place");
    const toggle = (draft) => {
      const others = draft.ticked.filter((number) => number !== player.number);
      draft.ticked = others.length < draft.ticked.length ? others : [...others, player.number];
    };
    const element = button(".choice", [mark, playerName(player)], () => {
      card.note(edit(game, toggle));
      draw();
    });
    return { number: player.number, mark, element };
  });

  function finish(draft) {
    draft.game.players = playersNumbered(game, draft.ticked);
    draft.game.satDifferently = true;
    delete draft.ticked;
  }

  function draw() {
    const numbers = ticked();
    for (const { number, mark, element } of choices) {
      mark.textContent = numbers.includes(number) ? "✓" : "";
      element.setAttribute("aria-pressed", numbers.includes(number));
    }
    foot.show({ count: numbers.length }, ({ count }) => [
      count >= FEWEST && count <= MOST
        ? button(".gold", words.thesePlayed({ count }), () => card.turn(edit(game, finish)))
        : el("p.fault", words.tickBetween({ fewest: FEWEST, most: MOST })),
      button(".quiet", words.back, () => card.turn(edit(game, (draft) => delete draft.ticked))),
    ]);
  }

  return { element: el(".stack", el("p", words.tickHint), choices.map((one) => one.element), foot), draw };
}

export function playersNumbered(game, numbers) {
  return numbers.map((number) => game.classmates.find((one) => one.number === number)).filter(Boolean);
}
