// Resolves a conflict between a record and the server: asks the server what `rebase.js` needs to
// know, and stores the outcome.

/** @import { Command, Game } from "../api.js" */
/** @import { Session } from "../login/session.js" */
/** @import { Http } from "../net/http.js" */
/** @import { Problem } from "../problem.js" */
/** @import { Turn } from "../rules/knowledge.js" */
/** @import { Timers } from "../timing.js" */
/** @import { Copied } from "../types.js" */
/** @import { GameRecord } from "./record.js" */
/** @import { Records } from "./records.js" */
import { hasCode, playedElsewhere } from "../problem.js";
import { randomGameId } from "../random.js";
import { isHint } from "../rules/commands.js";
import { isOver } from "../rules/engine.js";
import { turnsOf } from "../rules/history.js";
import { appliedCount, copied, hasDiverged, isBehind, rebased, resent } from "./rebase.js";
import {
  copyId,
  dropped,
  haveSameBase,
  isResent,
  localRecord,
  requeued,
  withGone,
} from "./record.js";

/**
 * @typedef {object} Parts
 * @property {Http} http
 * @property {Session} session
 * @property {Records} records
 * @property {Timers} clock
 * @property {() => Promise<unknown>} handedOver Ends when every record has its owner.
 * @property {(id: string, next: GameRecord) => Promise<void>} onNewId
 * @property {(copied: Copied) => void} onCopy
 * @property {(id: string) => Promise<void>} onGone
 * @property {() => void} onLoss Called at a sign that the server has lost what it had confirmed.
 */

// The server remembers which games were won for so many of a player's wins.
const REMEMBERED_WINS = 1000;

export class ConflictResolver {
  #parts;
  /** @type {Map<string, string>} For another player's game, the player who was refused it. */
  #refusedTo = new Map();

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * Whether the game must wait for its own player. If the server has the game, only it can tell,
   * since a guest's games pass to the account that the guest logs in to.
   *
   * @param {GameRecord} record
   */
  isHeld({ game, owner, upload }) {
    const { player } = this.#parts.session;
    if (!owner || owner === player?.id) return false;
    return !player || Boolean(upload) || this.#refusedTo.get(game.id) === player.id;
  }

