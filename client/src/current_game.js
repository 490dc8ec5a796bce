// The game in play, as the app should show it: the server's, with the unsent commands predicted.

/** @import { Command, Game, GameEvent } from "./api.js" */
/** @import { Http } from "./net/http.js" */
/** @import { DeviceSolver } from "./solver/device_solver.js" */
/** @import { GameRecord } from "./sync/record.js" */
/** @import { Records } from "./sync/records.js" */
/** @import { Timers } from "./timing.js" */
/** @import { Change, Run } from "./types.js" */
import { Emitter } from "./emitter.js";
import { problem } from "./problem.js";
import { isBareRewind, isHint } from "./rules/commands.js";
import { isOver, isRanked } from "./rules/engine.js";
import { illegal } from "./rules/moves.js";
import { Prediction } from "./sync/prediction.js";
import { commandsFor } from "./sync/run_commands.js";
import { Stopwatch } from "./timing.js";

/** @extends {Emitter<{ change: Change }>} */
export class CurrentGame extends Emitter {
  /** @type {Game | null} */
  game = null;
  /** Rises with each change to the table. */
  revision = 0;
  /** @type {Prediction | null} */
  #prediction = null;
  /** @type {GameEvent[] | null} The events of a command that `add` is putting in the record. */
  #unannounced = null;
  #records;
  #http;
  #clientId;
  #solver;
  #stopwatch;
  #serial = 0;
  #isPaused = false;

  /**
   * @param {Records} records
   * @param {Http} http
   * @param {Timers} clock
   * @param {string} clientId
   * @param {DeviceSolver} [solver]
   */
  constructor(records, http, clock, clientId, solver) {
    super();
    this.#solver = solver;
    this.#records = records;
    this.#http = http;
    this.#clientId = clientId;
    this.#stopwatch = new Stopwatch(clock);
    records.on("change", ({ id, events, removed }) => {
      if (id !== this.game?.id) return;
      if (removed) this.show(undefined, removed === "elsewhere");
      else this.#follow(events);
    });
  }

  get record() {
    return this.game ? this.#records.get(this.game.id) : undefined;
  }

