// A table that is being scored spin by spin.

import { clockFace, setClockFace } from "../clock.js";
import { el, player, styled, typed } from "../dom.js";
import { phrase, phraseAs } from "../language.js";

const NEED = 100;
const MOST_IN_ONE_COLUMN = 8;

export function live({ clock, live: table }) {
  const { players, pot, turn, face, story } = table;
  const most = Math.max(...players.map((who) => who.stack), 1);
  const seat = (who, index) => {
    const stack = el("b.score", stackOrStatus(who));
    const row = el(`li.stack.${who.status}.${index + 1 === turn ? "turn" : ""}`, player(who), stack);
    return styled(row, { share: who.stack / most });
  };
  const time = clockFace({ ...clock, rules: [] });
  return {
    title: phrase("{round} · Live from table {table}", { round: clock.round, table: table.table }),
    content: el(
      ".live",
      el(`ol.stacks.${players.length > MOST_IN_ONE_COLUMN ? "many" : ""}`, players.map(seat)),
      el(
        ".middle",
        !table.over && time,
        el(
          ".tiles",
          face && el(".tile.face", el("b", face.letter), face.name),
          el(".tile.pot", el("b", pot), phrase("Pot")),
        ),
        el("p.next", next(table)),
      ),
      el("ol.story", story.map((line) => el("li", line))),
    ),
    tick: (now) => setClockFace(time, clock, now),
    need: NEED,
  };
}

function stackOrStatus({ stack, status }) {
  const words = {
    out: phraseAs("has no tokens left", "out"),
    left: phraseAs("has left the game", "left"),
    absent: phrase("absent"),
  };
  return words[status] ?? stack;
}

function next({ over, spinner, last_lap: lastLap }) {
  if (over) return phrase("Game over");
  // Translators: whose turn it is.
  const turn = phrase("{name} to spin", { name: typed(spinner) });
  return [lastLap && el("span.tag", phrase("Last lap!")), ...turn];
}
