// The records of all the games on this device, in memory and in storage.

/** @import { GameEvent } from "../api.js" */
/** @import { Store } from "../store.js" */
/** @import { Timers } from "../timing.js" */
/** @import { Dropped } from "../types.js" */
/** @import { GameRecord } from "./record.js" */
import { Emitter } from "../emitter.js";
import { Problem, problem } from "../problem.js";
import { parsed } from "../store.js";
import { sleep } from "../timing.js";
import { haveSameBase, merged } from "./record.js";
import { readRecord, recordText } from "./stored_record.js";

/**
 * @typedef {object} RecordChange
 * @property {string} id
 * @property {GameEvent[]} [events] Those of the batch whose answer made the change.
 * @property {"here" | "elsewhere"} [removed] Who removed the record.
 */

const LIST = "games";
const RECORD = "game.";
// So many games with nothing unsent are kept, to be resumed offline. So many wins are kept
// too, to be sent again if the server loses them.
const KEPT_GAMES = 5;
// For so long after a tab's last write, more of its writes may be on their way.
const OTHER_TABS_MS = 3000;

/**
 * `done` follows each `change` and its `dropped`, and each write.
 *
 * @extends {Emitter<{ change: RecordChange, dropped: Dropped, repaired: string, done: undefined }>}
 */
export class Records extends Emitter {
  #store;
  #clock;
  #clientId;
  #otherTabWroteAt = -Infinity;
  /** @type {Map<string, GameRecord>} */
  #byId = new Map();
  /** @type {string[]} */
  #order = [];
  /** @type {Map<string, string>} Each record as this client last left it in storage. */
  #stored = new Map();
  /** @type {Map<string, Promise<unknown>>} Writes that have not begun, and so can serve many. */
  #writes = new Map();

  /**
   * @param {Store} store
   * @param {Timers} clock
   * @param {string} clientId
   */
  constructor(store, clock, clientId) {
    super();
    this.#store = store;
    this.#clock = clock;
    this.#clientId = clientId;
  }

  /** @param {string} id */
  get(id) {
    return this.#byId.get(id);
  }

