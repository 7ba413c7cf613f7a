// How things stand at a table, from what the laptop last said and what this phone has done since.

import { readClock } from "/clock.js";
import { laptopNow } from "../laptop.js";
import { isSetback } from "../outbox.js";
import { hasTyping, isKnown, isTimed } from "./draft.js";
import { playersNumbered } from "./who_played.js";

const JUST_SENT_MS = 30_000;

const bellHasRung = (game) => readClock(game.clock, laptopNow()).phase === "over";

export function situation(state, kept) {
  const sentFor = (id) => kept.outbox.find((one) => one.about === id);
  const isAway = (game) => sentFor(game.id) && !isSetback(sentFor(game.id).status);
  const unplayed = [state.game, ...state.other_games].filter(Boolean);
  const known = [...unplayed, ...state.played];
  const byId = (id) => known.find((game) => game.id === id);

  // The phone's own word stands in until the laptop's state has caught up with it.
  const asSent = (game) => {
    const sent = sentFor(game.id);
    if (!isAway(game) || sent.id in state.sent) return game;
    const players = sent.body.players ? playersNumbered(game, sent.body.players) : game.players;
    return { ...game, players, status: sent.status, why: null, counts: sent.body.counts, pot: sent.body.pot };
  };
  const open = unplayed.filter((game) => !isAway(game));
  const played = [...unplayed.filter(isAway), ...state.played].map(asSent).filter((game) => game.status);

  const drafts = Object.values(kept.drafts).filter(hasTyping);
  // A sheet as played names its own players, so a changed line-up does not spoil it.
  const holdsGood = (game) => isAway(game) && sentFor(game.id).body.players;
  const orphans = drafts.filter(({ game }) => !isKnown(state, game) && !holdsGood(game));
  const chosen = byId(kept.chosen);
  const stays = chosen && (!chosen.status || drafts.some((draft) => draft.game.id === chosen.id));
  const game = stays ? chosen : open[0];
  const typedBefore = (draft) => draft.game.round_key === game.round_key;
  const toSendAgain = game && (orphans.some(typedBefore) || isSetback(sentFor(game.id)?.status));
  const due = Boolean(game && (toSendAgain || bellHasRung(game) || (isTimed(game) && game.clock.started)));
  const past = played.filter((one) => one.id !== game?.id);
  const justSent = past.find((one) => isAway(one) && Date.now() - sentFor(one.id).answered < JUST_SENT_MS);
  return {
    game,
    due,
    counting: due || Boolean(kept.drafts[game?.id]?.open),
    others: open.filter((one) => one !== game),
    last: past[0],
    justSent,
    unsettled: past.filter((one) => one.status !== "saved"),
    setbacks: known
      .map((one) => ({ game: one, sent: sentFor(one.id) }))
      .filter(({ sent }) => isSetback(sent?.status)),
    orphans: orphans.map((draft) => withRoundRenamed(draft, known)),
  };
}

/** It may have been typed in another language. */
function withRoundRenamed(draft, games) {
  const { round } = games.find((game) => game.round_key === draft.game.round_key) ?? draft.game;
  return { ...draft, game: { ...draft.game, round } };
}
