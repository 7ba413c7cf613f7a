// Last one standing: the tournament clock, and the moves to make.

import { anteAt, minutesAndSeconds, readClock } from "../clock.js";
import { el, setText, typed } from "../dom.js";
import { WORDS } from "./words.js";

const NEED = 100;

export function tournamentClock({ round, clock, last_standing: field }) {
  const [caption, digits, ante, stakes, next, time] = [".caption", ".digits", "b", "small", "b", "p.remark"].map((part) => el(part));
  const face = el(".clock", caption, el(".dial", digits));

  function tick(now) {
    const { played, left, phase } = readClock(clock, now);
    const { level, coming, wait } = anteAt(clock, played);
    const rises = coming && phase !== "over";
    const awaitsAnte = rises && phase !== "warning";
    const shown = minutesAndSeconds(awaitsAnte ? wait : (left ?? played));
    face.dataset.phase = phase;
    face.style.setProperty("--characters", shown.length);
    setText(digits, shown);
    setText(caption, WORDS.phases[phase] ?? (awaitsAnte ? WORDS.anteRisesIn : left === null ? WORDS.played : WORDS.timeLeft));
    setText(ante, level.ante.toLocaleString("en"));
    setText(stakes, level.others);
    setText(next, rises ? coming.ante.toLocaleString("en") : "–");
    const rebuys = field.rebuys_until > played && WORDS.rebuysFor({ time: minutesAndSeconds(Math.ceil(field.rebuys_until - played)) });
    const whole = left === null ? WORDS.playedFor({ time: minutesAndSeconds(played) }) : WORDS.bellIn({ time: minutesAndSeconds(left) });
    setText(time, [whole, rebuys].filter(Boolean).join(" · "));
  }

  return {
    title: round,
    content: el(
      ".tournament",
      el(".centre", face, field.moves.length > 0 && moves(field)),
      el(
        ".figures",
        figure(WORDS.ante, ante, stakes),
        figure(WORDS.nextAnte, next),
        figure(WORDS.playersLeft, el("b", field.left), el("small", WORDS.outOf({ count: field.entered }))),
        figure(WORDS.averageStack, el("b", field.average_stack.toLocaleString("en"))),
      ),
    ),
    tick,
    need: NEED,
    notes: [field.moves.length === 0 && latestMoves(field.moved), time],
  };
}

function figure(name, ...value) {
  return el(".figure", el("span", name), value);
}

function latestMoves(moved) {
  const told = moved.flatMap((move) => [" · ", el("span.unbroken", typed(move.player.name), " ", el("b", WORDS.movedTo(move)))]);
  return moved.length > 0 && el("p.note", WORDS.latestMoves, told);
}

function moves({ moves: all, closing }) {
  const row = (move) => el("li", typed(move.player.name), el("b", WORDS.moveTo(move)));
  return el("section.moves", el("h3", WORDS.moves), el("ol", all.map(row)), closing.map((table) => el("p", WORDS.tableCloses({ table }))));
}
