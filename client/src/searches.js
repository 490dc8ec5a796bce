// Hints and analyses, from the solver on the device or else from the server.

/** @import { Core } from "./core.js" */
/** @import { Wish } from "./solver/device_solver.js" */
/** @import { Question } from "./types.js" */
import { isSearch } from "./net/answers.js";
import { withQuery } from "./net/http.js";
import { Problem, hasCode, isOutage, problem } from "./problem.js";
import { isOver, isRanked } from "./rules/engine.js";
import { illegal } from "./rules/moves.js";
import { hasHadHelp, withHelp } from "./sync/record.js";
import { within } from "./timing.js";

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
  const { current, searches, sender } = core;
  const id = current.game?.id;
  if (core.isClosed) throw problem("closed");
  if (!id) throw problem("no_game");
  // The question is about what a waiting command leaves.
  if (current.isWaiting) await sender.flush(id);
  const { revision } = current;
  const isCurrent = () => current.revision === revision && current.game?.id === id;
  const name = JSON.stringify([id, revision, wish]);
  const shared = searches.get(name);
  if (shared) return shared;
  const answer = onEither(core, { id, wish, isCurrent }).finally(() => searches.delete(name));
  searches.set(name, answer);
  return answer;
}

/**
 * The device answers if it may and can. If it is slow to, the server has the first try.
 *
 * @param {Core} core
 * @param {Search} asked
 */
async function onEither(core, asked) {
  const { briefRetryMs, clock, http, options, rationing, solver } = core;
  if (!solver || options.askBackend || (await rationing.isOn())) return onServer(core, asked);
  const { table } = core.current;
  const isAllowed = table?.game.hints_allowed && !isRanked(table.game);
  if (!isAllowed) return onServer(core, asked);
  if (!solver.knowsEnough(table, asked.wish)) {
    if (asked.wish.kind === "hints") core.peekedOnServer = asked.id;
    return onServer(core, asked);
  }

  // Only the server knows where its peeking hints lead, and a fair one from here could undo them.
  const isLed = core.peekedOnServer === asked.id && !solver.knowsEnough(table, { kind: "hints" });
  const speed = solver.speedFor(table, asked.wish);
  const isQuick = (await within(clock, briefRetryMs, speed, () => "slow")) === "quick";
  try {
    if ((isLed || !isQuick) && http.isReachable) return await onServer(core, asked, briefRetryMs);
  } catch (error) {
    if (!isOutage(error)) throw error;
  }
  return onDevice(core, asked, (await speed) !== "missing");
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
  const { answer, found } = await solver.answer(table, wish, { canSearch, isWanted });
  if (core.isClosed) throw problem("closed");
  const { record, game } = current;
  if (!record || !game || !isWanted()) return null;

  // The help is stored before it is given, so that no crash leaves the game unassisted.
  if (!isOver(game) && !hasHadHelp(record)) await current.add({ type: "hint" });
  if (found !== table.found)
    await records.update(id, (latest) => ({ ...latest, found, readAt: latest.readAt + 1 }));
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