  /** What the solver on the device works from. Null while a command waits for the server. */
  get table() {
    const [{ game, record }, engine] = [this, this.#prediction?.engine];
    if (!game || !record || !engine || this.isWaiting) return null;
    return { game, engine, found: record.found ?? { lines: [], plans: [] } };
  }

  get isWaiting() {
    return this.#prediction?.isWaiting ?? false;
  }

  get elapsedMs() {
    const { game, record } = this;
    if (!game || !record || isOver(game)) return game?.elapsed_ms ?? 0;
    // Both times are cut to whole seconds, so one is taken off to stay behind the truth.
    const byServer = this.#http.serverNow - Date.parse(game.created_at) - 1000;
    if (isRanked(game) && byServer > this.#stopwatch.ms) this.#setClock(byServer);
    return this.#stopwatch.ms;
  }

  /**
   * @param {GameRecord | undefined} record
   * @param {boolean} [remote]
   */
  show(record, remote = false) {
    if (record?.game.id === this.game?.id) return;
    this.#saveTime();
    this.#prediction = record ? new Prediction(record) : null;
    this.#setClock(record?.elapsedMs ?? 0);
    this.#announce("open", [], remote);
  }

  /**
   * Goes on with a game that has the same cards under another id.
   *
   * @param {GameRecord} record
   */
  replace(record) {
    this.#prediction = new Prediction(record);
    this.#announce("confirm");
  }

  /**
   * Shows the command's result if that is known, and queues it. Throws if it is illegal.
   * Resolves once it is stored.
   *
   * @param {Command | Run} wanted
   */
  add(wanted) {
    const [{ game, record, elapsedMs }, prediction] = [this, this.#prediction];
    if (!game || !record || !prediction) throw problem("no_game");
    const { commands, runs } = commandsFor(wanted, prediction);
    if (isBareRewind(commands[0])) commands[0] = this.#backToWinnable(record, game);
    const shownEvents = prediction.events.length;
    const queue = [...record.queue];
    for (const command of commands) {
      const entry = { by: this.#clientId, serial: ++this.#serial, elapsedMs, command };
      prediction.add(entry);
      queue.push(entry);
      // Auto complete can take over in the middle of a run.
      if (prediction.engine?.status === "won") break;
    }
    const isShown = prediction.shownCount === queue.length;
    const next = { ...record, elapsedMs, queue, ...(runs && { runs, readAt: record.readAt + 1 }) };
    this.#prediction = prediction.following(next);
    if (isShown && !isHint(commands[0])) this.#unannounced = prediction.events.slice(shownEvents);
    const stored = this.#records.put(next);
    // Inside a listener, the news of that change would come only after this call.
    this.#follow();
    return stored;
  }

  /** @param {boolean} isPaused */
  async setPaused(isPaused) {
    this.#isPaused = isPaused;
    this.#setClock(this.#stopwatch.ms);
    if (isPaused) await this.#saveTime();
  }

  /**
   * The server does not know the lines that were found on the device, so it is asked only if it may
   * know one of its own. Play would stand still until it answers, so offline it is not asked.
   *
   * @param {GameRecord} record
   * @param {Game} game
   * @returns {Command}
   */
  #backToWinnable(record, game) {
    const { table } = this;
    const move_count = table && game.hints_allowed ? this.#solver?.lastWinnable(table) : undefined;
    if (move_count !== undefined) return { type: "rewind", move_count };
    const hasNoLine = game.chosen && !(game.daily || game.challenge || record.game.hints_used);
    if (record.upload || hasNoLine)
      throw illegal("no_winnable_position", "No winnable position of this game is known yet.");
    if (!this.#http.isReachable) throw problem("unreachable");
    return { type: "rewind" };
  }

  async #saveTime() {
    const { record, elapsedMs } = this;
    if (!record || elapsedMs <= record.elapsedMs) return;
    await this.#records.update(record.game.id, (latest) => ({
      ...latest,
      elapsedMs: Math.max(latest.elapsedMs, elapsedMs),
    }));
  }

  /**
   * The clock starts with the first move, or in a ranked game with the deal.
   *
   * @param {number} ms
   */
  #setClock(ms) {
    const game = this.#prediction?.game;
    this.#stopwatch.set(ms, isRanked(game) || (Boolean(game?.begun) && !this.#isPaused));
  }

  /** @param {GameEvent[]} [answered] The events of the batch that made the record's version. */
  #follow(answered) {
    const [{ record, game: previous }, before] = [this, this.#prediction];
    if (!record || !previous || !before) return;
    if (record.elapsedMs > this.#stopwatch.ms) this.#setClock(record.elapsedMs);
    const [played, wasWaiting, shownEvents] = [
      this.#unannounced,
      before.isWaiting,
      before.events.length,
    ];
    this.#unannounced = null;
    const now = (this.#prediction = before.following(record));
    const { game } = now;
    if (game.begun !== previous.begun) this.#setClock(this.#stopwatch.ms);
    if (played) this.#announce("play", played);
    else if (answered && wasWaiting && !now.isWaiting && game.version === previous.version + 1)
      this.#announce("play", [...answered, ...now.events].slice(shownEvents));
    else if (tableOf(game) !== tableOf(previous)) this.#announce("elsewhere");
    else if (JSON.stringify(game) !== JSON.stringify(previous)) this.#announce("confirm");
  }

  /**
   * @param {Change["cause"]} cause
   * @param {GameEvent[]} [events]
   * @param {boolean} [remote]
   */
  #announce(cause, events = [], remote = false) {
    const previous = this.game;
    this.game = this.#prediction?.game ?? null;
    if (cause !== "confirm") this.revision += 1;
    this.emit("change", { game: this.game, previous, events, cause, remote });
  }
}

/**
 * All that a command can change and a player can see.
 *
 * @param {Game} game
 */
function tableOf(game) {
  const { piles, waste, stock_count, redeals_left, move_count, can_redo } = game;
  const cards = [piles, waste, stock_count, redeals_left, move_count, can_redo];
  return JSON.stringify([cards, game.autoplay, game.auto_complete, isOver(game)]);
}
