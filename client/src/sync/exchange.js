// One step of bringing a game's record and the server together.

/** @import { Game, MoveResult } from "../api.js" */
/** @import { Session } from "../login/session.js" */
/** @import { Request } from "../net/http.js" */
/** @import { Timers } from "../timing.js" */
/** @import { ConflictResolver } from "./conflict_resolver.js" */
/** @import { Batch, GameRecord } from "./record.js" */
/** @import { Records } from "./records.js" */
import { Emitter } from "../emitter.js";
import { Problem, hasCode } from "../problem.js";
import { withoutHistory } from "../rules/knowledge.js";
import { Prediction, sendableCount } from "./prediction.js";
import { hasDiverged, isBehind } from "./rebase.js";
import {
  adopting,
  batchOf,
  confirmed,
  haveSameBase,
  requeued,
  withGame,
  withGone,
} from "./record.js";

const MOST_COMMANDS = 2000;
// The same batch would get these again. A bare rewind is 403 where hints are rationed.
const REFUSALS = [403, 413, 422];

/**
 * `advanced` has a game before and after a batch that the server has confirmed.
 *
 * @extends {Emitter<{ advanced: [Game, Game] }>}
 */
export class Exchange extends Emitter {
  /** Whether requests should outlive the page. */
  isHidden = false;
  #session;
  #records;
  #resolver;
  #clock;

  /**
   * @param {Session} session
   * @param {Records} records
   * @param {ConflictResolver} resolver
   * @param {Timers} clock
   */
  constructor(session, records, resolver, clock) {
    super();
    this.#session = session;
    this.#records = records;
    this.#resolver = resolver;
    this.#clock = clock;
  }

