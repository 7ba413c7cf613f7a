// Making a view fit its panel: by the size of its type first, and then by pages.

const LARGEST = 1.7;
const SMALLEST = 0.3;
const STEP = 0.94;

function overflows(element) {
  return (
    element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1
  );
}

function crowded(body) {
  return [body, ...body.querySelectorAll(".list, .calls")].some(overflows);
}

/** Use the largest type, within the limits, at which everything shows. Says whether it does. */
export function fit(body, { largest = LARGEST, smallest = SMALLEST } = {}) {
  for (let scale = largest; scale >= smallest; scale *= STEP) {
    body.style.setProperty("--scale", scale);
    if (!crowded(body)) return true;
  }
  return false;
}

/** Show as many items as fit from `first` on, and return the index after the last. */
export function fillPage(body, items, first, scale) {
  const list = body.querySelector(".list");
  body.style.setProperty("--scale", scale);
  list.replaceChildren(items[first]);
  fit(body, { largest: scale });
  let end = first + 1;
  for (; end < items.length; end++) {
    list.append(items[end]);
    if (crowded(body)) {
      items[end].remove();
      break;
    }
  }
  return end;
}
