// Hints and analyses. A worker answers them, so the first reply may be `pending`.

/** @import { Core } from "./core.js" */
import { withQuery } from "./http.js";
import { hasCode, problem } from "./problem.js";
import { helped } from "./sync/record.js";

const WAIT_SECONDS = 8;
// A busy service answers without waiting.
const POLL_PAUSE_MS = 500;

/**
 * Asks about the table as it is now. Resolves with null if that changes before the answer comes.
 *
 * @param {Core} core
 * @param {"hints" | "analyses"} kind
 * @param {object} question
 * @param {{ line?: boolean }} [query]
 * @returns {Promise<any>}
 */
export async function search(core, kind, question, query = {}) {
  const { current, http, records, sender, session } = core;
  const id = current.game?.id;
  if (!id) throw problem("no_game");
  // The question is about what a waiting command leaves.
  if (current.isWaiting) await sender.flush(id);
  const { revision } = current;
  const isCurrent = () => current.revision === revision && current.game?.id === id;
  const route = (/** @type {string} */ path) => ({
    path: withQuery(path, { ...query, wait: WAIT_SECONDS }),
    waitMs: WAIT_SECONDS * 1000,
  });

  await sender.flush(id);
  const { game } = current;
  if (!game || !isCurrent()) return null;
  try {
    const body = { ...question, version: game.version };
    let answer = await session.send({ method: "POST", ...route(`games/${id}/${kind}`), body });
    await records.update(id, (record) => helped(record, game));
    // Every search ends by its deadline, even with no worker alive.
    while (answer.status === "pending" && isCurrent()) {
      await http.pause(POLL_PAUSE_MS);
      answer = await session.send({ method: "GET", ...route(`${kind}/${answer.id}`) });
    }
    return isCurrent() ? answer : null;
  } catch (error) {
    const hasMovedOn = hasCode(error, "version_conflict");
    if (!hasMovedOn && isCurrent()) throw error;
    if (!hasMovedOn) return null;
    sender.markStale({ gameId: id });
    await sender.flush(id);
    return null;
  }
}
