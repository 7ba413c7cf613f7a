// Whole sentences, for the seating, the live table, the classes and the invitation to phones.

export const WORDS = {
  findYourTable: ({ round }) => `${round} · Find your table`,
  table: ({ table }) => `Table ${table}`,
  tableKey: "Table",
  nameKey: "Name",
  moveOn: "Finish the lap and count up. Then go to your next table.",
  liveTitle: ({ round, table }) => `${round} · Live from table ${table}`,
  pot: "Pot",
  toSpin: ({ name }) => [name, " to spin"],
  lastLap: "Last lap!",
  gameOver: "Game over",
  status: { out: "out", left: "left", absent: "absent" },
  classes: "Class against class",
  classesSoFar: "Class against class, so far",
  sharedLead: ({ count }) => `${count} share first place`,
  noResults: "No results yet",
  follow: "Follow on your phone",
  sameNetwork: "Join this hall's Wi-Fi first",
};
