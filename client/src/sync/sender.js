// Decides when to talk to the server, and keeps trying until it has all that is unsent.

/** @import { CurrentGame } from "../current_game.js" */
/** @import { GuestRecovery } from "../login/guest_recovery.js" */
/** @import { Session } from "../login/session.js" */
/** @import { Http } from "../net/http.js" */
/** @import { Store } from "../store.js" */
/** @import { Timers } from "../timing.js" */
/** @import { ConflictResolver } from "./conflict_resolver.js" */
/** @import { Exchange } from "./exchange.js" */
/** @import { GameRecord } from "./record.js" */
/** @import { Records } from "./records.js" */
import { report } from "../emitter.js";
import { OFFLINE_MS } from "../net/http.js";
import { Problem, problem } from "../problem.js";
import { isOver } from "../rules/engine.js";
import { Condition, backoffMs } from "../timing.js";
import { hasSettled, isResent, serialsOf } from "./record.js";

// A deal that the device holds whole needs the server only to be recorded.
const SEND_AFTER_MS = { secret: 30_000, whole: 120_000 };
const LONGEST_PAUSE_MS = 10_000;
const PROBE_MS = 2000;
// The tab that made a command has this long to send it before another does.
const OTHER_TAB_MS = 2000;

export class Sender {
  #parts;
  #progress;
  /** @type {Set<string>} Games to read again. */
  #staleGames = new Set();
  /** @type {Map<string, number>} When this client first saw a command or a batch that is unsent. */
  #seenAt = new Map();
  #isPlayerStale = false;
  #isForced = false;
  #isRunning = false;
  #isClosed = false;
  /** @type {any} */
  #timer;
  #failures = 0;
  #retryAt = -Infinity;
  #probeAt = Infinity;
  /** The end of the server's `Retry-After`, which nothing cuts short. */
  #notBefore = -Infinity;

  /**
   * @param {{ http: Http, store: Store, session: Session, guestRecovery: GuestRecovery,
   *   records: Records, resolver: ConflictResolver, exchange: Exchange, current: CurrentGame,
   *   clock: Timers, clientId: string, sendAfterMs?: number, retryForMs: number }} parts
   */
  constructor(parts) {
    this.#parts = parts;
    this.#progress = new Condition(parts.clock);
  }

  /** The records whose commands can be sent, in the order that the games were played. */
  get unsent() {
    const { records, resolver } = this.#parts;
    return records.all.filter((record) => record.queue.length && !resolver.isHeld(record));
  }

