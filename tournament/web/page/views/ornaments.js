// Candles, the dreidel and confetti.

import { el, make, styled } from "../dom.js";

const BRANCHES = 4;
const CONFETTI = 60;

/** Candles are set from the right. Outside Hanukkah all eight burn. */
export function menorah(night) {
  const candles = [];
  for (let place = 8; place >= 1; place--) {
    candles.push(el(`.candle.${place <= (night ?? 8) ? "lit" : ""}`));
  }
  candles.splice(BRANCHES, 0, el(".candle.lit.shamash"));
  const arms = Array.from({ length: BRANCHES }, (_, index) => styled(el(".arm"), { reach: index + 1 }));
  return el(".menorah", arms, el(".stem"), el(".candles", candles));
}

export function dreidel() {
  return make("img.dreidel", { src: "dreidel.svg", alt: "" });
}

export function confetti() {
  const piece = () => styled(el("i"), { across: Math.random(), pace: Math.random() });
  return el(".confetti", Array.from({ length: CONFETTI }, piece));
}
