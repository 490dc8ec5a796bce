// A record as text. What is read may be damaged, and then as much is kept as can be trusted.

/** @import { Entry, Found, GameRecord } from "./record.js" */
import { isGame } from "../net/answers.js";
import { checked } from "../rules/commands.js";
import { before } from "../rules/history.js";
import { withoutHistory } from "../rules/knowledge.js";
import { parsed } from "../store.js";
import { Prediction } from "./prediction.js";
import { newRecord } from "./record.js";

// Raise it when a released library would misread a record, and convert in `migration.js`.
const FORMAT = 3;

/** @param {GameRecord} record */
export function recordText({ queue, ...record }) {
  // The queue comes first, so that its commands can be counted in a text that is cut short.
  return JSON.stringify({ queue, ...record, format: FORMAT });
}

/**
 * `lost` is null if nothing is damaged, and else counts the commands that are seen to be lost.
 * A later release's record is neither read nor damaged.
 *
 * @param {string} text
 * @returns {{ record: GameRecord | null, lost: number | null }}
 */
export function readRecord(text) {
  const stored = parsed(text);
  if (!text || stored?.format > FORMAT) return { record: null, lost: null };
  if (isWhole(stored)) return { record: stored, lost: null };
  const queue = Array.isArray(stored?.queue) ? stored.queue : null;
  const count = queue?.length ?? text.split('"command":').length - 1;
  const record = isGame(stored?.game) ? repaired(stored, queue ?? []) : null;
  return { record, lost: count - (record?.queue.length ?? 0) };
}

/**
 * The commands before the first bad one are kept.
 *
 * @param {any} stored
 * @param {any[]} entries
 * @returns {GameRecord | null}
 */
function repaired({ game, owner, upload, known }, entries) {
  const firstBad = entries.findIndex((entry) => !isEntry(entry));
  const queue = firstBad < 0 ? entries : entries.slice(0, firstBad);
  const record = { ...newRecord(game, String(owner ?? ""), 0), upload, queue };
  const choices = [known, withoutHistory(game)].map((each) => ({ ...record, known: each }));
  return choices.find(isWhole) ?? null;
}

/** @param {any} record */
function isWhole(record) {
  try {
    const { game, owner, queue, batch, settled, readAt, adopted, elapsedMs } = record;
    const { engine, game: shown } = new Prediction(record);
    if (engine) before(engine.position, engine.past);
    return (
      [game, shown].every(isGame) &&
      typeof owner === "string" &&
      queue.every(isEntry) &&
      (!record.runs ||
        record.runs.every((/** @type {unknown} */ run) => typeof run === "string")) &&
      (!record.found || isFound(record.found)) &&
      [readAt, adopted, elapsedMs, ...Object.values(settled)].every(Number.isFinite) &&
      (!batch || Boolean(batch.key && batch.body.moves.length && Object.keys(batch.serials).length))
    );
  } catch {
    return false;
  }
}

/** @param {Entry} entry */
function isEntry(entry) {
  try {
    checked(entry.command, { autoplay: true, auto_complete: true });
    return typeof entry.by === "string" && [entry.serial, entry.elapsedMs].every(Number.isFinite);
  } catch {
    return false;
  }
}

/** @param {Found} found */
function isFound({ lines, plans }) {
  return lines.every(isLine) && plans.every(({ line, views }) => isLine(line) && views.length);
}

/** @param {string} text */
function isLine(text) {
  return text.split(" ").every((word) => /^([dr]|[\dw][\df](x[1-9]\d?)?)$/.test(word));
}