  /**
   * The server has refused the first command of the queue, or its game is not the record's.
   *
   * @param {GameRecord} asked The record as it was before the server was asked.
   * @param {Game} game
   * @param {Problem} [refusal]
   */
  async resolveConflict(asked, game, refusal = conflict(asked, game)) {
    const { records, clock, onLoss } = this.#parts;
    const { id } = game;
    const record = await records.afterOtherTabs(asked);
    if (!record || !haveSameBase(record, asked)) return;
    const hasLost = isBehind(record, game);
    const hasChanged = hasDiverged(record, game);
    if (!hasLost) await this.fetchPast(id);
    const past = hasChanged && !isOver(game) ? await this.#pastOf(game) : [];
    const log = game.version > record.game.version ? await this.#logAfter(record) : [];
    if (hasLost) onLoss();

    const found = { game, past, log };
    /** @type {(latest: GameRecord) => GameRecord} */
    const onServer = (latest) => (hasChanged ? rebased(latest, found, clock.now()) : latest);
    await this.#decide(record, refusal, {
      resend: (latest) => (hasChanged ? resent(latest, found, clock.now()) : null),
      // Moves that are refused even after this rule has made them would fare no better in a copy.
      mayCopy: hasChanged || !record.queue.some(isResent),
      afterCopy: (latest) => requeued(latest, onServer(latest), []),
      drop: (latest) => {
        const applied = appliedCount(latest, log);
        const next = dropped(onServer(latest), refusal.body, applied);
        const lost = latest.queue.slice(applied).map(({ command }) => command);
        // The player has had the hints all the same, so they are sent unless they were refused.
        const canTell = !isOver(game) && (hasChanged || !lost.slice(0, 1).some(isHint));
        return canTell && lost.some(isHint) ? requeued(latest, next, lost.filter(isHint)) : next;
      },
    });
  }

  /**
   * The server has no such game for this player.
   *
   * @param {GameRecord} asked
   * @param {Problem} refusal
   */
  async resolveGone(asked, refusal) {
    const { http, session, records, clock, onGone, onLoss } = this.#parts;
    const { id, expires_at } = asked.game;
    await this.#parts.handedOver();
    const record = await records.update(id);
    const playerId = session.player?.id;
    if (!record || !playerId || record.upload) return;
    const isUnsent = record.queue.length > 0;
    const isOthers = Boolean(record.owner) && record.owner !== playerId;
    const mayMatter = () => !http.hasPassed(expires_at) || copied(record, "", clock.now());
    if (isOthers && isUnsent && mayMatter()) {
      this.#refusedTo.set(id, playerId);
      return void (await records.update(id));
    }
    const isEarly = !isOthers && http.serverNow < Date.parse(expires_at);
    const isLostWin = !isOthers && !isUnsent && (await this.#isLostWin(record, isEarly));
    if (playerId !== session.player?.id) return;
    if (isLostWin || (isEarly && !record.isGone)) onLoss();
    const { isOurs, copy } = await this.#decide(record, refusal, {
      resend: () => null,
      mayCopy: !isOthers && (isUnsent || isLostWin),
      afterCopy: (latest) => requeued(latest, latest, []),
      drop: (latest) => withGone(dropped(latest, refusal.body), true),
    });
    if (copy) await records.remove(id, { ifIdle: true });
    else if (isOurs) await onGone(id);
  }

  /**
   * Another player of this device has uploaded the game, and the answer was lost.
   *
   * @param {GameRecord} record
   */
  async changeId(record) {
    const { records, clock } = this.#parts;
    const latest = records.get(record.game.id) ?? record;
    const game = { ...latest.game, id: copyId(latest.game) ?? randomGameId() };
    const { upload } = localRecord(game, latest.owner, clock.now());
    const commands = latest.queue.map(({ command }) => command);
    await this.#replace(latest.game.id, requeued(latest, { ...latest, game, upload }, commands));
    // Emptied first, or another tab would put its commands back.
    await records.update(latest.game.id, (old) => requeued(old, old, []));
    await records.remove(latest.game.id);
  }

  /**
   * Keeps the win of a batch that the server has taken, but which did not win the server's game.
   *
   * @param {GameRecord} record
   */
  async keepWin(record) {
    const copy = this.#copyOf(record);
    if (copy) await this.#replaceByCopy(record.game.id, copy, playedElsewhere());
  }

  /**
   * Reads the turns that other devices made, so that they can be undone and copied with no network.
   *
   * @param {string} id
   */
  async fetchPast(id) {
    const { records } = this.#parts;
    const record = records.get(id);
    if (!record || record.known.past.length >= record.game.move_count) return;
    const past = await this.#pastOf(record.game);
    await records.update(id, (latest) =>
      haveSameBase(latest, record) && past.length === latest.game.move_count
        ? { ...latest, known: { ...latest.known, past }, readAt: latest.readAt + 1 }
        : latest,
    );
  }

  /**
   * Whether the server lacks a win that it had confirmed, and whose game is gone. It tells by
   * refusing to make a copy of a game whose win it has counted.
   *
   * @param {GameRecord} record
   * @param {boolean} isEarly Whether the game has gone before its time.
   */
  async #isLostWin(record, isEarly) {
    const body = this.#copyOf(record)?.upload;
    // An expired win that this device did not see counted may be older than the server's list.
    if (!body || !(isEarly || record.isCounted)) return false;
    try {
      await this.#parts.session.send({ method: "POST", path: "games", body }, { once: true });
    } catch (error) {
      if (hasCode(error, "already_won")) return false;
      if (!hasCode(error, "id_taken")) throw error;
    }
    if (isEarly) return true;
    const { won, chosen } = await this.#get("me/stats");
    return won + chosen.won <= REMEMBERED_WINS;
  }

  /**
   * Applies the rule to the record as it is now, since the player may have moved meanwhile.
   * `isOurs` is false if another tab was first.
   *
   * @param {GameRecord} record
   * @param {Problem} refusal
   * @param {{ resend(latest: GameRecord): GameRecord | null, mayCopy: boolean,
   *   afterCopy(latest: GameRecord): GameRecord, drop(latest: GameRecord): GameRecord }} steps
   */
  async #decide(record, refusal, { resend, mayCopy, afterCopy, drop }) {
    const { records } = this.#parts;
    const { id } = record.game;
    const outcome = { isOurs: false, copy: /** @type {GameRecord | null} */ (null) };
    await records.update(id, (latest) => {
      outcome.isOurs = haveSameBase(latest, record);
      const next = outcome.isOurs ? resend(latest) : latest;
      if (!next && mayCopy) outcome.copy = this.#copyOf(latest);
      return next ?? (outcome.copy ? latest : drop(latest));
    });
    // The copy is stored first, so that no crash loses the win.
    if (outcome.copy) await this.#replaceByCopy(id, outcome.copy, refusal);
    if (outcome.copy) await records.update(id, afterCopy);
    return outcome;
  }

  /** @param {GameRecord} record */
  #copyOf(record) {
    const { session, clock } = this.#parts;
    return copied(record, session.accountId, clock.now());
  }

  /**
   * @param {string} originalId
   * @param {GameRecord} copy
   * @param {Problem} problem
   */
  async #replaceByCopy(originalId, copy, problem) {
    await this.#replace(originalId, copy);
    this.#parts.onCopy({ gameId: copy.game.id, originalId, problem });
  }

  /**
   * @param {string} id
   * @param {GameRecord} next
   */
  async #replace(id, next) {
    const { records, onNewId } = this.#parts;
    const earlier = await records.update(next.game.id);
    if (!earlier) await records.put(next);
    await onNewId(id, records.get(next.game.id) ?? next);
  }

  /**
   * @param {Game} game
   * @returns {Promise<Turn[]>}
   */
  async #pastOf({ id, version, move_count }) {
    if (!move_count) return [];
    const history = await this.#get(`games/${id}/history?version=${version}`);
    return history.version === version ? turnsOf(history.events) : [];
  }

  /**
   * A client whose storage failed, or lagged, leaves commands in the queue that it has sent.
   *
   * @param {GameRecord} record
   */
  async #logAfter(record) {
    const { game, queue } = record;
    /** @type {Command[]} */
    const commands = [];
    let since = this.#parts.records.isShared(record) ? game.version : null;
    while (since !== null && commands.length < queue.length) {
      const page = await this.#get(`games/${game.id}/log?since=${since}`);
      for (const { moves } of page.entries) commands.push(...moves);
      since = page.next;
    }
    return commands;
  }

  /** @param {string} path */
  #get(path) {
    return this.#parts.session.send({ method: "GET", path }, { once: true });
  }
}

/**
 * @param {GameRecord} record
 * @param {Game} game
 */
function conflict(record, game) {
  if (isBehind(record, game))
    return playedElsewhere("The service has lost some of this game's moves.");
  if (game.status === "resigned") return playedElsewhere("This game was resigned elsewhere.");
  return playedElsewhere();
}
