// Deals a winnable game and wins it by following hints.

import { connect } from "./client.js";

const service = connect(process.argv[2] ?? "http://127.0.0.1:8000");

let game = await service.deal({ winnable: true });
while (game.status === "playing") {
  const { move, reason } = await service.hint(game);
  if (move === null) throw new Error(reason?.text);
  console.log(`${game.move_count + 1}. ${reason?.text}`);
  game = await service.play(game, [move]);
}
console.log(`Game ${game.id} is ${game.status} after ${game.move_count} moves.`);
