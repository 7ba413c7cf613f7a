// The frame: which card is in hand, whether the laptop answers, and the page for that card.

import { el, named, setText, typed } from "/dom.js";
import { chosenLanguage, languageSwitch } from "/language_switch.js";
import { calling } from "./calling.js";
import { button, headedBanner, ignoreDoubleTap, news, region } from "./controls.js";
import { doorPage } from "./door/page.js";
import { ask } from "./laptop.js";
import { heldCards, hold, markVoid, note, recall } from "./memory.js";
import { follow, post, sendAll, unsent } from "./outbox.js";
import { tablePage } from "./table/page.js";
import { reword, words } from "./words.js";

const POLL_MS = 3000;
const JITTER_MS = 1000;
const TICK_MS = 250;

const title = el("h1");
const link = el("span.link");
const languages = region();
const tabs = region("nav");
const refusal = news();
const main = el("main");

let card;
let timer;
let connection = "loading";

const nameOf = ({ table }) => (table === null ? words.door : words.table({ table }));

/** Without loading a page, so that a teacher can change cards while the network is down. */
function takeInHand(code) {
  history.replaceState(null, "", `/c/${code}`);
  card = {
    code,
    state: recall(code).state,
    draw,
    recall: () => recall(code),
    note: (change) => note(code, change),
    /** Change what the page shows, and start from its top. */
    turn(change) {
      note(code, change);
      ignoreDoubleTap();
      draw();
      scrollTo(0, 0);
    },
    send(route, about, body) {
      post(code, route, about, body);
      ignoreDoubleTap();
      draw();
      sendAll(answered);
    },
  };
  main.replaceChildren();
  connection = "loading";
  draw();
  followLanguage();
  poll();
}

/** The phone's own choice, or else the event's. */
async function followLanguage() {
  if (!(await reword(chosenLanguage() ?? card.state?.language))) return;
  card.parts = null;
  answered();
}

function draw() {
  setText(link, words[connection]);
  link.classList.toggle("down", connection === "offline");
  refusal.show(card.refusal, (sentence) => headedBanner("refused", sentence));
  if (!card.state) return;
  languages.show(card.state.languages, (all) => languageSwitch(all, followLanguage));
  if (!card.parts) {
    card.parts = [card.state.role === "door" ? doorPage(card) : tablePage(card), calling(card)];
    main.replaceChildren(...card.parts.map((part) => part.element));
    document.title = title.textContent = nameOf(card.state);
    named(tabs, words.yourCards);
  }
  for (const part of card.parts) part.draw();
  const held = heldCards().filter((one) => one.event === card.state.event && !one.void);
  const facts = held.map((one) => ({ ...one, inHand: one.code === card.code, owes: unsent(one.code).length > 0 }));
  tabs.show(facts.some((one) => !one.inHand) && facts, () => facts.map(tab));
}

function tab(held) {
  const text = held.owes ? words.cardUnsent({ card: nameOf(held) }) : nameOf(held);
  const element = button("", typed(text), () => takeInHand(held.code));
  element.setAttribute("aria-current", held.inHand);
  return element;
}

function answered() {
  draw();
  poll();
}

async function poll() {
  clearTimeout(timer);
  const asking = card;
  const turn = (asking.turns = (asking.turns ?? 0) + 1);
  if (!document.hidden) {
    const askedAt = Date.now();
    const answer = await ask(asking.code, "state.json", { headers: { "If-None-Match": asking.etag ?? "" } });
    if (asking !== card || turn !== asking.turns) return; // A later question is under way.
    queueMicrotask(() => take(answer, askedAt)); // A fault in drawing must not end the polling.
  }
  timer = setTimeout(poll, POLL_MS + Math.random() * JITTER_MS);
  sendAll(answered);
}

function take(answer, askedAt) {
  connection = answer ? "connected" : "offline";
  if (!answer) return draw();
  Object.assign(card, { askedAt, refusal: answer.body?.error });
  if (answer.status === 404) markVoid(card.code);
  if (answer.status === 200) {
    Object.assign(card, { state: answer.body, etag: answer.etag });
    hold(card.code, card.state);
    if (card.state.role === "table") card.note((kept) => (kept.state = card.state));
  }
  if (!card.refusal) follow(card.code, card.state.sent);
  draw();
  followLanguage();
}

document.body.append(el("header", title, link, languages), tabs, refusal, main);
document.addEventListener("visibilitychange", poll);
addEventListener("online", poll);
setInterval(() => card.state?.role === "table" && !document.hidden && draw(), TICK_MS);
takeInHand(location.pathname.split("/")[2].toUpperCase());
