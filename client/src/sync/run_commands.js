// The server knows only single moves. A record notes which of them carried one run, so that an undo
// or a redo takes them together. A note is the move count before the run, and then its moves.

/** @import { CardMove, Command, Move } from "../api.js" */
/** @import { Run } from "../types.js" */
/** @import { Prediction } from "./prediction.js" */
import { checked } from "../rules/commands.js";
import { moveOf } from "../rules/history.js";
import { formatMove } from "../rules/notation.js";
import { spelledOut } from "../rules/runs.js";

/** @type {(moveCount: number, moves: Move[]) => string} */
const noteOf = (moveCount, moves) => [moveCount, ...moves.map(formatMove)].join(" ");

/**
 * The server's commands for one of the app's, and the record's notes if they change. Throws if the
 * command is malformed.
 *
 * @param {Command | Run} wanted
 * @param {Prediction} prediction
 * @returns {{ commands: Command[], runs?: string[] }}
 */
export function commandsFor(wanted, { game, engine, record: { runs = [] } }) {
  const command = checked(wanted?.type === "run" ? { ...wanted, type: "move" } : wanted, game);
  const { move_count } = game;
  if (!engine) return { commands: [command] };
  if (wanted.type === "run") {
    const moves = spelledOut(engine.position, /** @type {CardMove} */ (engine.meaning(command)));
    const earlier = runs.filter((note) => parseInt(note) < move_count);
    return { commands: moves, runs: moves[1] && [...earlier, noteOf(move_count, moves)] };
  }
  // A note holds only while the game's own moves match it.
  for (const note of runs) {
    const count = note.split(" ").length - 1;
    const from = move_count - count;
    if (command.type === "undo" && note === noteOf(from, engine.past.slice(-count).map(moveOf)))
      return { commands: [{ type: "rewind", move_count: from }] };
    if (
      command.type === "redo" &&
      note === noteOf(move_count, engine.future.slice(0, count).map(moveOf))
    )
      return { commands: Array(count).fill(command) };
  }
  return { commands: [command] };
}
