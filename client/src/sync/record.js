// What is stored for one game, and every change that can be made to it. All of these are pure.
//
// Tabs write a record without a lock, so one write can undo another. Each tab therefore keeps its
// own copy and merges it with what it finds stored, which puts back whatever was overwritten.

/** @import { Command, Game, MoveResult, ProblemBody } from "../api.js" */
/** @import { Knowledge } from "../rules/knowledge.js" */
import { isOver } from "../rules/engine.js";
import { learn, withoutHistory } from "../rules/knowledge.js";
import { parsed } from "../store.js";

/**
 * @typedef {object} Entry A command that the server has not confirmed.
 * @property {string} by The client that made it.
 * @property {number} serial Rises with each of that client's commands.
 * @property {number} at
 * @property {number} elapsedMs
 * @property {Command} command
 */
/** @typedef {Record<string, number>} Serials The last serial of each client. */
/**
 * @typedef {object} Batch A request, which is stored before it is sent.
 * @property {string} key
 * @property {{ version: number, moves: Command[], elapsed_ms: number }} body
 * @property {Serials} serials The entries that it holds.
 * @property {number} at When it was made.
 */
/**
 * @typedef {object} GameRecord
 * @property {1} format
 * @property {string} owner The player's id.
 * @property {Game} game As the server last gave it.
 * @property {number} readAt
 * @property {number} adopted The last version that was made elsewhere. Commands from before it
 *   were made for another position.
 * @property {number} [askedAbout] The last version that help was asked for.
 * @property {Knowledge} known
 * @property {Entry[]} queue
 * @property {Batch | null} batch
 * @property {Serials} settled The entries that were confirmed or dropped.
 * @property {number} elapsedMs
 * @property {number} dealtAt By this device's clock, which may differ from the server's.
 * @property {{ serial: number, count: number, problem: ProblemBody } | null} loss The last drop.
 */

const MOST_ELAPSED_MS = 2 ** 31 - 1;
const CONFLICT = {
  status: 409,
  code: "version_conflict",
  detail: "This game was played on elsewhere.",
};

/**
 * @param {Game} game
 * @param {string} owner
 * @param {number} now
 * @returns {GameRecord}
 */
export function newRecord(game, owner, now) {
  return {
    format: 1,
    owner,
    game,
    readAt: now,
    adopted: game.version,
    known: withoutHistory(game),
    queue: [],
    batch: null,
    settled: {},
    elapsedMs: game.elapsed_ms,
    dealtAt: now - game.elapsed_ms,
    loss: null,
  };
}

/**
 * Null if the text is not a record.
 *
 * @param {string} text
 * @returns {GameRecord | null}
 */
export function parseRecord(text) {
  const record = parsed(text);
  const isWhole =
    record?.game?.piles && record.known && record.settled && Array.isArray(record.queue);
  return isWhole && record.format === 1 ? record : null;
}

/**
 * The same entries make the same request in every tab. So two tabs that send them apply them once,
 * and any tab can ask the server whether another has sent them.
 *
 * @param {GameRecord} record
 * @param {number} count
 * @param {number} now
 * @returns {Batch}
 */
export function batchOf({ game: { version }, queue }, count, now) {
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
    at: now,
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
  return settle(next, batch.serials);
}

/**
 * The server's game as it stands. If it has moved on, it wins over all that is unsent.
 *
 * @param {GameRecord} record
 * @param {Game} game
 * @param {number} now
 * @returns {GameRecord}
 */
export function caughtUp(record, game, now) {
  if (game.version === record.game.version) return withGame(record, game, now);
  const known = withoutHistory(game, record.known);
  const adopted = Math.max(game.version, record.adopted + 1);
  return dropped({ ...withGame(record, game, now), known, adopted }, CONFLICT);
}

/**
 * Asking for help changes an unfinished game without a new version. Each version counts once.
 *
 * @param {GameRecord} record
 * @param {Game} asked The game as it was before the question.
 * @returns {GameRecord}
 */
export function helped(record, { version, hints_used }) {
  if (isOver(record.game) || record.game.version !== version || record.askedAbout === version)
    return record;
  const game = { ...record.game, assisted: true, hints_used: hints_used + 1 };
  return { ...record, game, askedAbout: version, readAt: record.readAt + 1 };
}

/**
 * @param {GameRecord} record
 * @param {ProblemBody} problem
 * @param {Entry[]} [entries]
 * @returns {GameRecord}
 */
export function dropped(record, problem, entries = record.queue) {
  if (!entries.length) return record;
  const loss = { serial: (record.loss?.serial ?? 0) + 1, count: entries.length, problem };
  return settle({ ...record, loss }, serialsOf(entries));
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
  if (newer.adopted > older.adopted)
    return dropped(record, CONFLICT, unsettled(older.queue, record.settled));

  // A batch's entries stay at the front of the queue.
  const sender = [stored, own].find(({ batch }) => isPending(batch, record));
  const [first, second] = sender === own ? [own, stored] : [stored, own];
  const queue = [...first.queue, ...unsettled(second.queue, serialsOf(first.queue))];
  return { ...record, queue: unsettled(queue, record.settled), batch: sender?.batch ?? null };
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
function withGame(record, game, now) {
  return {
    ...record,
    game,
    readAt: Math.max(now, record.readAt + 1),
    elapsedMs: Math.max(record.elapsedMs, game.elapsed_ms),
    dealtAt: Math.min(record.dealtAt, now - game.elapsed_ms),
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
