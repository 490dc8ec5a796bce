// Rebuilds a record on the server's game, or on a copy. Moves that the server will not take, or has
// lost, follow one rule:
//
// 1. If they are still legal on the server's game, they are sent again on top of it (`resent`). An
//    undo, redo, restart, rewind or resignation is never played at another position.
// 2. If not, and they win a game whose cards are all known, a copy is uploaded (`copied`).
// 3. Only then are they dropped.
//
// These functions are pure. `conflict_resolver.js` applies them in that order.

/** @import { Command, Game } from "../api.js" */
/** @import { Turn } from "../rules/knowledge.js" */
/** @import { GameRecord } from "./record.js" */
import { dealLocally } from "../local.js";
import { Problem } from "../problem.js";
import { isPositional } from "../rules/commands.js";
import { dealOf } from "../rules/deals.js";
import { Engine, isOver } from "../rules/engine.js";
import { before, moveOf } from "../rules/history.js";
import { cardsOf, haveSameCards } from "../rules/position.js";
import { Prediction } from "./prediction.js";
import { adopting, copyId, localRecord, requeued } from "./record.js";

/**
 * @typedef {object} Found What the server has.
 * @property {Game} game
 * @property {Turn[]} past The turns that led to it.
 * @property {Command[]} log The commands after the record's version, if another client may have
 *   sent the queue.
 */

const MOST_EARLIER_HELP = 10_000;

/**
 * Whether the server has lost moves that it had confirmed, as when a backup is restored.
 *
 * @param {GameRecord} record As it was before the server was asked.
 * @param {Game} game
 */
export function isBehind({ game: own }, game) {
  const differs = game.version === own.version && !haveSameCards(game, own);
  // Another device may have raised the version again. But only an undo lowers the move count.
  const undos = game.undos_used - own.undos_used;
  const lacksMoves = undos < 0 || (!undos && game.move_count < own.move_count);
  const lacksEnd = isOver(own) && game.status !== own.status;
  return game.version < own.version || differs || lacksMoves || lacksEnd;
}

/**
 * Whether the server's game is no longer the one that the record's queue was made for.
 *
 * @param {GameRecord} record
 * @param {Game} game
 */
export function hasDiverged(record, game) {
  return isBehind(record, game) || game.version !== record.game.version;
}

/**
 * How many commands at the front of the queue the server has already.
 *
 * @param {GameRecord} record
 * @param {Command[]} log
 */
export function appliedCount(record, log) {
  const text = (/** @type {Command} */ command) => JSON.stringify(Object.entries(command).sort());
  const { commands } = new Prediction(record);
  const first = commands.findIndex((command, at) => !log[at] || text(log[at]) !== text(command));
  return first < 0 ? commands.length : first;
}

/**
 * The record on the server's game, with all that this device knows of it.
 *
 * @param {GameRecord} record
 * @param {Found} found
 * @param {number} now
 * @returns {GameRecord}
 */
export function rebased(record, { game, past }, now) {
  const next = adopting(record, game, now);
  const stock = openingOf(new Prediction(record))?.places.stock ?? next.known.stock;
  return { ...next, known: { ...next.known, past, stock } };
}

/**
 * The record with its moves queued on top of the server's game. Null if they are not legal there,
 * or won this device's game and would not win that one.
 *
 * @param {GameRecord} record
 * @param {Found} found
 * @param {number} now
 */
export function resent(record, found, now) {
  const [prediction, next] = [new Prediction(record), rebased(record, found, now)];
  const isWin = prediction.game.status === "won";
  const queued = unsentCommands(prediction, found);
  const lacking = lackingMoves(prediction, found.game);
  const choices = isBehind(record, found.game) ? [lacking, queued] : [queued, isWin && lacking];
  for (const commands of choices) {
    const legal = commands && legalOn(next, commands, isWin);
    if (legal) return requeued(record, next, legal);
  }
  return null;
}

/**
 * The record of a copy, with every move queued. Null unless the game is won and its cards and moves
 * are all known.
 *
 * @param {GameRecord} record
 * @param {string} owner
 * @param {number} now
 */
export function copied(record, owner, now) {
  const prediction = new Prediction(record);
  const { game: won, engine } = prediction;
  if (won.status !== "won") return null;
  const [opening, id] = [openingOf(prediction), copyId(won)];
  if (!engine || !opening || !id) return null;
  const { rules, autoplay, open, deal, assisted, hints_allowed } = won;
  const cards = deal?.number ? { deal_number: deal.number } : { cards: dealOf(opening) };
  // Auto complete's own moves are among those that are sent.
  const { game } = dealLocally({ ...cards, rules, autoplay, open, auto_complete: false }, {}, now);
  const hints_used = Math.min(won.hints_used, MOST_EARLIER_HELP);
  const undos_used = Math.min(won.undos_used, MOST_EARLIER_HELP);
  const help = { assisted, hints_allowed, hints_used, undos_used };
  const copy = localRecord({ ...game, id, ...help }, owner, now);
  return requeued(record, { ...copy, elapsedMs: record.elapsedMs }, engine.past.map(moveOf));
}