  /**
   * Sends the game's next request once. Rejects if it must be sent again.
   *
   * @param {string} id
   */
  async sendNext(id) {
    const record = await this.#records.update(id, (latest) =>
      latest.batch || latest.upload || !latest.queue.length
        ? latest
        : this.#withBatch(latest, MOST_COMMANDS),
    );
    if (record?.upload) return this.#upload(record);
    const batch = record?.batch;
    if (!batch) return;
    await this.#handlingGone(record, async () => {
      try {
        await this.#post(record, batch);
      } catch (error) {
        // A suspension is no fault of the commands, and may be lifted.
        if (!(error instanceof Problem) || error.code === "player_suspended") throw error;
        const { game } = error.body;
        if (game) await this.#resolver.resolveConflict(record, game);
        else if (REFUSALS.includes(error.status)) await this.#splitBatch(record, batch, error);
        else throw error;
      }
    });
  }

  /**
   * Reads the game once. Resolves with false if its unsent commands must be sent first.
   *
   * @param {GameRecord} record
   */
  async read(record) {
    const { id } = record.game;
    let isDone = true;
    if (record.upload) await this.#upload(record);
    else
      await this.#handlingGone(record, async () => {
        const game = await this.#send({ method: "GET", path: `games/${id}` });
        if (isBehind(record, game)) await this.#resolver.resolveConflict(record, game);
        isDone = await this.accept(game, record);
        if (isDone) await this.#resolver.fetchPast(id);
      });
    return isDone;
  }

  /**
   * Stores a game that the server gave to this player, unless the record is newer. Resolves with
   * false if it has moved on and commands are unsent: only sending them tells whether they moved it.
   *
   * @param {Game} game
   * @param {GameRecord} asked The record as it was before the server was asked.
   */
  async accept(game, asked) {
    let isDone = true;
    if (asked.game.version < game.version) await this.#records.afterOtherTabs(asked);
    await this.#records.update(game.id, (record) => {
      const [owned, now] = [this.#owned(record), this.#clock.now()];
      if (isBehind(record, game)) return owned;
      if (game.version === record.game.version) return withGame(owned, game, now);
      isDone = !record.queue.length;
      return isDone ? adopting(owned, game, now) : owned;
    });
    return isDone;
  }

  /**
   * The id is the request's key: however late it is sent again, it finds the same game.
   *
   * @param {GameRecord} record
   */
  async #upload(record) {
    const { id } = record.game;
    try {
      const game = await this.#send({ method: "POST", path: "games", body: record.upload });
      await this.#records.update(id, (latest) => {
        const { upload, ...rest } = this.#owned(latest);
        return upload ? withGame(rest, game, this.#clock.now()) : latest;
      });
    } catch (error) {
      if (hasCode(error, "already_won")) await this.#records.update(id, alreadyCounted);
      else if (hasCode(error, "id_taken")) await this.#resolver.changeId(record);
      else throw error;
    }
  }

  /**
   * @param {GameRecord} record
   * @param {Batch} batch
   */
  async #post(record, batch) {
    const { id } = record.game;
    const { key, body } = batch;
    const path = `games/${id}/moves`;
    /** @type {MoveResult} */
    const result = await this.#send({
      method: "POST",
      path,
      key,
      body,
      outlivesPage: this.isHidden,
    });
    if (result.game.status !== "won" && body.moves.length === record.queue.length)
      await this.#resolver.keepWin(record);
    const confirm = (/** @type {GameRecord} */ latest) => {
      if (latest.game.version === body.version) this.emit("advanced", [latest.game, result.game]);
      return confirmed(this.#owned(latest), batch, result, this.#clock.now());
    };
    await this.#records.update(id, confirm, result.events);
  }

  /**
   * Nothing of a refused batch was applied. The commands before the one at fault go again; if the
   * fault is not placed, half of them do.
   *
   * @param {GameRecord} record
   * @param {Batch} batch
   * @param {Problem} refusal
   */
  async #splitBatch(record, batch, refusal) {
    const { id } = record.game;
    const { length } = batch.body.moves;
    const count = Math.min(refusal.index ?? Math.floor(length / 2), length - 1);
    const game = await this.#send({ method: "GET", path: `games/${id}` });
    if (hasDiverged(record, game)) return this.#resolver.resolveConflict(record, game);
    if (!count) return this.#resolver.resolveConflict(record, game, refusal);
    await this.#records.update(id, (latest) =>
      haveSameBase(latest, record) && latest.batch?.key === batch.key
        ? this.#withBatch(latest, count)
        : latest,
    );
  }

  /**
   * Runs a task, and deals with the server's word that there is no such game.
   *
   * @param {GameRecord} record
   * @param {() => Promise<void>} task
   */
  async #handlingGone(record, task) {
    const playerId = this.#session.player?.id;
    try {
      await task();
    } catch (error) {
      if (!hasCode(error, "game_not_found")) throw error;
      if (playerId === this.#session.player?.id) await this.#resolver.resolveGone(record, error);
    }
  }

  /**
   * The record of a game that the server has just given to this player.
   *
   * @param {GameRecord} record
   */
  #owned(record) {
    return { ...withGone(record, false), owner: this.#session.player?.id ?? record.owner };
  }

  /** @param {Request} request */
  #send(request) {
    return this.#session.send(request, { once: true });
  }

  /**
   * The record with its next batch.
   *
   * @param {GameRecord} record
   * @param {number} most
   * @returns {GameRecord}
   */
  #withBatch(record, most) {
    const count = Math.min(sendableCount(record), most);
    return { ...record, batch: batchOf(record, count) };
  }
}

/**
 * The record of a win that the server has counted, and keeps no game for. It stays on the table
 * until it is next read. Its moves are kept, in case a restore takes the win back.
 *
 * @param {GameRecord} record
 */
function alreadyCounted(record) {
  const { upload, ...rest } = record;
  const { game, engine } = new Prediction(record);
  const expired = { ...game, expires_at: new Date(0).toISOString() };
  const known = { ...withoutHistory(game), past: engine?.past ?? [] };
  const counted = { ...rest, game: expired, known, isCounted: true, readAt: rest.readAt + 1 };
  return requeued(record, counted, []);
}
