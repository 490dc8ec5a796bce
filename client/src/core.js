// Makes the parts of a client, starts and stops them, and passes events between them.

/** @import { Game } from "./api.js" */
/** @import { Request } from "./net/http.js" */
/** @import { DeviceSolver } from "./solver/device_solver.js" */
/** @import { GameRecord } from "./sync/record.js" */
/** @import { Dropped, Events, Options, PlayerChange, Snapshot, Sync } from "./types.js" */
import { askToKeepStorage, browserStorage, watchBrowser } from "./browser.js";
import { CurrentGame } from "./current_game.js";
import { Emitter, report } from "./emitter.js";
import { handOver } from "./handover.js";
import { Input } from "./input.js";
import { getAppToken } from "./login/app_token.js";
import { FormerGuests } from "./login/former_guests.js";
import { GuestRecovery } from "./login/guest_recovery.js";
import { Logins } from "./login/logins.js";
import { PendingLogin } from "./login/pending_login.js";
import { Session } from "./login/session.js";
import { Http } from "./net/http.js";
import { RequestKeys } from "./net/request_keys.js";
import { Problem, isRefusal, problem } from "./problem.js";
import { randomId } from "./random.js";
import { Rationing } from "./rationing.js";
import { Spares } from "./spares.js";
import { StoredStats } from "./stats.js";
import { Store } from "./store.js";
import { ConflictResolver } from "./sync/conflict_resolver.js";
import { Exchange } from "./sync/exchange.js";
import { Records } from "./sync/records.js";
import { Sender } from "./sync/sender.js";
import { Table } from "./table.js";
import { timersOf, within } from "./timing.js";

// For so long a call waits for the server, if it can do without it.
const BRIEF_RETRY_MS = 2000;

/** @extends {Emitter<Events>} */
export class Core extends Emitter {
  /** @type {Sync} */
  sync;
  isClosed = false;
  /** @type {Promise<unknown>} Ends when the last change of player has reached all that is stored. */
  handedOver = Promise.resolve();
  /** @type {Map<string, Promise<any>>} The hints and analyses in hand, for equal calls to share. */
  searches = new Map();
  /** The id of the last game whose secret stock the server has looked at for a hint. */
  peekedOnServer = "";
  #exchange;
  #resolver;
  #storage;
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {Promise<void> | null} */
  #starting = null;
  /** @type {(() => void)[]} */
  #stops = [];
  #isHidden = false;

