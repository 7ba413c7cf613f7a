// The data names players by id, to stay small. This links it up for drawing.

export function linked(state) {
  for (const division of state.divisions) {
    const byId = new Map(division.players.map((player) => [player.id, Object.assign(player, { division, games: [] })]));
    for (const round of division.rounds) {
      for (const table of round.tables) {
        table.seats = table.players.map((id, seat) => ({ player: byId.get(id), round, table, score: table.scores?.[seat] }));
        for (const seat of table.seats) seat.player.games.push(seat);
      }
    }
    division.open_play?.queue.forEach((id, index) => (byId.get(id).turn = index + 1));
    for (const id of division.last_standing?.out ?? []) byId.get(id).out = true;
    for (const move of division.last_standing?.moves ?? []) byId.get(move.player).move = move;
    division.ranked = division.players.filter((player) => player.place).sort((one, other) => one.place - other.place);
  }
  return { ...state, players: state.divisions.flatMap((division) => division.players) };
}

/** Whether a player has still to play this game. */
export function isAhead({ player, round }) {
  return player.ahead?.includes(round.number);
}

/** The games played that add up, their total (which has no round), and then those that they led to.
 *  In open play: the figure ranked by, and then each day's. */
export function scoreLines({ games, total, days, score, division }) {
  const played = games.filter((game) => !isAhead(game));
  if (division.open_play) {
    const count = division.open_play.ranked_by === "wins";
    const line = (name, figure, won) => ({ round: { name, short_name: name }, score: figure, won, count });
    const sum = score ? [line(division.open_play.heading, score)] : [];
    return [...sum, ...(days ?? []).map((day) => line(day.name, day.score, day.won)), ...played.filter(({ round }) => !round.adds_up)];
  }
  const summed = played.filter(({ round }) => round.adds_up);
  const sum = total && summed.length > 1 ? [{ score: total }] : [];
  return [...summed, ...sum, ...played.filter(({ round }) => !round.adds_up)];
}
