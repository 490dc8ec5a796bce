// Replays lines of moves through the library's rules.

/** @import { Move } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
import { Problem } from "../problem.js";
import { autoCompleteMove } from "../rules/aids.js";
import { CARD_COUNT } from "../rules/cards.js";
import { planShifts } from "../rules/moves.js";
import { formatMove, parseMove } from "../rules/notation.js";
import { FOUNDATIONS, isWon, shifted } from "../rules/position.js";

/** @param {Move[]} moves */
export function notation(moves) {
  return moves.map(formatMove).join(" ");
}

/**
 * The position before each move, and after the last. Throws if a move is illegal.
 *
 * @param {Position} start
 * @param {Move[]} moves
 */
export function positionsAlong(start, moves) {
  const path = [start];
  for (const move of moves) path.push(after(path[path.length - 1], move));
  return path;
}

/**
 * A winning line, ended by Auto complete's moves from where that can take over. Throws unless it
 * wins.
 *
 * @param {Position} position
 * @param {Move[]} moves
 */
export function completed(position, moves) {
  /** @type {Move[]} */
  const line = [];
  while (!isWon(position)) {
    const move = autoCompleteMove(position) ?? moves[line.length];
    if (!move) throw new Error("The search gave a line that does not win.");
    position = after(position, move);
    line.push(move);
  }
  return line;
}

/**
 * The moves of a winning line that come before Auto complete takes over.
 *
 * @param {Position} position
 * @param {Move[]} moves
 */
export function byHand(position, moves) {
  const count = positionsAlong(position, moves).findIndex(autoCompleteMove);
  return count > 0 ? moves.slice(0, count) : moves;
}

/**
 * The shortest end of any of these lines that wins from the position. A player who follows it gets
 * a shorter one each time, so hints cannot go in circles.
 *
 * @param {Position} position
 * @param {string[]} lines In move notation, each to the last card home.
 * @returns {Move[] | undefined}
 */
export function winningEnd(position, lines) {
  const cardsLeft = CARD_COUNT - FOUNDATIONS.flatMap((place) => position.places[place]).length;
  const ends = lines.flatMap((line) => {
    const words = line.split(" ");
    // Only an end that sends the right number of cards home is worth a replay.
    let homeward = 0;
    return words
      .map((_, at) => words.length - 1 - at)
      .filter((at) => (homeward += Number(words[at].endsWith("f"))) === cardsLeft)
      .map((at) => words.slice(at));
  });
  ends.sort((one, other) => one.length - other.length);
  return ends
    .map((words) => words.map(parseMove))
    .find((moves) => unlessIllegal(() => positionsAlong(position, moves)));
}

/**
 * Null if the replay meets an illegal move.
 *
 * @template T
 * @param {() => T} replay
 */
export function unlessIllegal(replay) {
  try {
    return replay();
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/**
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
export function after(position, move) {
  const next = planShifts(position, move).reduce(shifted, position);
  return move.type === "redeal" ? { ...next, redealsLeft: next.redealsLeft - 1 } : next;
}