  /** @param {Options} options */
  constructor(options) {
    super();
    const { sendAfterMs, retryForMs = 30_000, timeoutMs = 10_000 } = options;
    const { fetch = (url, init) => globalThis.fetch(url, init), guestSettings } = options;
    const url = (options.url ?? ".").replace(/(\/v1)?\/*$/, "");
    const clientId = randomId().slice(0, 12);
    this.options = options;
    this.briefRetryMs = Math.min(BRIEF_RETRY_MS, retryForMs);
    this.solver = solverIn(options);
    this.#storage = options.storage ?? browserStorage();
    const clock = (this.clock = timersOf(options.clock));
    const store = (this.store = new Store(this.#storage, options.prefix ?? "little-forty.", clock));
    const keys = new RequestKeys(store);
    const http = (this.http = new Http({ url, fetch, clock, keys, timeoutMs, retryForMs }));
    const pendingLogin = (this.pendingLogin = new PendingLogin(store, clock, timeoutMs));
    const formerGuests = (this.formerGuests = new FormerGuests(store, http));
    const appToken = () => getAppToken(options.token, clock, timeoutMs);
    const shared = { http, formerGuests, appToken };
    const session = (this.session = new Session({ ...shared, store, pendingLogin, guestSettings }));
    this.logins = new Logins(session, http, pendingLogin, formerGuests);
    const guestRecovery = new GuestRecovery({
      ...{ ...shared, session },
      onJoined: (previous, player) => this.#handOver({ previous, player, cause: "login" }),
    });
    const records = (this.records = new Records(store, clock, clientId));
    const resolver = (this.#resolver = new ConflictResolver({
      ...{ http, session, records, clock },
      handedOver: () => this.handedOver,
      onNewId: (id, next) => this.table.replace(id, next),
      onCopy: (copied) => this.emit("copied", copied),
      onGone: (id) => this.table.close(id),
      onLoss: () => this.sender.markStale(...records.all.map(({ game }) => game.id)),
    }));
    const exchange = (this.#exchange = new Exchange(session, records, resolver, clock));
    const current = (this.current = new CurrentGame(records, http, clock, clientId, this.solver));
    this.input = new Input(current, clock);
    this.rationing = new Rationing(store, http);
    this.stats = new StoredStats(store);
    this.spares = new Spares(store, session, http);
    /** @type {Sender} */
    const sender = (this.sender = new Sender({
      ...{ http, store, session, guestRecovery, records, resolver, exchange, current, clock },
      ...{ clientId, sendAfterMs, retryForMs },
    }));
    /** @type {Table} */
    this.table = new Table({ store, session, records, current, exchange, clock, sender });
    this.sync = this.#syncNow();
    this.#listen();
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const [{ game }, { player }, { sync }] = [this.current, this.session, this];
    const last = this.#snapshot;
    if (last?.game === game && last.player === player && last.sync === sync) return last;
    return (this.#snapshot = { game, player, sync });
  }

  /** Undoes `close`. */
  reopen() {
    if (!this.isClosed) return;
    this.isClosed = false;
    this.http.open();
    this.sender.open();
    this.current.setPaused(this.#isHidden);
  }

  start() {
    if (this.isClosed) return Promise.reject(problem("closed"));
    const starting = (this.#starting ??= this.#start());
    return starting.catch((error) => {
      if (this.#starting === starting) this.#starting = null;
      throw error;
    });
  }

  /** @param {Request} request Is sent as the player. */
  async send(request) {
    await this.start();
    return this.session.send(request);
  }

  /** @param {() => Promise<Game>} find Gives the game to put on the table, once started. */
  open(find) {
    return this.table.open(async () => ({ game: await this.start().then(find) }));
  }

  /** Resolves once the server has every move. */
  async flush() {
    await this.start();
    await this.sender.flush();
  }

  /** Gives the server one try and a moment to say who plays. The sender goes on trying. */
  async waitForPlayer() {
    const { clock, current, session, table } = this;
    if (!session.isPending || (current.game && !session.player)) return;
    const found = session
      .identify(0)
      .then(() => this.handedOver)
      .then(() => table.showStored(false, 0));
    await within(clock, BRIEF_RETRY_MS, found.catch(throwIfRefused), () => {});
  }

  /** Has the kept wins and the former guests asked about again, in case of a restore. */
  checkForRestore() {
    this.formerGuests.markStale();
    for (const { game } of this.records.all)
      if (game.status === "won") this.sender.markStale(game.id);
  }

  /** Loads what other clients have stored, and has the game and the player read again. */
  async catchUp() {
    await this.session.reload();
    await this.records.load();
    await this.table.showStored(true);
    this.sender.markStale(this.current.game?.id);
    this.sender.markPlayerStale();
    this.sender.sendNow();
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = this.#exchange.isHidden = isHidden;
    this.current.setPaused(isHidden || this.isClosed);
    if (isHidden) this.sender.sendNow();
    else this.#afterStart(() => this.catchUp());
  }

  async close() {
    this.isClosed = true;
    this.#starting = null;
    for (const stop of this.#stops.splice(0)) stop();
    this.sender.close();
    this.http.close();
    this.input.fail(problem("closed"));
    await this.current.setPaused(true);
    // Storage is used in turn, so this ends after every write.
    await this.store.get("game");
  }

  /** After any change: goes on with waiting calls, schedules the next send, and updates `sync`. */
  #refreshState() {
    const { record } = this.current;
    // With no player yet, its owner may be a guest whom another tab has just made for both.
    if (record && this.session.player && this.#resolver.isHeld(record))
      this.current.show(undefined);
    if (!this.isClosed) this.input.advance();
    const sync = this.#syncNow();
    // A player who waits is worth a try at once.
    if (sync.waiting && !this.sync.waiting) this.sender.stopPausing();
    this.sender.schedule();
    if (JSON.stringify(sync) !== JSON.stringify(this.sync)) this.emit("sync", (this.sync = sync));
  }

  #listen() {
    const { current, http, records, sender, session, stats, store, table } = this;
    current.on("change", (change) => this.emit("change", change));
    // Some browsers ask the player, so it waits until there is a game to keep.
    const stopAsking = current.on("change", ({ cause }) => {
      if (cause !== "play") return;
      stopAsking();
      askToKeepStorage();
    });
    this.#exchange.on("advanced", (games) => session.player && stats.count(session.player, games));
    records.on("dropped", (dropped) => this.#noteDrop(dropped));
    records.on("repaired", (id) => sender.markStale(id));
    records.on("change", ({ id, removed }) => removed === "here" && table.forget(id));
    records.on("done", () => this.#refreshState());
    http.on("reach", (isReachable) => {
      if (isReachable) sender.stopPausing();
      if (isReachable && this.solver) this.rationing.refresh();
      // The start may have found a game that it could not read.
      if (isReachable && !current.game) this.#afterStart(() => table.showStored(false));
      this.#refreshState();
    });
    table.on("shown", () => this.#refreshState());
    session.on("player", (change) => this.#notePlayer(change));
    session.on("suspension", () => this.#refreshState());
    store.on("durable", () => this.#refreshState());
    store.on("retry", () => this.#afterStart(() => session.reload()));
    store.on("recovered", () =>
      this.#afterStart(() => records.restore().then(() => table.restore())),
    );
  }

  async #start() {
    const { records, sender, session, table } = this;
    if (!this.#stops.length) this.#watch();
    if (this.solver) this.rationing.refresh();
    const isFromStorage = await session.start();
    await records.load();
    await table.showStored(false, this.briefRetryMs).catch(throwIfRefused);
    sender.markStale(this.current.game?.id);
    this.checkForRestore();
    if (isFromStorage) sender.markPlayerStale();
    sender.sendNow();
  }

  #watch() {
    const stored = (/** @type {string} */ key) => this.#afterStart(() => this.#reload(key));
    const online = () => {
      this.http.wake();
      this.#afterStart(() => this.catchUp());
    };
    const offline = () => this.http.setReachable(false);
    const hidden = (/** @type {boolean} */ isHidden) => this.setHidden(isHidden);
    this.#stops.push(watchBrowser({ hidden, online, offline, stored }));
    if (this.#storage?.subscribe) this.#stops.push(this.#storage.subscribe(stored));
  }

  /** @param {string} key One that another client has written. */
  async #reload(key) {
    const name = this.store.nameOf(key);
    if (name === "token" || name === "player")
      await this.session.reload().then(() => this.#refreshState());
    else if (name === "game") await this.table.showStored(true);
    else if (name) await this.records.reload(name);
  }

  /**
   * For work that nobody awaits. If it is refused, the next change or retry makes up for it.
   *
   * @param {() => Promise<void>} task
   */
  #afterStart(task) {
    this.#starting?.then(task).catch((error) => error instanceof Problem || report(error));
  }

  /** @param {PlayerChange} change */
  #notePlayer(change) {
    const { player, previous, cause } = change;
    this.emit("player", change);
    if (player?.id === previous?.id) return;
    const hasLeft = cause === "logout" || cause === "delete";
    const owner = this.current.record?.owner;
    // A guest's game passes to the account at a login. Reading it shows whether it did.
    if (player && previous?.guest) this.sender.markStale(this.current.game?.id);
    else if (hasLeft || (owner && owner !== player?.id))
      this.table.show(undefined, cause === "elsewhere");
    this.#handOver({ ...change, previous: previous ?? this.session.replacedAtStart });
    this.session.replacedAtStart = null;
    if (previous || cause === "login") this.sender.sendNow();
    this.#refreshState();
  }

  /** @param {PlayerChange} change */
  #handOver(change) {
    const ids = this.records.all.map(({ game }) => game.id);
    // What the server lacked for one player, it may have for the next.
    const stale = this.records.all.filter(({ game, isGone }) => isGone || game.status === "won");
    if (change.player) this.sender.markStale(...stale.map(({ game }) => game.id));
    return (this.handedOver = this.handedOver
      .then(() => handOver(this, change, ids))
      .catch(report));
  }

  /** @param {Dropped} dropped */
  #noteDrop(dropped) {
    const wasAsked = dropped.gameId === this.current.game?.id && this.input.fail(dropped.problem);
    // One refused command that was never shown is no loss: `play` rejects, as for any other.
    const isIllegal = [403, 422].includes(dropped.problem.status);
    if (!(wasAsked && dropped.count === 1 && isIllegal)) this.emit("dropped", dropped);
  }

  /** @returns {Sync} */
  #syncNow() {
    const count = (/** @type {GameRecord[]} */ records) =>
      records.reduce((sum, { queue }) => sum + queue.length, 0);
    const unsent = count(this.sender.unsent);
    return {
      state: this.http.isReachable ? (unsent ? "saving" : "saved") : "offline",
      unsent,
      waiting: this.current.isWaiting,
      durable: this.store.isDurable,
      held: count(this.records.all) - unsent,
      suspended: Boolean(this.session.suspension),
    };
  }
}

/** @param {unknown} error */
function throwIfRefused(error) {
  if (isRefusal(error)) throw error;
}

/** @param {Options} options */
function solverIn({ solver }) {
  if (solver && typeof solver.load !== "function")
    throw new TypeError(
      'solver must be what `import { solver } from "little-forty/solver"` gives.',
    );
  return /** @type {DeviceSolver | undefined} */ (solver ?? undefined);
}
