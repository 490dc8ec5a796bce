// Gives the hints that the service would. A test holds this to `hints/hints.py`.

/** @import { Move, Reason, Verdict } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Plan } from "../sync/record.js" */
/** @import { Table } from "./device_solver.js" */
/** @import { Run } from "./runner.js" */
import { hasUnseenCards } from "../rules/position.js";
import { bestGuess } from "./guess.js";
import { byHand, legalMoves, notation, winningEnd } from "./lines.js";
import { GUESS, LOST, NO_GUESS, STUCK, leadingDraws, reasonFor } from "./reasons.js";
import { plan, solve } from "./searches.js";

/**
 * `win` and `plan` are new, for the game to keep. Hints follow each to its end, so they cannot go
 * in circles.
 *
 * @typedef {{ verdict: Verdict, moves: Move[], reason?: Reason, win?: Move[], plan?: Plan }} Advice
 */

/**
 * @param {Run | null} run Null if the kernel could not be loaded.
 * @param {Table} table
 * @param {{ peek?: boolean, line?: boolean }} wish
 */
export async function hint(run, table, wish) {
  const [{ position }, peek] = [table.engine, wish.peek ?? true];
  const advice =
    knownAdvice(table, wish) ??
    (run ? await searched(run, position, isFairAt(position, peek)) : guessed(position));
  const { verdict, win, plan } = advice;
  const [isWin, isGuess] = [verdict === "winnable", verdict === "unknown"];
  const moves = isWin && table.game.auto_complete ? byHand(position, advice.moves) : advice.moves;
  const answer = {
    ...{ verdict, peek, move: moves[0] ?? null, guess: isGuess && moves.length > 0 },
    reason: advice.reason ?? (isGuess ? GUESS : reasonFor(position, moves)),
    draws: leadingDraws(moves),
    moves_to_win: isWin ? moves.length : null,
    line: wish.line && moves.length && !isGuess ? moves : null,
  };
  return { answer, win, plan };
}

/**
 * The advice, if it needs no search.
 *
 * @param {Table} table
 * @param {{ peek?: boolean }} wish
 * @returns {Advice | undefined}
 */
export function knownAdvice({ game, engine: { position }, found }, { peek }) {
  const isFair = isFairAt(position, peek);
  if (game.status === "stuck")
    return { verdict: isFair ? "unknown" : "unwinnable", moves: [], reason: STUCK };
  const win = isFair ? undefined : winningEnd(position, found.lines);
  if (win) return { verdict: "winnable", moves: win };
  const last = found.plans.find((each) => each.isFair === isFair);
  const played = last?.views.lastIndexOf(viewOf(position, isFair)) ?? -1;
  const moves = last && played >= 0 && legalMoves(position, last.line.split(" ").slice(played));
  return moves ? { verdict: last.verdict, moves } : undefined;
}

/**
 * @param {Run} run
 * @param {Position} position
 * @param {boolean} isFair
 * @returns {Promise<Advice>}
 */
async function searched(run, position, isFair) {
  if (isFair) return planned(run, position, true);
  const { verdict, moves } = await solve(run, position);
  if (verdict === "winnable") return { verdict, moves, win: moves };
  if (verdict === "unwinnable") return { verdict, moves, reason: LOST };
  // A one-pass game's network has an opinion even where no win is known.
  const hasOpinion = !position.rules.redeals && position.places.stock.length;
  return hasOpinion ? planned(run, position, false) : guessed(position);
}

/**
 * @param {Run} run
 * @param {Position} position
 * @param {boolean} isFair If not, the plan is a guess, and no positions are spent on checking it.
 * @returns {Promise<Advice>}
 */
async function planned(run, position, isFair) {
  const { isLikely, moves, path } = await plan(run, position, isFair ? undefined : 0);
  if (!moves.length) return guessed(position);
  const verdict = isLikely ? "likely" : "unknown";
  const views = path.slice(0, -1).map((each) => viewOf(each, isFair));
  return { verdict, moves, plan: { isFair, verdict, line: notation(moves), views } };
}

/**
 * @param {Position} position
 * @returns {Advice}
 */
function guessed(position) {
  const move = bestGuess(position);
  return { verdict: "unknown", moves: move ? [move] : [], reason: move ? GUESS : NO_GUESS };
}

/**
 * Once every card has been seen, the two kinds of hint are the same.
 *
 * @param {Position} position
 * @param {boolean} [peek]
 */
function isFairAt(position, peek) {
  return peek === false && hasUnseenCards(position);
}

/**
 * An FNV-1a hash of all that a hint may depend on. Twins look alike in it.
 *
 * @param {Position} position
 * @param {boolean} isFair
 */
function viewOf({ rules, places, redealsLeft }, isFair) {
  const seen = [...rules.piles, "waste", ...(isFair ? [] : ["stock"])];
  const faces = seen.map((place) => places[place].map((card) => card.slice(0, 2)).join(""));
  const text = [...faces, places.stock.length, redealsLeft].join();
  return [...text].reduce((hash, it) => Math.imul(hash ^ it.charCodeAt(0), 0x01000193), 0x811c9dc5);
}
