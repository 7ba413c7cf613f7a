// Finding a player by name or number. A near miss is never offered as a match.

import { plainWords } from "/family/search.js";
import { plainDigits } from "../controls.js";

const STEM = 3;
const wordsByPlayer = new WeakMap();

function wordsOf(player) {
  if (!wordsByPlayer.has(player)) wordsByPlayer.set(player, plainWords([player.label, ...player.members].join(" ")));
  return wordsByPlayer.get(player);
}

export function search(players, query) {
  const number = plainDigits(query).match(/^#?(\d+)$/)?.[1];
  if (number) return { matches: players.filter((player) => player.shown_number === Number(number)), similar: [] };
  const typed = plainWords(query);
  if (typed.length === 0) return { matches: players.filter((player) => player.label.includes(query)), similar: [] };
  const count = (player, fits) => typed.filter((part) => wordsOf(player).some((word) => fits(word, part))).length;
  const best = (found, fits) => found.sort((a, b) => count(b, fits) - count(a, fits));
  const begins = (word, part) => word.startsWith(part);
  const resembles = (word, part) => word.startsWith(part.slice(0, STEM)) || word.includes(part);
  const matches = players.filter((player) => count(player, begins) === typed.length);
  const similar = matches.length > 0 ? [] : players.filter((player) => count(player, resembles) > 0);
  return { matches: best(matches, (word, part) => word === part), similar: best(similar, resembles) };
}
