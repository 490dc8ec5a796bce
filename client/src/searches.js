// Hints and analyses. A worker answers them, so the first reply may be `pending`.

/** @import { Core } from "./core.js" */
/** @import { Question } from "./types.js" */
import { isSearch } from "./net/answers.js";
import { withQuery } from "./net/http.js";
import { Problem, hasCode, problem } from "./problem.js";
import { withHelp } from "./sync/record.js";

const WAIT_SECONDS = 8;
// A busy service answers without waiting.
const POLL_PAUSE_MS = 500;

/**
 * Asks about the table as it is now. Resolves with null if that changes before the answer comes.
 *
 * @param {Core} core
 * @param {Omit<Question, "game_id" | "version">} wish
 * @returns {Promise<any>}
 */
export async function search(core, wish) {
  const { current, http, records, sender } = core;
  const id = current.game?.id;
  if (!id) throw problem("no_game");
  // The question is about what a waiting command leaves.
  if (current.isWaiting) await sender.flush(id);
  const { revision } = current;
  const isCurrent = () => current.revision === revision && current.game?.id === id;

  for (let isFirst = true; ; isFirst = false) {
    await sender.flush(id);
    const { game } = current;
    if (!game || !isCurrent()) return null;
    const question = { ...wish, game_id: id, version: game.version };
    try {
      let answer = await ask(core, question);
      await records.update(id, (record) => withHelp(record, game));
      // Every search ends by its deadline, even with no worker alive.
      while (answer.status === "pending" && isCurrent()) {
        await http.pause(POLL_PAUSE_MS);
        answer = await ask(core, question, answer.id);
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
 * @param {string} [pendingId]
 */
async function ask({ options, session, isClosed }, question, pendingId) {
  const { kind, game_id, line, ...body } = question;
  if (!options.askBackend) {
    const path = pendingId ? `${kind}/${pendingId}` : `games/${game_id}/${kind}`;
    return session.send({
      ...(pendingId ? { method: "GET" } : { method: "POST", body }),
      path: withQuery(path, { line, wait: WAIT_SECONDS }),
      waitMs: WAIT_SECONDS * 1000,
    });
  }
  if (isClosed) throw problem("closed");
  /** @type {any} */
  const answer = await options.askBackend(question);
  if (isSearch(answer)) return answer;
  // The backend may pass on the service's refusal, or give its own in that form.
  throw answer?.code && answer.detail ? new Problem(answer) : problem("unreachable");
}
