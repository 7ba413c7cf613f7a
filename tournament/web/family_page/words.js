// Every sentence of the parents' page.

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ordinal = (n) => n + { one: "st", two: "nd", few: "rd", other: "th" }[ordinals.select(n)];

export const words = {
  title: "Dreidel Tournament",
  tabs: { children: "My players", tables: "Tables", clock: "Clock", standings: "Standings" },
  hall: "Open the hall display",
  offline: "No answer from the desk, so this may be out of date. Are you on the hall’s Wi-Fi?",
  loading: "Asking the desk…",
  noEvent: "The tournament has not been set up yet.",
  blank: "The display is taking a break. This page will come back by itself.",

  search: "Search by name or number",
  invitation: "Find your child above, and tap the name. This phone will remember, and show their table, scores and place.",
  noPlayers: "Nobody is registered yet.",
  noMatch: "Nobody matches. Try just the first name, or the player’s number.",
  follow: "Follow",
  following: "Following",
  forget: ({ name }) => `Stop following ${name}`,
  gone: "No longer on the list. If they have joined a team, search for them again.",
  number: ({ number }) => `No. ${number}`,
  more: ({ count }) => `Show more (${count} left)`,
  mainDivision: "Main contest",

  now: ({ round }) => `Now · ${round}`,
  next: ({ round }) => `Next · ${round}`,
  later: ({ round }) => `Then · ${round}`,
  table: ({ table }) => `Table ${table}`,
  unplaced: "Not in a division yet. Please ask at the desk.",
  away: "Not checked in.",
  notSeated: "Checked in. The table will show here once it is drawn.",
  noTable: "No table just now.",
  bye: "Goes straight to the final.",
  champion: "Champion! Mazal tov!",
  place: ({ place, count }) => `${ordinal(place)} of ${count}`,
  placeSoFar: ({ place, count }) => `${ordinal(place)} of ${count} so far`,
  status: { through: "Going on, as things stand", tied: "Tied for a place in the next round" },
  shortStatus: { through: "going on", tied: "tied" },
  total: "Total",
  scoreIn: ({ round, score }) => `${round}: ${score}`,
  toCome: "to come",
  absent: "absent",
  seconds: ({ score }) => `${score} s`,

  secret: "And the champion is… Scores and places come back after the announcement.",
  noTables: "No tables are in play just now.",
  noResults: "No results yet.",
  tablesToCome: ({ count }) => (count === 1 ? "1 table is still to come." : `${count} tables are still to come.`),
  noClock: "No clock is running just now.",
};
