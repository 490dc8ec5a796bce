// A record's game with its unsent commands played, up to the first that needs the server.

/** @import { Command, Game, GameEvent } from "../api.js" */
/** @import { Entry, GameRecord } from "./record.js" */
import { Problem } from "../problem.js";
import { isBareRewind } from "../rules/commands.js";
import { Engine } from "../rules/engine.js";

export class Prediction {
  /** @type {GameEvent[]} Since the server's version. */
  events = [];
  /** @type {Entry[]} */
  #shown = [];
  /** @type {Command[]} What the shown commands meant, and any that waits after them. */
  #meanings = [];

  /** @param {GameRecord} record */
  constructor(record) {
    this.record = record;
    this.engine = Engine.of(record.game, record.known);
    this.#playOn();
  }

  /** How many of the queue's commands have a known result. */
  get shownCount() {
    return this.#shown.length;
  }

  get isWaiting() {
    return this.#shown.length < this.record.queue.length;
  }

  /** The queue's commands, with each click as the move that it made. */
  get commands() {
    return this.record.queue.map(({ command }, index) => this.#meanings[index] ?? command);
  }

  /** @returns {Game} */
  get game() {
    const last = this.#shown[this.#shown.length - 1];
    if (!this.engine || !last) return this.record.game;
    const { game } = this.engine;
    return { ...game, elapsed_ms: Math.max(game.elapsed_ms, last.elapsedMs) };
  }

  /**
   * Plays an entry that is about to join the queue. Throws if it is illegal.
   *
   * @param {Entry} entry
   */
  add(entry) {
    const meaning = this.engine?.meaning(entry.command) ?? entry.command;
    const events = this.engine?.apply(meaning);
    this.#meanings[this.#shown.length] = meaning;
    if (!events) return false;
    this.#shown.push(entry);
    for (const event of events) this.events.push(event);
    return true;
  }

  /**
   * The prediction for a later state of the record. If that has only grown, nothing is replayed.
   *
   * @param {GameRecord} record
   */
  following(record) {
    const isInPlace = (/** @type {Entry} */ { by, serial }, /** @type {number} */ index) =>
      record.queue[index]?.by === by && record.queue[index].serial === serial;
    const { game, readAt } = this.record;
    const isSameBase = record.game.version === game.version && record.readAt === readAt;
    if (!isSameBase || !this.#shown.every(isInPlace)) return new Prediction(record);
    this.record = record;
    this.#playOn();
    return this;
  }

  #playOn() {
    try {
      for (const entry of this.record.queue.slice(this.#shown.length)) if (!this.add(entry)) break;
    } catch (error) {
      // Two tabs' commands can clash. The server then has the last word, as on any other.
      if (!(error instanceof Problem)) throw error;
    }
  }
}

/**
 * How many commands the next batch may hold. It ends with the first whose result is not known: a
 * batch that turned an unseen card and then failed would mark the game as assisted.
 *
 * @param {GameRecord} record
 */
export function sendableCount(record) {
  const { shownCount } = new Prediction(record);
  const waiting = record.queue[shownCount]?.command;
  return !waiting || (shownCount && isBareRewind(waiting)) ? shownCount : shownCount + 1;
}