  /** Call it after any change to what is unsent. */
  schedule() {
    const { clock } = this.#parts;
    this.#progress.notify();
    clock.clearTimeout(this.#timer);
    const dueAt = this.#dueAt();
    if (this.#isRunning || this.#isClosed) return;
    const ms = Math.max(dueAt, this.#retryAt, this.#notBefore) - clock.monotonic();
    // No timer when it is due: a page that is closing runs none.
    if (ms <= 0) this.#run().catch(report);
    else if (ms < Infinity) {
      this.#timer = clock.setTimeout(() => this.schedule(), ms);
      // Only unsent commands are worth keeping a Node program alive for.
      if (!this.unsent.length) this.#timer?.unref?.();
    }
  }

  /** Sends what is unsent without waiting for its time, or for a pause after a failure to end. */
  sendNow() {
    this.#isForced = true;
    this.stopPausing();
    this.schedule();
  }

  /** Ends the pause after a failure. */
  stopPausing() {
    this.#retryAt = -Infinity;
  }

  /**
   * Has these games read again, or uploaded if the server lacks them.
   *
   * @param {...(string | undefined)} ids
   */
  markStale(...ids) {
    for (const id of ids) if (id) this.#staleGames.add(id);
  }

  markPlayerStale() {
    this.#isPlayerStale = true;
  }

  /**
   * Resolves once the server has what is unsent now, and what is stale has been read again.
   * Rejects as soon as a try shows that the player is suspended, and soon if the client is offline.
   *
   * @param {string} [gameId] Waits for this game alone.
   */
  async flush(gameId, retryForMs = this.#parts.retryForMs) {
    const { clock, current, guestRecovery, http, session } = this.#parts;
    // Another tab may have dealt it, and not have uploaded it yet.
    if (current.record?.upload) this.markStale(current.record.game.id);
    const isAsked = (/** @type {string} */ id) => !gameId || id === gameId;
    const goals = this.unsent.filter(({ game }) => isAsked(game.id));
    const isDone = () =>
      !guestRecovery.isDue &&
      goals.every((goal) => this.#hasSent(goal)) &&
      !this.unsent.some(({ game, queue }) => isAsked(game.id) && isResent(queue[0])) &&
      !this.#stale.some(({ game }) => isAsked(game.id));
    const earlier = session.suspension;
    const isRefused = () => Boolean(session.suspension) && session.suspension !== earlier;
    this.sendNow();
    let wasClosed = false;
    const hasEnded = () => (wasClosed = this.#isClosed) || isDone() || isRefused();
    const isOnline = () => hasEnded() || http.isReachable;
    const wasInTime =
      (isOnline() || (await this.#progress.wait(isOnline, Math.min(OFFLINE_MS, retryForMs)))) &&
      (await this.#progress.wait(hasEnded, retryForMs));
    if (wasClosed) throw problem("closed");
    if (isRefused()) throw session.suspension;
    const retryAfter = Math.max(this.#notBefore - clock.monotonic(), 0) / 1000;
    if (!wasInTime) throw problem("unreachable", retryAfter);
  }

  open() {
    this.#isClosed = false;
  }

  close() {
    this.#isClosed = true;
    this.schedule();
  }

  /** Whether to keep asking the service, so that `offline` and `suspended` clear by themselves. */
  get #mustProbe() {
    const { http, session } = this.#parts;
    return !http.isReachable || Boolean(session.suspension);
  }

  /** The records to read again. */
  get #stale() {
    const { records, resolver } = this.#parts;
    for (const id of this.#staleGames) {
      const record = records.get(id);
      if (!record || resolver.isHeld(record)) this.#staleGames.delete(id);
    }
    return [...this.#staleGames].flatMap((id) => records.get(id) ?? []);
  }

  #dueAt() {
    const { clock, guestRecovery, session } = this.#parts;
    const times = this.#sendingTimes();
    const hasWork = session.isPending || guestRecovery.isDue || this.#stale.length;
    if (!session.player && !hasWork && !times.length) return Infinity;
    if (hasWork || this.#isForced || this.#isPlayerStale) return -Infinity;
    const probeAt = Math.min(this.#probeAt, clock.monotonic() + PROBE_MS);
    this.#probeAt = this.#mustProbe ? probeAt : Infinity;
    return Math.min(this.#probeAt, ...times);
  }

  /** Stored times are not used, since they go by a clock that the player can set. */
  #sendingTimes() {
    const { clientId, clock, current, store, sendAfterMs } = this.#parts;
    const earlier = this.#seenAt;
    this.#seenAt = new Map();
    const seenAt = (/** @type {(string | number)[]} */ ...parts) => {
      const name = parts.join(" ");
      const at = earlier.get(name) ?? clock.monotonic();
      this.#seenAt.set(name, at);
      return at;
    };
    return this.unsent.map(({ game, queue, batch }) => {
      const [first, last] = [queue[0], queue[queue.length - 1]];
      const [firstAt, lastAt] = [first, last].map(({ by, serial }) => seenAt(game.id, by, serial));
      // This client's own batch is never idle, so this is another's.
      if (batch) return seenAt(game.id, batch.key) + OTHER_TAB_MS;
      if (isResent(first)) return firstAt;
      const shown = current.game;
      const isUrgent =
        game.id !== shown?.id || current.isWaiting || isOver(shown) || store.isFailing;
      const afterMs = sendAfterMs ?? SEND_AFTER_MS[game.deal ? "whole" : "secret"];
      const due = isUrgent ? lastAt : firstAt + afterMs;
      return last.by === clientId ? due : due + OTHER_TAB_MS;
    });
  }

  async #run() {
    const { clock, guestRecovery, session } = this.#parts;
    this.#isRunning = true;
    this.#isForced = false;
    try {
      if (session.isPending || guestRecovery.isDue) await this.#identify();
      const failure = await this.#sendAll();
      await this.#readStale();
      if (failure) throw failure;
      this.#failures = 0;
      this.stopPausing();
    } catch (error) {
      this.#failures += 1;
      const retryAt = clock.monotonic() + backoffMs(clock, this.#failures, LONGEST_PAUSE_MS);
      // A call to `sendNow` during this try is owed one of its own.
      this.#retryAt = this.#isForced ? -Infinity : retryAt;
      this.#isForced = true;
      if (!(error instanceof Problem)) throw error;
      if (error.retryAfter) this.#notBefore = retryAt + error.retryAfter * 1000;
    } finally {
      this.#isRunning = false;
      this.schedule();
    }
  }

  /**
   * A game that was dealt on the device may need a guest first. Former guests are asked about
   * before any game is, or theirs would seem to be gone.
   */
  async #identify() {
    await this.#parts.session.identify(0).catch((error) => {
      // The app's function for a token fails when its own backend is out of reach.
      throw error instanceof Problem ? error : problem("unreachable");
    });
    await this.#parts.guestRecovery.run();
  }

  /**
   * Games go in order, since a streak depends on it. Commands made meanwhile wait their time.
   * Resolves with the failure of any game that was passed over.
   */
  async #sendAll() {
    let failure;
    for (const goal of this.unsent) {
      const { id } = goal.game;
      try {
        while (!this.#hasSent(goal)) {
          await this.#identify();
          if (!this.#hasSent(goal)) await this.#parts.exchange.sendNext(id);
        }
        // A retry's answer is the first try's, and another device may have moved since.
        if (goal.batch) this.#staleGames.add(id);
      } catch (error) {
        // A game that the server cannot handle must not hold up the others for ever.
        const isStuck = error instanceof Problem && [422, 500].includes(error.status);
        if (!isStuck || this.#failures <= 3) throw error;
        failure = error;
      }
    }
    return failure;
  }

  async #readStale() {
    const { exchange, records, session } = this.#parts;
    for (const { game } of this.#stale) {
      await this.#identify();
      const record = records.get(game.id);
      if (record && !(await exchange.read(record))) continue;
      this.#staleGames.delete(game.id);
      this.#progress.notify();
    }
    if (session.player && (this.#isPlayerStale || this.#mustProbe))
      await session.updatePlayer({ method: "GET", path: "me" }, { once: true });
    this.#isPlayerStale = false;
  }

  /**
   * Whether nothing more can be done for the commands that a record held, or those in their place.
   *
   * @param {GameRecord} goal
   */
  #hasSent(goal) {
    const { records, resolver } = this.#parts;
    const record = records.get(goal.game.id);
    if (!record?.queue.length || resolver.isHeld(record)) return true;
    return hasSettled(record, serialsOf(goal.queue)) && !isResent(record.queue[0]);
  }
}
