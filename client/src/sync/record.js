// What is stored for one game, and every change that can be made to it. All of these are pure.
//
// Tabs write a record without a lock, so one write can undo another. Each tab therefore keeps its
// own copy and merges it with what it finds stored, which puts back whatever was overwritten.

/** @import { Command, Game, MoveResult, NewGame, ProblemBody, Verdict } from "../api.js" */
/** @import { Knowledge } from "../rules/knowledge.js" */
import { playedElsewhere } from "../problem.js";
import { isHint, isPositional } from "../rules/commands.js";
import { isOver } from "../rules/engine.js";
import { learn, withoutHistory } from "../rules/knowledge.js";
import { haveSameCards } from "../rules/position.js";

/**
 * @typedef {object} Entry A command that the server has not confirmed.
 * @property {string} by The client that made it.
 * @property {number} serial Rises with each of that client's commands.
 * @property {number} elapsedMs
 * @property {Command} command
 */
/** @typedef {Record<string, number>} Serials The last serial of each client. */
/**
 * @typedef {object} Batch A request, which is stored before it is sent.
 * @property {string} key
 * @property {{ version: number, moves: Command[], elapsed_ms: number }} body
 * @property {Serials} serials The entries that it holds.
 */
/**
 * @typedef {object} Plan The moves up to the next unseen card. After a hint that peeks, those
 *   that follow its move come next.
 * @property {boolean} isFair If not, it is a guess for a hint that peeks.
 * @property {Verdict} verdict
 * @property {string} line
 * @property {number[]} views A hash of what the hint may know before each move.
 */
/**
 * What the solver on the device has found, for later hints to follow. Moves are in notation.
 *
 * @typedef {{ lines: string[], plans: Plan[] }} Found
 */
/**
 * @typedef {object} GameRecord
 * @property {string} owner The player's id. Empty for a game that goes to whoever plays next.
 * @property {string} [ownerName] Who that was, for an account that has left commands unsent.
 * @property {Game} game As the server last gave it, or as the device dealt it.
 * @property {NewGame} [upload] The request that makes the game, while the server lacks it.
 * @property {boolean} [isGone] The server last said that it has no such game for the player. The
 *   record is out of play, and is kept since a restore can take that back.
 * @property {boolean} [isCounted] This device has seen the server count the win.
 * @property {number} readAt
 * @property {number} adopted Rises whenever `game` is replaced by one that this device's commands
 *   did not make. That one may have a lower version, if the server has lost moves.
 * @property {number} [askedAbout] The last version that help was asked for.
 * @property {Found} [found]
 * @property {string[]} [runs] The notes of `run_commands.js`.
 * @property {Knowledge} known
 * @property {Entry[]} queue
 * @property {Batch | null} batch
 * @property {Serials} settled The entries that were confirmed or dropped.
 * @property {number} elapsedMs
 * @property {{ serial: number, count: number, commands: Command[], problem: ProblemBody } | null}
 *   loss The last drop.
 */

const MOST_ELAPSED_MS = 2 ** 31 - 1;
// In place of a client's id, it marks entries that stand for moves which were made before.
const RESENT = "resent";
// A local game's id has the first. Each copy has the one after its original's.
const ID_ENDINGS = "_-0123456789";

/**
 * @param {Game} game
 * @param {string} owner
 * @param {number} now
 * @returns {GameRecord}
 */
export function newRecord(game, owner, now) {
  return {
    owner,
    game,
    readAt: now,
    adopted: game.version,
    known: withoutHistory(game),
    queue: [],
    batch: null,
    settled: {},
    elapsedMs: game.elapsed_ms,
    loss: null,
  };
}

/**
 * The record of a game that the server lacks.
 *
 * @param {Game} game At its opening, with its deal.
 * @param {string} owner
 * @param {number} now
 * @returns {GameRecord}
 */
export function localRecord(game, owner, now) {
  const { id, rules, deal, autoplay, auto_complete, open, hints_used, undos_used } = game;
  const upload = {
    id,
    ...(deal?.number ? { deal_number: deal.number } : { cards: deal?.cards }),
    ...{ rules, autoplay, auto_complete, open, hints_used, undos_used },
  };
  return { ...newRecord(game, owner, now), upload };
}

/**
 * The id for a copy, which the server matches with the game's. Null after the last that there is.
 *
 * @param {Game} game
 */
