// Last one standing: the tournament clock, and the moves to make.

import { anteAt, callFor, minutesAndSeconds, readClock, setDial } from "../clock.js";
import { el, setText, typed } from "../dom.js";
import { figure, phrase } from "../language.js";

const NEED = 100;

export function tournamentClock({ round, clock, last_standing: field }) {
  const [caption, ante, stakes, next, time] = [".caption", "b", "small", "b", "p.remark"].map((part) => el(part));
  const face = el(".clock", caption, el(".dial", el(".digits")));

  function tick(now) {
    const { played, left, phase } = readClock(clock, now);
    const { level, coming, wait } = anteAt(clock, played);
    const rises = coming && phase !== "over";
    const awaitsAnte = rises && phase !== "warning";
    setDial(face, phase, awaitsAnte ? wait : (left ?? played));
    setText(caption, captionFor(phase, awaitsAnte, left));
    setText(ante, figure(level.ante));
    setText(stakes, level.others);
    setText(next, rises ? figure(coming.ante) : "–");
    const rebuys = field.rebuys_until > played && phrase("Rebuys close in {time}", { time: minutesAndSeconds(Math.ceil(field.rebuys_until - played)) });
    const whole = left === null ? phrase("Played {time}", { time: minutesAndSeconds(played) }) : phrase("The bell rings in {time}", { time: minutesAndSeconds(left) });
    setText(time, [whole, rebuys].filter(Boolean).join(" · "));
  }

  return {
    title: round,
    content: el(
      ".tournament",
      el(".centre", face, field.moves.length > 0 && moves(field)),
      el(
        ".figures",
        tile(phrase("Ante"), ante, stakes),
        tile(phrase("Next ante"), next),
        // Translators: "of 40" stands under the number of players who are left.
        tile(phrase("Players left"), el("b", field.left), el("small", phrase("of {total}", { total: field.entered }))),
        tile(phrase("Average stack"), el("b", figure(field.average_stack))),
      ),
    ),
    tick,
    need: NEED,
    notes: [field.moves.length === 0 && latestMoves(field.moved), time],
  };
}

function captionFor(phase, awaitsAnte, left) {
  if (phase === "over") return phrase("Finish the lap, and count up");
  if (phase !== "running") return callFor(phase);
  // Translators: above a countdown.
  if (awaitsAnte) return phrase("The ante doubles in");
  return left === null ? phrase("Time played") : phrase("Time left");
}

function tile(name, ...value) {
  return el(".figure", el("span", name), value);
}

function latestMoves(moved) {
  // Translators: follows the name of a player who has moved.
  const where = (table) => el("b", phrase("to table {table}", { table }));
  const told = moved.flatMap((move) => [" · ", el("span.unbroken", typed(move.player.name), " ", where(move.to))]);
  return moved.length > 0 && el("p.note", phrase("The latest moves"), told);
}

function moves({ moves: all, closing }) {
  const row = (move) => el("li", typed(move.player.name), el("b", way(move)));
  const closes = (table) => el("p", phrase("Table {table} closes. Its players share its pot.", { table }));
  return el("section.moves", el("h3", phrase("Please move, with your tokens")), el("ol", all.map(row)), closing.map(closes));
}

function way({ from, to }) {
  if (!from) return phrase("To table {table}", { table: to });
  return [phrase("Table {table}", { table: from }), " ", el("span.arrow", "→"), " ", to];
}
