// Gives the hints that the service would. A test holds this to `hints/hints.py`.

/** @import { Move, Reason, Verdict } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Plan } from "../sync/record.js" */
/** @import { Table } from "./device_solver.js" */
/** @import { Run } from "./runner.js" */
import { hasUnseenCards } from "../rules/position.js";
import { bestGuess } from "./guess.js";
import { byHand, winningEnd } from "./lines.js";
import { planAfterPeek, planAlong, planFrom } from "./plans.js";
import { LOST, NO_GUESS, STUCK, leadingDraws, reasonFor, reasonForGuess } from "./reasons.js";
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
  const [{ position }, peek, kept] = [table.engine, wish.peek ?? true, table.found.plans[0]];
  const advice =
    knownAdvice(table, wish) ?? (await searched(run, position, isFairAt(position, peek), kept));
  const { verdict, win } = advice;
  const [isWin, isGuess] = [verdict === "winnable", verdict === "unknown"];
  const moves = isWin && table.game.auto_complete ? byHand(position, advice.moves) : advice.moves;
  const answer = {
    ...{ verdict, peek, move: moves[0] ?? null, guess: isGuess && moves.length > 0 },
    reason: advice.reason ?? (isGuess ? reasonForGuess : reasonFor)(position, moves),
    draws: leadingDraws(moves),
    moves_to_win: isWin ? moves.length : null,
    line: wish.line && moves.length && !isGuess ? moves : null,
  };
  return { answer, win, plan: isWin ? planAfterPeek(position, moves, kept) : advice.plan };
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
  const [kept] = found.plans;
  // A hint that peeks follows a fair plan only once its own search has failed.
  return isFair || !kept?.isFair ? planFrom(position, kept) : undefined;
}

/**
 * @param {Run | null} run
 * @param {Position} position
 * @param {boolean} isFair
 * @param {Plan} [kept]
 * @returns {Promise<Advice>}
 */
async function searched(run, position, isFair, kept) {
  if (!run) return guessed(position, kept);
  if (isFair) {
    const { isLikely, moves } = await plan(run, position);
    return planned(position, moves, isLikely ? "likely" : "unknown", true);
  }
  const { verdict, moves } = await solve(run, position);
  if (verdict === "winnable") return { verdict, moves, win: moves };
  if (verdict === "unwinnable") return { verdict, moves, reason: LOST };
  // A one-pass game's network has an opinion even where no win is known.
  const hasOpinion = !position.rules.redeals && position.places.stock.length;
  if (!hasOpinion) return guessed(position, kept);
  const guess = planFrom(position, kept) ?? (await plan(run, position, 0));
  return planned(position, guess.moves, "unknown", false);
}

/**
 * @param {Position} position
 * @param {Move[]} moves
 * @param {Verdict} verdict
 * @param {boolean} isFair
 * @returns {Advice}
 */
function planned(position, moves, verdict, isFair) {
  if (!moves.length) return guessed(position);
  return { verdict, moves, plan: planAlong(position, moves, verdict, isFair) };
}

/**
 * It keeps to the plan, since a new guess could take back the move that a fair hint has just given.
 *
 * @param {Position} position
 * @param {Plan} [kept]
 * @returns {Advice}
 */
function guessed(position, kept) {
  const moves = planFrom(position, kept)?.moves ?? [bestGuess(position)].filter(Boolean);
  return { verdict: "unknown", moves, reason: moves.length ? undefined : NO_GUESS };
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