export function copyId({ id }) {
  const ending = ID_ENDINGS[Math.max(ID_ENDINGS.indexOf(id.slice(-1)), 0) + 1];
  return ending ? id.slice(0, -1) + ending : null;
}

/** @param {Entry} entry */
export const isResent = ({ by }) => by.startsWith(RESENT);

/**
 * `next`, with these commands in place of the record's queue. Every tab makes the same entries from
 * the same record, so that they are sent once.
 *
 * @param {GameRecord} record
 * @param {GameRecord} next
 * @param {Command[]} commands
 * @returns {GameRecord}
 */
export function requeued(record, next, commands) {
  const by = [RESENT, record.adopted, record.game.version].join(".");
  const elapsedMs = record.queue[record.queue.length - 1]?.elapsedMs ?? record.game.elapsed_ms;
  const queue = commands.map((command, index) => ({ by, serial: index + 1, elapsedMs, command }));
  // It rises, so that no later entries get these names.
  const adopted = Math.max(next.adopted, record.adopted + 1);
  return settle({ ...next, adopted, queue, batch: null }, serialsOf(record.queue));
}

/**
 * The same entries make the same request in every tab. So two tabs that send them apply them once,
 * and any tab can ask the server whether another has sent them.
 *
 * @param {GameRecord} record
 * @param {number} count
 * @returns {Batch}
 */
export function batchOf({ game: { version }, queue }, count) {
  const entries = queue.slice(0, count);
  const [first, last] = [entries[0], entries[entries.length - 1]];
  return {
    key: [version, entries.length, first.by, first.serial, last.by, last.serial].join("-"),
    body: {
      version,
      moves: entries.map(({ command }) => command),
      elapsed_ms: Math.min(last.elapsedMs, MOST_ELAPSED_MS),
    },
    serials: serialsOf(entries),
  };
}

/**
 * The server applied the batch. Its answer may be older than the record, if it is a retry's.
 *
 * @param {GameRecord} record
 * @param {Batch} batch
 * @param {MoveResult} result
 * @param {number} now
 */
export function confirmed(record, batch, result, now) {
  const { game, known } = record;
  if (game.version !== batch.body.version) return settle(record, batch.serials);
  const next = { ...withGame(record, result.game, now), known: learn(game, known, result) };
  if (isHint(batch.body.moves[batch.body.moves.length - 1])) next.askedAbout = result.game.version;
  return settle(next.game.status === "won" ? { ...next, isCounted: true } : next, batch.serials);
}

/**
 * @param {GameRecord} record
 * @param {boolean} isGone
 * @returns {GameRecord}
 */
export function withGone(record, isGone) {
  if (isGone === Boolean(record.isGone)) return record;
  return { ...record, isGone, readAt: record.readAt + 1 };
}

/**
 * The record on a game that its own commands did not make. The queue is left as it is.
 *
 * @param {GameRecord} record
 * @param {Game} game
 * @param {number} now
 * @returns {GameRecord}
 */
export function adopting(record, game, now) {
  const known = withoutHistory(game, record.known);
  const adopted = Math.max(game.version, record.adopted + 1);
  return { ...withGame(withGone(record, false), game, now), known, adopted, batch: null };
}

/**
 * Whether no answer of the server has been taken up between two states of a record.
 *
 * @param {GameRecord} one
 * @param {GameRecord} other
 */
export function haveSameBase(one, other) {
  return one.game.version === other.game.version && one.adopted === other.adopted;
}

/**
 * Asking for help changes an unfinished game without a new version. Each version counts once.
 *
 * @param {GameRecord} record
 * @param {Game} asked The game as it was before the question.
 * @returns {GameRecord}
 */
export function withHelp(record, { version, hints_used }) {
  if (isOver(record.game) || record.game.version !== version || record.askedAbout === version)
    return record;
  const game = { ...record.game, assisted: true, hints_used: hints_used + 1 };
  return { ...record, game, askedAbout: version, readAt: record.readAt + 1 };
}

/**
 * Whether help with the position in play has been counted, or is queued to be.
 *
 * @param {GameRecord} record
 */
export function hasHadHelp({ queue, game, askedAbout }) {
  return queue.length ? isHint(queue[queue.length - 1].command) : askedAbout === game.version;
}

