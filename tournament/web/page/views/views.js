// What each view shows of a division.
//
// A view gives a `title`, and any of: `content`, which is shown whole; `lists`, other ways to lay
// out the same items, of which the first that fits is used, or else the last, in pages; `notes`,
// which stand below; `party`, for confetti; `tick`, which keeps it up with the time; `need`,
// how much of the screen it wants, counted in names; `legend`, for the heading.

import { clockFace, setClockFace } from "../clock.js";
import { crown, el, player, separated, typed } from "../dom.js";
import { phrase, phraseAs, plural } from "../language.js";
import { bracket } from "./bracket.js";
import { classes } from "./classes.js";
import { tournamentClock } from "./last_standing.js";
import { live } from "./live.js";
import { dayNote, openPlay } from "./open_play.js";
import { dreidel, menorah } from "./ornaments.js";
import { noResults, rankings, recordNote, score, tieNote, tooMany } from "./parts.js";
import { tables } from "./tables.js";

export function welcome(event, divisions) {
  const holders = divisions.filter((division) => division.defenders.length > 0);
  const holder = ({ name, defenders }) =>
    el(
      ".holder",
      el("small", name && [typed(name), " · "], defenders.length > 1 ? phrase("Defending champions") : phrase("Defending champion")),
      el("strong", crown(), separated(defenders)),
    );
  return {
    content: el(
      ".stage",
      menorah(event?.night),
      // Translators: the event's name follows, on a line of its own.
      el(".lead", phrase("Happy Hanukkah! Welcome to")),
      el(".headline", typed(event?.name ?? phrase("the dreidel tournament"))),
      event && el(".lead", event.occasion),
      holders.length > 0 && el(".holders", holders.map(holder)),
    ),
    notes: [recordNote(divisions.find((division) => division.record)?.record)],
  };
}

function clock(division) {
  if (division.last_standing) return tournamentClock(division);
  const face = clockFace(division.clock);
  return {
    title: division.clock.round,
    content: face,
    tick: (now) => setClockFace(face, division.clock, now),
    notes: [recordNote(division.record)],
  };
}

function standings(division) {
  if (!division.standings) return noResults(phrase("Standings"));
  const { round, tables_to_come: toCome, rows, ties } = division.standings;
  const row = (who) =>
    el(
      `li.row.${who.status && who === rows.at(-1) ? "cut" : ""}`,
      el("b.place", who.place),
      player(who),
      who.class && el("small", typed(who.class)),
      who.status === "tied" && el("span.tag", phrase("tied")),
      el("b.score", score(who.score, division.standings.scoring)),
    );
  const going = rows.some((who) => who.status === "tied")
    ? phrase("These are in the running, as things stand")
    : phrase("These go on, as things stand");
  const cut = rows.some((who) => who.status) && going;
  const waiting = toCome > 0 && !division.last_standing && plural("{count} table still to come", "{count} tables still to come", toCome);
  const stillIn =
    division.last_standing &&
    plural("{count} is still in", "{count} are still in, and level until they go out", division.last_standing.left);
  const remarks = [ties.length === 0 && cut, waiting, stillIn].filter(Boolean).join(" · ");
  return {
    title: phrase("{round} · Standings", { round }),
    lists: rankings("ranks", rows, row),
    need: rows.length,
    notes: [tieNote(ties), dayNote(division.open_play?.latest_day), remarks && el("p.remark", remarks), recordNote(division.record)],
    party: division.record?.new,
  };
}

function suspense({ title_tie: tied }) {
  if (!tied) {
    return { content: el(".stage.suspense", dreidel(), el(".headline", phrase("And the champion is…"))) };
  }
  const between = tooMany(tied)
    ? el(".lead", plural("A spin-off will decide between {count} player", "A spin-off will decide between {count} players", tied.length))
    : // Translators: their names follow, on a line of their own.
      [el(".lead", phrase("A spin-off will decide between")), el(".members", separated(tied))];
  return { content: el(".stage.suspense", dreidel(), el(".headline", phrase("A tie for the title!")), between) };
}

function champion(division) {
  const { name, members, story } = division.champion;
  const rows = division.standings?.rows ?? [];
  const best = division.standings?.scoring === "seconds" && rows.find((who) => who.place === 1)?.score;
  const runnerUp = (who) =>
    el(".holder", el("small", who.place === 2 ? phraseAs("place", "2nd") : phraseAs("place", "3rd")), el("strong", typed(who.name)));
  const runnersUp = rows.filter((who) => who.place === 2 || who.place === 3);
  return {
    content: el(
      ".stage.champion",
      el(".crown.grand"),
      el(".lead", members.length > 0 ? phrase("Mazal tov to our champions") : phrase("Mazal tov to our champion")),
      el(".headline", typed(name)),
      members.length > 0 && el(".members", separated(members)),
      el(".lead", best && `${score(best, "seconds")} · `, story),
      // A crowd sharing a place would push the champion off the stage.
      runnersUp.length > 0 && runnersUp.length <= 3 && el(".holders", runnersUp.map(runnerUp)),
    ),
    notes: [recordNote(division.record)],
    party: true,
  };
}

export const VIEWS = { open: openPlay, tables, clock, live, standings, classes, bracket, suspense, champion };
