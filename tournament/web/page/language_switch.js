// A phone's own choice of language, which the helpers' and the parents' pages share.

import { el } from "./dom.js";
import { language, phrase } from "./language.js";

const STORE = "dreidel-language";
const UNKNOWN_LANGUAGE = 422;

let chosen = read();

/** Null while the phone follows the event's language. */
export const chosenLanguage = () => chosen;

/** The address that answers in the chosen language. */
export const inChosenLanguage = (url) => (chosen ? `${url}?language=${encodeURIComponent(chosen)}` : url);

/** Null if there is no choice. `onChange` should ask the laptop again. Make a new one when the language changes. */
export function languageSwitch(languages, onChange) {
  if (languages.length < 2) return null;
  const select = el("select.language", languages.map(({ code, name }) => Object.assign(el("option", name), { value: code, lang: code })));
  select.value = language();
  select.setAttribute("aria-label", phrase("Language"));
  select.addEventListener("change", () => {
    choose(select.value);
    onChange(chosen);
  });
  return select;
}

/** The choice may have been made at a laptop that had more languages. */
async function forgetIfUnknown(code) {
  const response = await fetch(inChosenLanguage("/words.json"), { method: "HEAD" }).catch(() => null);
  if (response?.status === UNKNOWN_LANGUAGE && chosen === code) choose(null);
}

function read() {
  try {
    return localStorage.getItem(STORE) || null;
  } catch {
    return null;
  }
}

function choose(code) {
  chosen = code;
  try {
    localStorage.setItem(STORE, code ?? "");
  } catch {
    // A browser that refuses storage still remembers until the page is closed.
  }
}

if (chosen) forgetIfUnknown(chosen);