/**
 * The record without its queue, and with a note of what was lost.
 *
 * @param {GameRecord} record
 * @param {ProblemBody} problem
 * @param {number} [applied] How many at the front of the queue the server has after all.
 * @returns {GameRecord}
 */
export function dropped(record, problem, applied = 0) {
  return settle(withLoss(record, record.queue.slice(applied), problem), serialsOf(record.queue));
}

/**
 * @param {GameRecord} record
 * @param {Entry[]} entries
 * @param {ProblemBody} problem
 * @returns {GameRecord}
 */
function withLoss(record, entries, { game, ...problem }) {
  const commands = entries.map(({ command }) => command).filter((command) => !isHint(command));
  const serial = (record.loss?.serial ?? 0) + 1;
  const loss = { serial, count: commands.length, commands, problem };
  return commands.length ? { ...record, loss } : record;
}

/**
 * Ties go to what is stored, so that tabs come to agree and stop writing.
 *
 * @param {GameRecord} stored
 * @param {GameRecord} own
 * @returns {GameRecord}
 */
export function merged(stored, own) {
  const ownLead =
    own.adopted - stored.adopted ||
    own.game.version - stored.game.version ||
    own.readAt - stored.readAt;
  const [newer, older] = ownLead > 0 ? [own, stored] : [stored, own];
  const record = settle(
    {
      ...newer,
      elapsedMs: Math.max(stored.elapsedMs, own.elapsedMs),
      loss: (own.loss?.serial ?? 0) > (stored.loss?.serial ?? 0) ? own.loss : stored.loss,
    },
    older.settled,
  );
  // A batch's entries stay at the front of the queue, and so do those made for the newer game.
  const alike = [stored, own].filter(({ adopted }) => adopted === newer.adopted);
  const sender = alike.find(({ batch }) => isPending(batch, record));
  const [first, second] = (sender ?? alike[0]) === own ? [own, stored] : [stored, own];
  const late = unsettled(unsettled(second.queue, serialsOf(first.queue)), record.settled);
  const queue = [...unsettled(first.queue, record.settled), ...late];
  const joined = { ...record, queue, batch: sender?.batch ?? null };
  // A tab that had not seen another device's moves must not take them back.
  const isOvertaken = second.adopted < first.adopted && !haveSameCards(first.game, second.game);
  if (!isOvertaken || !late.some(({ command }) => isPositional(command))) return joined;
  const rest = { ...joined, queue: queue.slice(0, -late.length) };
  return withLoss(rest, late, playedElsewhere().body);
}

/**
 * Whether all the entries up to these serials were confirmed or dropped.
 *
 * @param {GameRecord} record
 * @param {Serials} serials
 */
export function hasSettled({ settled }, serials) {
  return Object.entries(serials).every(([by, serial]) => serial <= (settled[by] ?? 0));
}

/**
 * @param {Entry[]} entries
 * @returns {Serials}
 */
export function serialsOf(entries) {
  return Object.fromEntries(entries.map(({ by, serial }) => [by, serial]));
}

/**
 * @param {GameRecord} record
 * @param {Game} game
 * @param {number} now
 * @returns {GameRecord}
 */
export function withGame(record, game, now) {
  // The server does not know that the device has proved a deal.
  const proof = record.game.winnable && { winnable: true, grade: record.game.grade };
  return {
    ...record,
    game: { ...game, ...proof },
    readAt: Math.max(now, record.readAt + 1),
    elapsedMs: Math.max(record.elapsedMs, game.elapsed_ms),
  };
}

/**
 * @param {GameRecord} record
 * @param {Serials} serials
 * @returns {GameRecord}
 */
function settle(record, serials) {
  const settled = { ...record.settled };
  for (const [by, serial] of Object.entries(serials))
    settled[by] = Math.max(serial, settled[by] ?? 0);
  const next = { ...record, settled, queue: unsettled(record.queue, settled) };
  return isPending(next.batch, next) ? next : { ...next, batch: null };
}

/**
 * @param {Entry[]} entries
 * @param {Serials} settled
 */
function unsettled(entries, settled) {
  return entries.filter(({ by, serial }) => serial > (settled[by] ?? 0));
}

/**
 * @param {Batch | null} batch
 * @param {GameRecord} record
 */
function isPending(batch, record) {
  return batch?.body.version === record.game.version && !hasSettled(record, batch.serials);
}