/**
 * The commands that the server lacks, as they can be played on its game. Where that has moved on,
 * moves that were undone are left out. Null if the commands take back more than their own moves,
 * or redo, restart or resign.
 *
 * @param {Prediction} prediction
 * @param {Found} found
 * @returns {Command[] | null}
 */
function unsentCommands(prediction, { game, log }) {
  const { record, engine, game: own } = prediction;
  const applied = appliedCount(record, log);
  const commands = prediction.commands.slice(applied);
  const base = new Prediction({ ...record, queue: record.queue.slice(0, applied) });
  const has = (/** @type {string} */ type) => commands.some((command) => command.type === type);
  const isSamePosition = base.game.move_count === game.move_count && haveSameCards(base.game, game);
  // Another device can change what there is to redo, and come back to the same position.
  const hasSameFuture = !has("redo") || base.game.undos_used === game.undos_used;
  if (!commands.some(isPositional) || (isSamePosition && hasSameFuture)) return commands;

  const waiting = prediction.commands.slice(prediction.shownCount);
  const onlyUndoes = !["redo", "restart", "resign"].some(has) && !waiting.some(isPositional);
  if (!engine || !base.engine || !onlyUndoes) return null;
  const [earlier, moves] = [base.engine.past, engine.past];
  const isOnTop = JSON.stringify(moves.splice(0, earlier.length)) === JSON.stringify(earlier);
  if (!isOnTop || own.move_count - base.game.move_count + waiting.length < 1) return null;
  return [
    ...commands.filter(({ type }) => type === "hint" || type === "settings"),
    ...countedUndos(own.undos_used - base.game.undos_used, game.move_count),
    ...moves.map(moveOf),
    ...waiting,
  ];
}

/**
 * A rewind counts as an undo even if it moves no card, so the game stays as assisted as it was.
 *
 * @param {number} count
 * @param {number} move_count
 * @returns {Command[]}
 */
function countedUndos(count, move_count) {
  return Array(count).fill({ type: "rewind", move_count });
}

/**
 * Null unless every turn is known.
 *
 * @param {Prediction} prediction
 */
function openingOf({ game, engine }) {
  return engine?.past.length === game.move_count ? before(engine.position, engine.past) : null;
}

/**
 * The commands that lead from the server's game to this device's. Null unless the server's is a
 * position that this device's game has passed through.
 *
 * @param {Prediction} prediction
 * @param {Game} game
 * @returns {Command[] | null}
 */
function lackingMoves(prediction, game) {
  const { record, engine, game: own } = prediction;
  if (!engine) return null;
  const { past, future, position } = engine;
  const ahead = own.move_count - game.move_count;
  const latest = ahead >= 0 && ahead <= past.length ? past.slice(past.length - ahead) : null;
  const isOnTheWay = latest && haveSameCards(cardsOf(before(position, latest)), game);
  // Nobody has moved since, so moves that only the server has are ones that this player undid.
  const isEarlier = isBehind(record, game) && game.updated_at <= record.game.updated_at;
  if (!isOnTheWay && !(isEarlier && past.length === own.move_count)) return null;

  const [move_count, turns] = isOnTheWay ? [game.move_count, latest] : [0, past];
  // Moves that can be redone are made and taken back, unless the server's game still has them.
  const undone = own.can_redo && own.undos_used > game.undos_used ? future : [];
  const undos = own.undos_used - game.undos_used - (undone.length ? 1 : 0);
  const { autoplay, auto_complete } = own;
  const hasSameSettings = autoplay === game.autoplay && auto_complete === game.auto_complete;
  return [
    ...(isEarlier && !hasSameSettings ? [{ type: "settings", autoplay, auto_complete }] : []),
    ...Array(Math.max(own.hints_used - game.hints_used, 0)).fill({ type: "hint" }),
    ...countedUndos(Math.max(undos, isOnTheWay ? 0 : 1), move_count),
    ...[...turns, ...undone].map(moveOf),
    ...(undone.length ? [{ type: "rewind", move_count: own.move_count }] : []),
    ...(own.status === "resigned" ? [{ type: "resign" }] : []),
    ...prediction.commands.slice(prediction.shownCount),
  ];
}

/**
 * The commands, up to any that wins. Null if one is illegal. Where the result takes an unseen card,
 * the server is left to judge, unless the commands must win.
 *
 * @param {GameRecord} record
 * @param {Command[]} commands
 * @param {boolean} mustWin
 */
function legalOn({ game, known }, commands, mustWin) {
  const engine = Engine.of(game, known);
  try {
    for (const [index, command] of commands.entries()) {
      if (mustWin && engine?.status === "won") return commands.slice(0, index);
      if (!engine?.apply(command)) return mustWin ? null : commands;
    }
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
  return mustWin && (engine ?? game).status !== "won" ? null : commands;
}
