// Asking the laptop, and telling the time by it.

import { inChosenLanguage } from "/language_switch.js";

const PATIENCE_MS = 8000;

let offset = 0;

export function laptopNow() {
  return Date.now() + offset;
}

/** The answer, a refusal included; or null if there was none and it is worth asking again. */
export async function ask(code, route, options) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(inChosenLanguage(`/c/${code}/${route}`), { ...options, signal: patience.signal });
    const { status, headers } = response;
    if (status >= 500) return null;
    if (headers.has("Server-Time")) offset = Date.parse(headers.get("Server-Time")) - Date.now();
    return { status, etag: headers.get("ETag"), body: status === 304 ? null : await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
