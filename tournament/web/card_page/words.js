// Every sentence of the helper's and the door's pages.

import { figure, listed, phrase, phraseAs, plural, speak } from "/language.js";

const said = () => ({
  table: ({ table }) => phrase("Table {table}", { table }),
  door: phrase("The door"),
  loading: phrase("Connecting…"),
  // Translators: shares the top of a phone with the card's name: about 16 letters, as has “No connection”.
  connected: phrase("Connected"),
  offline: phrase("No connection"),
  yourCards: phrase("Your cards"),
  // Translators: {card} is “Table 3” or “The door”.
  cardUnsent: ({ card }) => phrase("{card}: not sent yet", { card }),
  moreCards: phrase("Helping at more than one table? Scan each card with this phone."),
  hide: phrase("Hide this"),
  back: phrase("Back"),

  status: {
    unsent: phrase("Not sent yet"),
    waiting: phrase("Waiting for the desk"),
    saved: phrase("Saved"),
    undone: phrase("Undone by the desk"),
    dismissed: phrase("Dismissed by the desk"),
    refused: phrase("Not saved"),
  },
  unsent: phrase("It is kept on this phone, and goes by itself when the laptop answers. Stay on the hall’s Wi-Fi, with this page open."),
  saved: ({ round }) => phrase("{round}: the desk has the result.", { round }),
  unsentResult: ({ round }) => phrase("{round}: the desk does not have the result.", { round }),
  waiting: ({ round }) => phrase("{round}: the result has arrived, and counts once the desk accepts it.", { round }),
  why: {
    "wrong-sum": phrase("The tokens do not add up, so the desk will look."),
    differs: phrase("The desk already has other counts."),
    title: phrase("It decides the title. Keep it to yourselves, and watch the big screen!"),
    "sat-differently": phrase("You sat differently, so the desk will check the names."),
    live: phrase("The desk was scoring this table too."),
  },
  setback: ({ round }) => phrase("{round}: what you sent does not count. Check it and send again, or call the desk.", { round }),
  overruled: ({ round }) => phrase("{round}: the desk has saved other counts.", { round }),
  checkAgain: phrase("Check the counts"),
  changed: phrase("The players have changed"),
  changedHint: phrase("Check the names, and type the counts again."),
  youTyped: ({ round }) => phrase("{round}: this is what you had typed.", { round }),

  noGame: phrase("No game at this table just now. This page changes by itself when there is one."),
  finished: phrase("The tournament is over. Thank you for helping!"),
  comingHere: phrase("Coming to this table"),
  spinningOrder: phrase("In spinning order. The first spins first."),
  tokensEach: ({ tokens }) => phrase("Tokens for each: {tokens}", { tokens }),
  rules: phrase("The rules"),
  gameOver: phrase("Our game is over"),
  matchOver: phrase("Our match is over"),
  firstTo: ({ games_to_win }) => plural("The first to win {count} game wins the match.", "The first to win {count} games wins the match.", games_to_win),
  timeSpins: phrase("Time the spins"),
  stillPlaying: phrase("Back: we are still playing"),
  otherGames: phrase("Other games at this table"),
  otherGamesHint: phrase("These have no result yet. Check the names before you open one."),
  // Translators: a button that opens that round's game.
  open: ({ round }) => phrase("Open: {round}", { round }),

  satDifferently: phrase("We sat differently"),
  tickHint: phrase("Tick everyone who really played at this table, and untick the rest."),
  tickBetween: ({ fewest, most }) => plural("Tick from {fewest} to {count} player.", "Tick from {fewest} to {count} players.", most, { fewest }),
  // Translators: a button, under the players who have been ticked.
  thesePlayed: ({ count }) => plural("This one played", "These {count} played", count),

  countHint: phrase("Type how many tokens each player has, even 0."),
  timeHint: phrase("Time each spin, or type the seconds. The longest is kept."),
  matchHint: ({ games_to_win }) => phrase("Type how many games each player won, even 0. The winner has {games}.", { games: games_to_win }),
  undecided: ({ games_to_win }) =>
    plural(
      "The winner has {count} game, and the other fewer. Check the numbers, or play on.",
      "The winner has {count} games, and the other fewer. Check the numbers, or play on.",
      games_to_win,
    ),
  alreadyIn: phrase("The desk already has a result for this game. If yours differs, the desk will choose."),
  // Translators: a small button beside a name, of about 10 letters, and a result in place of a count.
  absent: phraseAs("one player", "Absent"),
  isAbsent: ({ name }) => phrase("{name} is absent", { name }),
  pot: phrase("Left in the pot"),
  // Translators: this and the next three are of tokens: those counted, and those that the table was given.
  sum: ({ counted, given }) => phrase("{counted} of {given} counted", { counted, given }),
  sumRight: ({ given }) => phrase("All {given} counted. Now send!", { given }),
  sumShort: ({ counted, given, by }) => phrase("{counted} of {given}: {by} short", { counted, given, by }),
  sumOver: ({ counted, given, by }) => phrase("{counted} of {given}: {by} too many", { counted, given, by }),
  needsCount: phrase("Type a whole number, even 0, or tap Absent."),
  needsPot: phrase("Type what is left in the pot, even 0."),
  needsTime: phrase("Type seconds, like 12.45, or tap Absent."),
  stopFirst: phrase("Stop the stopwatch first."),
  send: phrase("Send"),
  countAgain: phrase("That does not add up. Please count again, and look under the table."),
  sendEaten: phrase("Some were eaten or lost: send"),
  sendAnyway: phrase("We counted again: send anyway"),
  wentOut: phrase("Who went out first?"),
  wentOutHint: phrase("Tap them in the order that they went out. Skip this if nobody knows."),
  startAgain: phrase("Start the order again"),
  // Translators: a button.
  start: phraseAs("stopwatch", "Start"),
  // Translators: a stopwatch's button, with the time so far.
  stop: ({ seconds }) => phrase("Stop {seconds}", { seconds: figure(seconds, 1) }),
  lastSpin: ({ seconds }) => phrase("Last spin: {seconds} s", { seconds: figure(seconds, 2) }),
  // Translators: s is short for seconds.
  seconds: ({ seconds }) => phrase("{seconds} s", { seconds: figure(seconds, 2) }),

  whoIsOut: phrase("Who is out?"),
  whoIsOutHint: phrase("Tap a name, then send. Send those who go out on one spin together."),
  // Translators: here and below, “out” is out of the game, with no tokens left.
  sendOut: ({ names }) => plural("Send: {names} is out", "Send: {names} are out", names.length, { names: listed(names) }),
  areOut: ({ names }) => plural("{names} is out.", "{names} are out.", names.length, { names: listed(names) }),
  outWaits: phrase("It counts once the desk accepts it."),
  outSetback: ({ names }) => phrase("Your report of {names} does not count. If it was right, call the desk.", { names: listed(names) }),
  // Translators: the ante rises to {ante} after {time}, such as 02:30.
  nextAnte: ({ ante, time }) => phrase("Ante {ante} in {time}", { ante, time }),
  // Translators: players who change tables.
  moves: phrase("Moves to make"),
  latestMoves: phrase("The latest moves"),
  moveTo: ({ to }) => phrase("To table {table}", { table: to }),
  comesFrom: ({ from }) => (from ? phrase("From table {table}", { table: from }) : phrase("Joins this table")),
  movesHint: phrase("Players take their tokens with them."),
  tableCloses: phrase("This table closes. Share its pot among its players, who take their tokens with them."),

  queue: phrase("Next in the queue"),
  queueHint: phrase("The desk seats them at the first free table."),
  nobodyWaiting: phrase("Nobody is waiting."),
  whereNext: phrase("Where each player goes"),
  notSeated: phrase("Where they go next will show here, once the desk has seated the next round."),
  goesTo: ({ table }) => phrase("Table {table}", { table }),
  // Translators: this and the next four stand beside one player's name, of any gender.
  staysHere: phrase("Stays here"),
  next: {
    bye: phrase("Waits for the final"),
    "next-round": phrase("Has a bye"),
    out: phrase("Has finished"),
  },
  notKnown: phrase("Not seated yet"),
  counts: ({ round }) => phrase("{round}: the result", { round }),
  secret: phrase("The champion is for the hall to announce."),
  correct: phrase("Change these counts"),

  // Translators: the stake is such as “for the title”.
  tie: ({ stake }) => phrase("A tie {stake}", { stake }),
  tieHint: ({ winners }) =>
    winners === 1 ? phrase("Then tap whoever won.") : phrase("Then tap those who go on, the winner first."),
  tieOfTheOut: ({ winners }) =>
    winners === 1
      ? phrase("They all went out. Tap whoever lasted longest.")
      : phrase("They all went out. Tap them in order: first, whoever lasted longest."),
  sendSpinOff: phrase("Send the spin-off"),
  spinOff: {
    waiting: phrase("The spin-off has arrived, and counts once the desk accepts it."),
    saved: phrase("The desk has the spin-off."),
    undone: phrase("The spin-off that you sent does not count. Send it again, or call the desk."),
    dismissed: phrase("The spin-off that you sent does not count. Send it again, or call the desk."),
  },

  // Translators: “the desk” is the organiser's table, and whoever sits at it.
  call: phrase("Call the desk"),
  callFor: {
    help: phrase("We need help"),
    dispute: phrase("We disagree about something"),
    "player-missing": phrase("A player is missing"),
    supplies: phrase("We need tokens or a dreidel"),
  },
  called: phrase("The desk has been called"),
  callSeen: phrase("The desk has seen your call"),

  find: phrase("Name or number"),
  findHint: phrase("A few letters will do"),
  arrived: ({ here, all }) => phrase("{here} of {all} checked in", { here, all }),
  // Translators: a player's number.
  number: ({ shown_number }) => phrase("No. {number}", { number: shown_number }),
  // Translators: marks one player as arrived. About 12 letters.
  checkIn: phraseAs("button", "Check in"),
  checkInName: ({ name }) => phrase("Check in {name}", { name }),
  // Translators: this player has arrived.
  isHere: phrase("✓ Here"),
  checkedIn: ({ name, number }) => phrase("{name} is checked in, as number {number}.", { name, number }),
  notCheckedIn: ({ name }) => phrase("{name} is not checked in.", { name }),
  seat: ({ round, table }) => phrase("{round}: table {table}", { round, table }),
  noSeat: phrase("No table yet."),
  nobody: ({ typed }) => phrase("Nobody on the list matches “{typed}”.", { typed }),
  similar: phrase("Other people, with a name a little like it:"),
  // Translators: a button that searches for this name. About 12 letters.
  lookUp: phrase("Look up"),
  more: ({ count }) => plural("{count} more. Type more of the name.", "{count} more. Type more of the name.", count),
  // Translators: a walk-in is a player who was not on the list.
  walkIn: phrase("Add a walk-in"),
  fields: {
    name: phrase("Full name"),
    grade: phrase("Grade (if any)"),
    class: phrase("Class (if any)"),
    family: phrase("Family (if relatives play too)"),
  },
  division: phrase("Division"),
  byGrade: phrase("Choose by grade"),
  namesake: phrase("Someone of this name is on the list already. Add this one only if it is another person."),
  addAndCheckIn: phrase("Add and check in"),
  mend: phrase("Change and send again"),
});

export let words = said();

/** Whether the language changed, and the words with it. */
export async function reword(code) {
  const changed = await speak(code);
  if (changed) words = said();
  return changed;
}
