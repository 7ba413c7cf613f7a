// Small builders. Strings always become text nodes, so a name can never be markup.

import { phrase } from "./language.js";

/** An element from "tag.class.class"; children that are null, false or "" are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function make(selector, properties, ...children) {
  return Object.assign(el(selector, ...children), properties);
}

/** The element, with the name that a screen reader gives it. */
export function named(element, label) {
  element.setAttribute("aria-label", label);
  return element;
}

/** The element, with what it is sorted by, or known by from one drawing to the next. */
export function keyed(key, element) {
  element.dataset.key = key;
  return element;
}

/** Typed-in text, kept from reordering its neighbours, and set smaller the longer it is. */
export function typed(text) {
  return el(`bdi.${text.length > 56 ? "longest" : text.length > 26 ? "long" : ""}`, text);
}

export function separated(texts, separator = ", ") {
  const mark = separator.trimEnd(); // Kept with the text before it, so that it never begins a line.
  return texts.flatMap((text, index) =>
    index < texts.length - 1 ? [el("span.unbroken", typed(text), mark), separator.slice(mark.length)] : typed(text),
  );
}

export function crown() {
  const mark = named(el("span.crown"), phrase("Defending champion"));
  mark.setAttribute("role", "img");
  return mark;
}

export function player({ name, members, defending }) {
  return el(
    ".player",
    defending && crown(),
    el("div", typed(name), members.length > 0 && el("small", separated(members))),
  );
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The element, with these as its CSS variables. */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
  return element;
}
