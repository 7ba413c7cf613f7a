// Finding a player however the name is typed.

const LETTERS = { ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ß: "ss", ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
const UNUSUAL = new RegExp(`[${Object.keys(LETTERS).join("")}]`, "g");
const spellings = new WeakMap();

/** The words, without case, accents, niqqud, punctuation or final forms. */
export function plainWords(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`׳״".]/gu, "")
    .replace(UNUSUAL, (letter) => LETTERS[letter])
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
}

function spellingOf(player) {
  if (!spellings.has(player)) {
    const texts = [player.name, ...(player.members ?? []), player.class ?? ""];
    spellings.set(player, plainWords(texts.join(" ")));
  }
  return spellings.get(player);
}

/** The best first. */
export function search(players, query) {
  const typed = plainWords(query);
  if (typed.length === 0) return [];
  const tests = [
    (player, word) => word === String(player.number),
    (player, word) => spellingOf(player).includes(word),
    (player, word) => spellingOf(player).some((own) => own.startsWith(word)),
    (player, word) => word.length > 2 && spellingOf(player).join("").includes(word),
    // A surname typed in full still finds "Miriam A.", where only its initial is shown.
    (player, word) => typed.length > 1 && spellingOf(player).slice(1).includes(word[0]),
  ];
  return players
    .map((player) => ({ player, fits: typed.map((word) => tests.findIndex((fits) => fits(player, word))) }))
    .filter(({ fits }) => !fits.includes(-1))
    .sort((one, other) => Math.max(...one.fits) - Math.max(...other.fits))
    .map(({ player }) => player);
}
