// The QR code and the address of the parents' page.

import { el } from "../dom.js";
import { phrase } from "../language.js";

const QUIET_ZONE = 4; // The blank modules that a reader needs round the code.
const PIXELS = 8;

export function invitation({ address, qr }) {
  const { host, pathname } = new URL(address);
  return [
    // Translators: in a narrow column, of about 12 letters to a line.
    el("b", phrase("Follow on your phone")),
    code(qr),
    el("p.address", host, el("wbr"), pathname),
    el("p", phrase("Join this hall's Wi-Fi first")),
  ];
}

function code(rows) {
  const canvas = el("canvas.qr");
  canvas.width = canvas.height = (rows.length + 2 * QUIET_ZONE) * PIXELS;
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "black";
  pen.scale(PIXELS, PIXELS);
  rows.forEach((row, down) =>
    [...row].forEach((dark, across) => dark === "1" && pen.fillRect(QUIET_ZONE + across, QUIET_ZONE + down, 1, 1)),
  );
  return canvas;
}
