// Finds where a game was lost, by bisecting its moves. A test holds this to `solver/analysis.py`.

/** @import { Move } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Run } from "./runner.js" */
import { positionsAlong, winningEnd } from "./lines.js";
import { MOST_SECONDS, solve } from "./searches.js";

// Each undecided position costs a whole budget. After so many, only the last win is still sought.
const MOST_UNDECIDED = 6;

/**
 * The number of moves up to the last position that lies on one of the lines, or -1.
 *
 * @param {Position[]} game
 * @param {string[]} lines
 */
export function lastOnLines(game, lines) {
  let count = game.length - 1;
  while (count >= 0 && !winningEnd(game[count], lines)) count -= 1;
  return count;
}

/**
 * `win` is a new line that wins from the last winnable position, for the game to keep.
 *
 * @param {Run} run
 * @param {{ opening: Position, moves: Move[], lines: string[] }} history
 * @param {() => boolean} isWanted Is asked before each search.
 */
export async function analyse(run, { opening, moves, lines }, isWanted) {
  const deadline = globalThis.performance.now() / 1000 + MOST_SECONDS;
  const left = () => (isWanted() ? deadline - globalThis.performance.now() / 1000 : 0);
  const game = positionsAlong(opening, moves);
  let [won, lost] = [lastOnLines(game, lines), game.length];
  /** @type {Move[]} */
  let win = [];
  /** @type {number[]} */
  const undecided = [];

  /** @type {number | undefined} */
  let probe = won < moves.length ? moves.length : undefined;
  while (probe !== undefined && left() > 0) {
    // Half of the time left, so that one hard position cannot starve the others.
    const solution = await solve(run, game[probe], { shorten: false, seconds: left() / 2 });
    if (solution.verdict === "winnable") [won, win] = [probe, solution.moves];
    else if (solution.verdict === "unwinnable") lost = probe;
    else undecided.push(probe);
    probe = nextProbe(won, lost, undecided);
  }
  if (win.length && left() > 0) {
    const shorter = await solve(run, game[won], { seconds: left() });
    if (shorter.moves.length) win = shorter.moves;
  }

  const canRewind = won >= 0 && won < moves.length;
  const answer = {
    verdict: won === moves.length ? "winnable" : lost < game.length ? "unwinnable" : "unknown",
    last_winnable_move_count: won < 0 ? null : won,
    losing_move: canRewind && lost === won + 1 ? moves[won] : null,
    rewind: canRewind ? { type: "rewind", move_count: won } : null,
  };
  return { answer, win };
}

/**
 * The middle of the gap after the last win or, once that is closed, before the first loss.
 *
 * @param {number} won
 * @param {number} lost
 * @param {number[]} undecided
 */
function nextProbe(won, lost, undecided) {
  const between = undecided.filter((index) => won < index && index < lost);
  const gaps = [[won, Math.min(...between, lost)]];
  if (undecided.length < MOST_UNDECIDED) gaps.push([Math.max(...between, won), lost]);
  const gap = gaps.find(([low, high]) => high - low > 1);
  return gap && Math.floor((gap[0] + gap[1]) / 2);
}
