// A phone's own choice of language, which the helpers' and the parents' pages share.

import { el, make, named } from "./dom.js";
import { language, phrase } from "./language.js";
import { store, stored } from "./storage.js";

const STORE = "dreidel-language";
const UNKNOWN_LANGUAGE = 422;

let chosen = stored(STORE) || null;

/** Null while the phone follows the event's language. */
export const chosenLanguage = () => chosen;

/** The address that answers in the chosen language. */
export const inChosenLanguage = (url) => (chosen ? `${url}?language=${encodeURIComponent(chosen)}` : url);

/** Null if there is no choice. `onChange` should ask the laptop again. Make a new one when the language changes. */
export function languageSwitch(languages, onChange) {
  if (languages.length < 2) return null;
  const select = el("select.language", languages.map(({ code, name }) => make("option", { value: code, lang: code }, name)));
  select.value = language();
  select.addEventListener("change", () => {
    choose(select.value);
    onChange(chosen);
  });
  return named(select, phrase("Language"));
}

/** The choice may have been made at a laptop that had more languages. */
async function forgetIfUnknown(code) {
  const response = await fetch(inChosenLanguage("/words.json"), { method: "HEAD" }).catch(() => null);
  if (response?.status === UNKNOWN_LANGUAGE && chosen === code) choose(null);
}

function choose(code) {
  chosen = code;
  store(STORE, code ?? "");
}

if (chosen) forgetIfUnknown(chosen);
