// The page's language. Templates must be literals, for the catalogues are made from them.

let spoken = { code: "en", direction: "ltr", messages: {}, forms: [] };

export const language = () => spoken.code;

/** Whether the language changed. If the laptop does not answer, the page keeps the one it has. */
export async function speak(code) {
  if (!code || code === spoken.code) return false;
  try {
    const response = await fetch(`/words.json?language=${encodeURIComponent(code)}`);
    if (!response.ok) return false;
    spoken = await response.json();
  } catch {
    return false;
  }
  Object.assign(document.documentElement, { lang: spoken.code, dir: spoken.direction });
  return true;
}

/** Text; or, where any value is an element, a list of texts and elements. */
export function phrase(template, values = {}) {
  return filled(spoken.messages[template]?.[0] ?? template, values);
}

export function phraseAs(context, template, values = {}) {
  return filled(spoken.messages[`${context}\x04${template}`]?.[0] ?? template, values);
}

export function plural(one, many, count, values = {}) {
  const form = spoken.forms[count < 100 ? count : 100 + (count % 100)];
  const template = spoken.messages[one]?.[form] ?? (count === 1 ? one : many);
  return filled(template, { count: figure(count), ...values });
}

export function figure(number, decimals = 0) {
  return number.toLocaleString(locale(), { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function listed(names) {
  return new Intl.ListFormat(locale()).format(names.map(apart));
}

export const locale = () => (spoken.code === "en" ? "en-GB" : spoken.code.replace("_", "-"));

/** Text that runs the other way is isolated, so it cannot reorder its sentence. */
function apart(value) {
  const otherWay = spoken.direction === "rtl" ? /[^\P{L}\p{sc=Hebrew}\p{sc=Arabic}]/u : /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
  return otherWay.test(value) ? `\u2068${value}\u2069` : String(value);
}

function filled(template, values) {
  const parts = template.split(/\{(\w+)\}/).flatMap((part, index) => {
    if (index % 2 === 0) return part;
    const value = values[part] ?? "";
    return typeof value === "object" ? value : apart(value);
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}
