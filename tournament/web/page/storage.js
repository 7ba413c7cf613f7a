// What a phone keeps through a reload. Where storage is full or forbidden, it lasts while the page is open.

const unstored = new Map();

export function stored(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** Null if there is nothing, or nothing that can be read. */
export function storedJson(key) {
  try {
    return JSON.parse(stored(key));
  } catch {
    return null;
  }
}

export function storeJson(key, value) {
  store(key, JSON.stringify(value));
}
