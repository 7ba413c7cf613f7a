// Every sentence of the parents' page.

import { language, phrase, phraseAs, plural } from "/language.js";

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** Other languages get the figure alone, as its ending depends on the sentence. */
const ordinal = (n) => (language() === "en" ? n + { one: "st", two: "nd", few: "rd", other: "th" }[ordinals.select(n)] : n);

export const words = {
  title: () => phrase("Dreidel Tournament"),
  tabs: {
    // Translators: the players whom a parent follows. Four tabs share a phone's width: about 12 letters each.
    children: () => phraseAs("tab", "My players"),
    tables: () => phraseAs("tab", "Tables"),
    clock: () => phraseAs("tab", "Clock"),
    standings: () => phraseAs("tab", "Standings"),
  },
  hall: () => phrase("Open the hall display"),
  offline: () => phrase("No answer from the desk, so this may be out of date. Are you on the hall’s Wi-Fi?"),
  loading: () => "Asking the desk…", // Shown only before the language is known.
  noEvent: () => phrase("The tournament has not been set up yet."),
  blank: () => phrase("The display is taking a break. This page will come back by itself."),

  // Translators: in a phone's search box, with room for about 32 letters.
  search: () => phrase("Search by name or number"),
  invitation: () => phrase("Find your child above, and tap the name. This phone will remember, and show their table, scores and place."),
  noPlayers: () => phrase("Nobody is registered yet."),
  noMatch: () => phrase("Nobody matches. Try just the first name, or the player’s number."),
  // Translators: a small button beside a player, to keep track of their games.
  follow: () => phrase("Follow"),
  // Translators: what that button says of a player who is already followed.
  following: () => phrase("Following"),
  forget: ({ name }) => phrase("Stop following {name}", { name }),
  gone: () => phrase("No longer on the list. If they have joined a team, search for them again."),
  number: ({ number }) => phrase("No. {number}", { number }),
  more: ({ count }) => plural("Show more ({count} left)", "Show more ({count} left)", count),
  mainDivision: () => phrase("Main contest"),

  now: ({ round }) => phrase("Now · {round}", { round }),
  next: ({ round }) => phrase("Next · {round}", { round }),
  later: ({ round }) => phrase("Then · {round}", { round }),
  table: ({ table }) => phrase("Table {table}", { table }),
  unplaced: () => phrase("Not in a division yet. Please ask at the desk."),
  away: () => phrase("Not checked in."),
  notSeated: () => phrase("Checked in. The table will show here once it is drawn."),
  waiting: () => phrase("Waiting to play"),
  // Translators: {place} is "3rd" in English, but a bare "3" in your language.
  inQueue: ({ place }) => phrase("{place} in the queue", { place: ordinal(place) }),
  // Translators: the best score of that day.
  dayWon: ({ score }) => phrase("{score} (top)", { score }),
  out: () => phrase("Out of the game."),
  // Translators: said of a player, or a team, who is to change tables.
  moveTo: ({ to }) => phrase("Moves to table {table}", { table: to }),
  stillIn: ({ left }) => plural("{count} is still in.", "{count} are still in.", left),
  noTable: () => phrase("No table just now."),
  bye: () => phrase("Goes straight to the final."),
  bracketBye: () => phrase("Has a bye, and plays in the next round."),
  champion: () => phrase("Champion! Mazal tov!"),
  // Translators: a player's rank. {place} is "3rd" in English, but a bare "3" in your language.
  place: ({ place, count }) => phrase("{place} of {players}", { place: ordinal(place), players: count }),
  // Translators: a player's rank. {place} is "3rd" in English, but a bare "3" in your language.
  placeSoFar: ({ place, count }) => phrase("{place} of {players} so far", { place: ordinal(place), players: count }),
  status: {
    // Translators: the player would reach the next round if play stopped now.
    through: () => phrase("Going on, as things stand"),
    tied: () => phrase("Tied for a place in the next round"),
  },
  shortStatus: {
    // Translators: a small tag on a player who would reach the next round.
    through: () => phrase("going on"),
    tied: () => phrase("tied"),
  },
  total: () => phrase("Total"),
  scoreIn: ({ round, score }) => phrase("{round}: {score}", { round, score }),
  // Translators: stands in for a score that is not in yet.
  toCome: () => phrase("to come"),
  absent: () => phrase("absent"),
  walkover: () => phrase("walkover"),
  gamesWon: ({ count }) => plural("{count} game", "{count} games", count),
  // Translators: seconds, as in "12.40 s".
  seconds: ({ score }) => phrase("{seconds} s", { seconds: score }),

  secret: () => phrase("And the champion is… Scores and places come back after the announcement."),
  noTables: () => phrase("No tables are in play just now."),
  noResults: () => phrase("No results yet."),
  // Translators: tables whose results are not in yet.
  tablesToCome: ({ count }) => plural("{count} table is still to come.", "{count} tables are still to come.", count),
  noClock: () => phrase("No clock is running just now."),
};