  /** In the order that the games were played. */
  get all() {
    const ids = new Set([...this.#order, ...this.#byId.keys()]);
    return [...ids].flatMap((id) => this.#byId.get(id) ?? []);
  }

  /** Reads all that is stored. */
  async load() {
    await this.#list();
    for (const id of new Set([...this.#order, ...this.#byId.keys()])) await this.update(id);
  }

  /** As `load`, and stores every record again. */
  async restore() {
    await this.load();
    await Promise.all(this.all.map((record) => this.put(record)));
  }

  /**
   * Whether another tab, or an earlier run, has had the record's commands, and so may have sent them.
   *
   * @param {GameRecord} record
   */
  isShared({ queue }) {
    return this.#otherTabWroteAt > -Infinity || queue.some(({ by }) => by !== this.#clientId);
  }

  /**
   * Reads one name that another client has written.
   *
   * @param {string} name
   */
  async reload(name) {
    if (name === LIST) await this.load();
    else if (name.startsWith(RECORD)) await this.update(name.slice(RECORD.length));
  }

  /**
   * Changes a record in memory now, and in storage when that has answered.
   *
   * @param {GameRecord} record
   */
  put(record) {
    const { id } = record.game;
    const isListed = this.#order.includes(id);
    this.#keep(record);
    const begin = (/** @type {GameRecord} */ latest) => {
      this.#writes.delete(id);
      return latest;
    };
    // The list is written first, so that no crash leaves a record that nothing names.
    const write =
      this.#writes.get(id) ?? Promise.all([isListed || this.#list(id), this.update(id, begin)]);
    this.#writes.set(id, write);
    return write;
  }

  /**
   * Merges the record with what is stored, changes it, and stores the result.
   *
   * @param {string} id
   * @param {(record: GameRecord) => GameRecord} [change]
   * @param {GameEvent[]} [events]
   */
  async update(id, change, events) {
    await this.#store.update(RECORD + id, (text) => {
      const left = text === this.#stored.get(id) ? text : this.#mergeStored(id, text);
      // Read again each time, since a listener may have played.
      let record = this.#byId.get(id);
      if (record && change) this.#keep(change(record), events);
      record = this.#byId.get(id);
      if (record) this.#stored.set(id, recordText(record));
      return this.#stored.get(id) ?? left;
    });
    this.emit("done", undefined);
    return this.#byId.get(id);
  }

  /**
   * The record, once any other tab has had time to store a later state than this one. A browser
   * can take longer to pass a write from tab to tab than the server takes to answer.
   *
   * @param {GameRecord} asked
   */
  async afterOtherTabs(asked) {
    const [clock, { id }] = [this.#clock, asked.game];
    let record = await this.update(id);
    const end = this.#otherTabWroteAt + OTHER_TABS_MS;
    while (record && haveSameBase(record, asked) && clock.monotonic() < end) {
      await sleep(clock, OTHER_TABS_MS / 60);
      record = await this.update(id);
    }
    return record;
  }

  /**
   * Makes a game the latest, and removes the oldest of those that have nothing unsent.
   *
   * @param {string} id
   */
  async touch(id) {
    await this.#list(id);
    const idle = this.all.filter(({ game, queue }) => !queue.length && game.id !== id);
    const keptWins = idle.filter(({ game }) => game.status === "won").slice(-KEPT_GAMES);
    for (const record of idle.slice(0, -KEPT_GAMES))
      if (!keptWins.includes(record)) await this.remove(record.game.id, { ifIdle: true });
  }

  /**
   * @param {string} id
   * @param {{ ifIdle?: boolean }} [options] `ifIdle` spares a record that has commands unsent.
   */
  async remove(id, { ifIdle = false } = {}) {
    const left = await this.#store.update(RECORD + id, (text) => {
      if (ifIdle && (parsed(text)?.queue?.length || this.get(id)?.queue.length)) return text;
      this.#forget(id, "here");
      return "";
    });
    if (!left) await this.#changeList((ids) => ids.filter((each) => each !== id));
  }

  /**
   * Merges in text that this client did not write. Returns what is to stay if it holds no record.
   *
   * @param {string} id
   * @param {string} text
   */
  #mergeStored(id, text) {
    const [{ record: stored, lost }, own] = [readRecord(text), this.#byId.get(id)];
    const isDamaged = lost !== null;
    if (own && isDamaged) return "";
    if (own && stored) this.#otherTabWroteAt = this.#clock.monotonic();
    if (stored) this.#keep(own ? merged(stored, own) : stored);
    // Another tab has removed it. Only unsent commands bring it back.
    else if (own && !own.queue.length && this.#stored.has(id)) this.#forget(id, "elsewhere");
    if (!isDamaged) return text;
    this.#reportDamage(id, lost);
    if (stored) this.emit("repaired", id);
    return "";
  }

  /**
   * @param {string} gameId
   * @param {number} count
   */
  #reportDamage(gameId, count) {
    this.emit("dropped", { gameId, count, commands: [], problem: problem("damaged") });
  }

  /**
   * @param {string} id
   * @param {"here" | "elsewhere"} removed
   */
  #forget(id, removed) {
    for (const each of [this.#byId, this.#stored, this.#writes]) each.delete(id);
    this.emit("change", { id, removed });
    this.emit("done", undefined);
  }

  /**
   * Sees that every game with unsent commands is listed.
   *
   * @param {string} [latest] Goes last, unless it has commands unsent from before the others'.
   */
  #list(latest) {
    return this.#changeList((ids) => {
      const unsent = this.all.filter(({ queue }) => queue.length).map(({ game }) => game.id);
      const others = ids.filter((id) => id !== latest || unsent.includes(id));
      return [...new Set([...others, ...unsent, ...(latest ? [latest] : [])])];
    });
  }

  /** @param {(ids: string[]) => string[]} change */
  async #changeList(change) {
    await this.#store.update(LIST, (text) => {
      if (text && !Array.isArray(parsed(text))) this.#reportDamage("", 0);
      // The ids that are whole are found even in a list that is cut short.
      this.#order = change(Array.from(text.matchAll(/"([\w-]+)"/g), ([, id]) => id));
      return this.#order.length ? JSON.stringify(this.#order) : "";
    });
  }

  /**
   * @param {GameRecord} record
   * @param {GameEvent[]} [events]
   */
  #keep(record, events) {
    const { id } = record.game;
    const [before, { loss }] = [this.#byId.get(id), record];
    this.#byId.set(id, record);
    this.emit("change", { id, events });
    if (before && loss && loss.serial > (before.loss?.serial ?? 0)) {
      const { count, commands } = loss;
      this.emit("dropped", { gameId: id, count, commands, problem: new Problem(loss.problem) });
    }
    this.emit("done", undefined);
  }
}
