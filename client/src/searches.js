// Hints and analyses, from the solver on the device or else from the server.

/** @import { Core } from "./core.js" */
/** @import { Wish } from "./solver/device_solver.js" */
/** @import { Question } from "./types.js" */
import { isSearch } from "./net/answers.js";
import { OFFLINE_MS, withQuery } from "./net/http.js";
import { Problem, hasCode, isOutage, problem } from "./problem.js";
import { isOver, isRanked } from "./rules/engine.js";
import { illegal } from "./rules/moves.js";
import { hasHadHelp, withHelp } from "./sync/record.js";

/** @typedef {{ id: string, wish: Wish, isCurrent: () => boolean }} Search */

const WAIT_SECONDS = 8;
// A busy service answers without waiting.
const POLL_PAUSE_MS = 500;

/**
 * Asks about the table as it is now. Resolves with null if that changes before the answer comes.
 *
 * @param {Core} core
 * @param {Wish} wish
 * @returns {Promise<any>}
 */
export async function search(core, wish) {
  const { current, http, sender, solver } = core;
  const id = current.game?.id;
  if (core.isClosed) throw problem("closed");
  if (!id) throw problem("no_game");
  // The question is about what a waiting command leaves.
  if (current.isWaiting) await sender.flush(id);
  const { revision } = current;
  const isCurrent = () => current.revision === revision && current.game?.id === id;
  const asked = { id, wish, isCurrent };

  // The answer to a new game's upload tells whether the service rations hints.
  if (solver && current.record?.upload && http.isReachable)
    await sender.flush(id, OFFLINE_MS).catch(() => {});
  const table = tableForSolver(core, wish);
  if (!solver || !table) return onServer(core, asked);
  const speed = await solver.speedFor(table, wish);
  try {
    if (speed !== "quick" && http.isReachable)
      return await onServer(core, asked, core.briefRetryMs);
  } catch (error) {
    if (!isOutage(error)) throw error;
  }
  return onDevice(core, asked, speed !== "missing");
}

/**
 * Null unless the device may answer, and knows enough to.
 *
 * @param {Core} core
 * @param {Wish} wish
 */
function tableForSolver({ current: { table }, options, solver }, wish) {
  if (!table || !table.game.hints_allowed || options.askBackend || isRanked(table.game))
    return null;
  return solver?.knowsEnough(table, wish) ? table : null;
}

/**
 * @param {Core} core
 * @param {Search} search
 * @param {boolean} canSearch
 */
async function onDevice(core, { id, wish, isCurrent }, canSearch) {
  const { current, records, solver } = core;
  const { table } = current;
  if (!solver || !table || !isCurrent()) return null;
  if (wish.kind === "hints" && isOver(table.game))
    throw illegal("game_over", "This game is over, so there is nothing to hint.");
  const isWanted = () => isCurrent() && !core.isClosed && !current.isWaiting;
  const { answer, lines } = await solver.answer(table, wish, { canSearch, isWanted });
  if (core.isClosed) throw problem("closed");
  const { record, game } = current;
  if (!record || !game || !isWanted()) return null;

  // The help is stored before it is given, so that no crash leaves the game unassisted.
  if (!isOver(game) && !hasHadHelp(record)) await current.add({ type: "hint" });
  if (lines !== table.lines)
    await records.update(id, (latest) => ({ ...latest, lines, readAt: latest.readAt + 1 }));
  const about = { id: `${id}.${game.version}`, status: "done", game_id: id, version: game.version };
  const versions = wish.kind === "analyses" && { last_winnable_version: null };
  return isCurrent() ? { ...about, ...versions, ...answer } : null;
}

/**
 * A worker answers, so the first reply may be `pending`.
 *
 * @param {Core} core
 * @param {Search} search
 * @param {number} [retryForMs]
 */
async function onServer(core, { id, wish, isCurrent }, retryForMs) {
  const { current, http, records, sender } = core;
  for (let isFirst = true; ; isFirst = false) {
    await sender.flush(id, retryForMs);
    const { game } = current;
    if (!game || !isCurrent()) return null;
    const question = { ...wish, game_id: id, version: game.version };
    try {
      let answer = await ask(core, question, retryForMs);
      await records.update(id, (record) => withHelp(record, game));
      // Every search ends by its deadline, even with no worker alive.
      while (answer.status === "pending" && isCurrent()) {
        await http.pause(POLL_PAUSE_MS);
        answer = await ask(core, question, retryForMs, answer.id);
      }
      return isCurrent() ? answer : null;
    } catch (error) {
      const differs = hasCode(error, "version_conflict") || hasCode(error, "game_not_found");
      if (!isCurrent()) return null;
      if (!differs || !isFirst) throw error;
      // Once the two games agree again, the table may be as it was.
      sender.markStale(id);
    }
  }
}

/**
 * @param {Core} core
 * @param {Question} question
 * @param {number} [retryForMs]
 * @param {string} [pendingId]
 */
async function ask({ options, session, isClosed }, question, retryForMs, pendingId) {
  const { kind, game_id, line, ...body } = question;
  if (!options.askBackend) {
    const path = pendingId ? `${kind}/${pendingId}` : `games/${game_id}/${kind}`;
    const request = {
      ...(pendingId ? { method: "GET" } : { method: "POST", body }),
      path: withQuery(path, { line, wait: WAIT_SECONDS }),
      waitMs: WAIT_SECONDS * 1000,
    };
    return session.send(request, { retryForMs });
  }
  if (isClosed) throw problem("closed");
  /** @type {any} */
  const answer = await options.askBackend(question);
  if (isSearch(answer)) return answer;
  // The backend may pass on the service's refusal, or give its own in that form.
  throw answer?.code && answer.detail ? new Problem(answer) : problem("unreachable");
}
