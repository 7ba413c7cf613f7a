// Making a view fit its panel: by the size of its type.

import { setNames } from "./names.js";

const LARGEST = 1.7;
const SMALLEST = 0.3;
const STEP = 0.94;

function overflows(element) {
  return (
    element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1
  );
}

function crowded(body) {
  if (body.querySelector(".list .player .wrapped:not(.long, .longest)")) return true;
  return [body, ...body.querySelectorAll(".list, .calls")].some(overflows);
}

/** Use the largest type, within the limits, at which everything shows. Says whether it does. */
export function fit(body, { largest = LARGEST, smallest = SMALLEST } = {}) {
  const fitsAt = (scale) => {
    body.style.setProperty("--scale", scale);
    setNames(body);
    return !crowded(body);
  };
  if (!fitsAt(smallest)) return false;
  for (let scale = largest; scale > smallest; scale *= STEP) if (fitsAt(scale)) return true;
  return fitsAt(smallest);
}
