// A table's page: what has become of its results, the game in hand, and the one before.

import { el, separated } from "/dom.js";
import { banner, button, headedBanner, news, region } from "../controls.js";
import { discard } from "../outbox.js";
import { words } from "../words.js";
import { hasTyping, resultOf } from "./draft.js";
import { gamePanel, gameTitle, openForm } from "./game.js";
import { moves, report, reportsToShow } from "./going_out.js";
import { countsList, queue, result, spinOffs, whereNext } from "./played.js";
import { situation } from "./situation.js";

export function tablePage(card) {
  const panel = gamePanel(card);
  const [status, reports, toMove, moved] = [news(), news(), news(), news()];
  const [orphans, ties, above, idle, waiting, others, below] = Array.from({ length: 7 }, () => region());

  function draw() {
    const { state } = card;
    const kept = card.recall();
    const now = card.refusal ? whileRefused(kept) : situation(state, kept);
    const { game, last, counting, due } = now;
    const draft = game && kept.drafts[game.id];
    const begun = Boolean(game?.clock.started || counting);
    const sent = kept.outbox.filter((one) => one.route === "spin-off" && one.body.game === last?.id);
    // "Saved" must never stand over counts or a spin-off that have not been sent.
    const unfinished = draft?.open || last?.ties?.length || sent.length || now.setbacks.some((one) => one.game.id === last?.id);
    const saved = !unfinished && (now.justSent ?? (!begun && last));
    const told = [...now.unsettled, ...(saved?.status === "saved" ? [saved] : [])];

    status.show({ told: told.map(brief), setbacks: now.setbacks, inForm: counting && game.id }, (facts) => [
      facts.setbacks.map((one) => setback(one, facts.inForm)),
      facts.told.map(statusBanner),
    ]);
    reports.show(reportsToShow(card), (all) => all.map((one) => report(card, one)));
    const announced = !card.refusal && state.moves?.length > 0 && state.moves;
    toMove.show(announced && !announced[0].made && announced, (all) => moves(all, state.table));
    moved.show(announced && announced[0].made && announced, (all) => moves(all, state.table));
    orphans.show({ drafts: now.orphans, refused: Boolean(card.refusal) }, ({ drafts }) => drafts.map(orphan));
    ties.show(last && !begun && { game: last, sent, orders: kept.orders }, (facts) => spinOffs(card, facts));
    const leaving = !begun || (!counting && now.justSent === last);
    above.show(leaving && !last?.keeps_stacks && last, () => whereNext(last, state.table));
    panel.draw(game, { counting, due, coming: Boolean(last) && !begun });
    const quiet = !game && !card.refusal && (state.finished ? words.finished : !last && words.noGame);
    idle.show(quiet, (sentence) => el("section", el("p", sentence)));
    waiting.show(!counting && !card.refusal && state.queue, queue);
    others.show(now.others.length > 0 && now.others, otherGames);
    below.show(last && [last, leaving, state.finished], () => [!leaving && !last.keeps_stacks && whereNext(last, state.table), result(card, last)]);
  }

  function setback({ game, sent }, inForm) {
    const hide = () => {
      discard(card.code, game.id);
      card.turn((kept) => delete kept.drafts[game.id]);
    };
    if (game.status === "saved" && !sent.error) {
      return banner(sent.status, words.overruled(game), button(".quiet", words.hide, hide));
    }
    const again = game.id !== inForm && button("", words.checkAgain, () => openForm(card, game));
    return banner(sent.status, sent.error ?? words.setback(game), again);
  }

  function orphan(draft) {
    const { counts, pot } = resultOf(draft);
    const hide = () => card.turn((kept) => delete kept.drafts[draft.game.id]);
    const list = [words.youTyped(draft.game), countsList(draft.game, counts, pot)];
    if (card.refusal) return banner("unsent", ...list);
    return headedBanner("refused", words.changed, words.changedHint, ...list, button(".quiet", words.hide, hide));
  }

  function otherGames(games) {
    const choose = (game) => card.turn((kept) => (kept.chosen = game.id));
    const entry = (game) =>
      el(
        ".stack",
        el("h3", gameTitle(game)),
        el("p", separated(game.players.map((player) => player.label))),
        button("", words.open(game), () => choose(game)),
      );
    return el("section.others", el("h2", words.otherGames), el("p.hint", words.otherGamesHint), games.map(entry));
  }

  return { element: el(".stack", status, toMove, reports, orphans, ties, above, panel.element, moved, idle, waiting, others, below), draw };
}

const brief = ({ round, status, why }) => ({ round, status, why });

function statusBanner(game) {
  if (game.status === "unsent") return banner("unsent", words.unsentResult(game), words.unsent);
  return banner(game.status, words[game.status](game), words.why[game.why]);
}

/** A card that is refused shows only the numbers that the desk does not have. */
function whileRefused(kept) {
  const arrived = ({ game }) => kept.outbox.some((one) => one.about === game.id && ["saved", "waiting"].includes(one.status));
  const orphans = Object.values(kept.drafts).filter((draft) => hasTyping(draft) && !arrived(draft));
  return { others: [], unsettled: [], setbacks: [], orphans };
}
