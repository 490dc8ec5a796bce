/** @import { Analysis, Features, Game, GameExport, Hint, Player, RuleSet } from "./api.js" */
/** @import { Events, Options, Play, Run, Snapshot, Sync, Wish } from "./types.js" */
import { Account } from "./account.js";
import { Challenges } from "./challenges.js";
import { Core } from "./core.js";
import { DailyDeals } from "./daily.js";
import { attach, coreOf, getAfterMoves } from "./facade.js";
import { dealOnDevice, exported } from "./local.js";
import { storedPlayer } from "./login/stored.js";
import { problem } from "./problem.js";
import { isOver } from "./rules/engine.js";
import { runsIn } from "./rules/runs.js";
import { search } from "./searches.js";
import { Prediction } from "./sync/prediction.js";

/** One player at one table. Moves are shown at once, stored, and sent to the server in batches. */
export class Client {
  /** @readonly */
  account = new Account();
  /** @readonly */
  daily = new DailyDeals();
  /** @readonly */
  challenges = new Challenges();

  /** @param {Options} [options] */
  constructor(options = {}) {
    const core = new Core(options);
    for (const facade of [this, this.account, this.daily, this.challenges]) attach(facade, core);
  }

  /**
   * The same object until something in it changes. It can be passed on without its client.
   *
   * @returns {Snapshot}
   */
  getSnapshot = () => coreOf(this).snapshot;

  /**
   * Calls the listener with the snapshot, now and at each change, as React's `useSyncExternalStore`
   * and Svelte's stores expect. Returns a function that removes the listener.
   *
   * @param {(snapshot: Snapshot) => void} listener
   * @returns {() => void}
   */
  subscribe = (listener) => {
    const core = coreOf(this);
    let told = core.snapshot;
    const tell = () => told === core.snapshot || listener((told = core.snapshot));
    const stops = [core.on("change", tell), core.on("player", tell), core.on("sync", tell)];
    listener(told);
    return () => stops.forEach((stop) => stop());
  };

  /**
   * The game in play, with its unsent moves made. It is replaced at each change, never altered.
   *
   * @returns {Game | null}
   */
  get game() {
    return coreOf(this).current.game;
  }

  /** @returns {Player | null} */
  get player() {
    return coreOf(this).session.player;
  }

  /**
   * The player's token, for the app's own calls to the service. A login replaces it.
   *
   * @returns {string | null}
   */
  get token() {
    return coreOf(this).session.token || null;
  }

  /**
   * Whether the server has every move.
   *
   * @returns {Sync}
   */
  get sync() {
    return coreOf(this).sync;
  }

  /**
   * The server's time in milliseconds since 1970, or null until it has answered.
   *
   * @returns {number | null}
   */
  serverTime() {
    return Math.round(coreOf(this).http.serverNow) || null;
  }

  /**
   * The game's clock. Except in a ranked game, it starts at the first move and pauses while the app
   * is hidden.
   */
  elapsedMs() {
    return coreOf(this).current.elapsedMs;
  }

  /**
   * Returns a function that removes the listener.
   *
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(event: Events[Name]) => void} listener
   * @returns {() => void}
   */
  on(name, listener) {
    return coreOf(this).on(name, listener);
  }

  /**
   * Takes up the stored login and game, or else makes a guest. It needs no network: if the server
   * does not answer within 2 s, `player` is null until it does. A `token` function is first given
   * `timeoutMs`. It also starts a closed client again.
   *
   * @returns {Promise<Game | null>}
   */
  async start() {
    const core = coreOf(this);
    core.reopen();
    await core.start();
    await core.waitForPlayer();
    return this.game;
  }

  /**
   * Puts a new game on the table. An open one comes from those fetched ahead, if one fits. A local
   * one needs no network and no player, and with the `solver` option it can be winnable.
   *
   * @param {Wish} [wish]
   * @returns {Promise<Game>}
   */
  deal({ local, ...wish } = {}) {
    const core = coreOf(this);
    const { session, spares, store, table } = core;
    const fromServer = async () => {
      const ask = () => session.send({ method: "POST", path: "games", body: wish });
      const game = (wish.open && (await spares.take(wish))) || (await ask());
      // It is what an unanswered call made, and the player has come by it in another way.
      return core.records.get(game.id) ? ask() : game;
    };
    if (!local) return core.open(fromServer);
    return table.open(async () => {
      if (core.isClosed) throw problem("closed");
      // The next call that needs the server is told if this fails.
      core.start().catch(() => {});
      const player = session.player ?? (await storedPlayer(store));
      const saved = player?.settings ?? core.options.guestSettings ?? {};
      const { game, ...rest } = await dealOnDevice(wish, saved, core.clock, core.solver);
      const hints_allowed = !(await core.rationing.wasOn());
      if (core.isClosed) throw problem("closed");
      return { ...rest, game: { ...game, hints_allowed } };
    });
  }

  /**
   * Puts an earlier game on the table. A recent one needs no network.
   *
   * @param {string} id
   * @returns {Promise<Game>}
   */
  resume(id) {
    const core = coreOf(this);
    return core.open(() => core.table.find(id));
  }

  /**
   * The player's games that `resume` can open with no network, oldest first.
   *
   * @returns {Game[]}
   */
  storedGames() {
    const { records, table } = coreOf(this);
    return records.all.filter((each) => table.isOwn(each)).map((each) => new Prediction(each).game);
  }

  /**
   * The game in play as one line of text, for `replay` or `deal`. It needs no network for a game
   * that shows its `deal`, and is refused for any other.
   *
   * @returns {Promise<GameExport>}
   */
  async export() {
    const { record } = coreOf(this).current;
    if (!record) throw problem("no_game");
    return (
      exported(new Prediction(record)) ?? getAfterMoves(this, `games/${record.game.id}/export`)
    );
  }

  /**
   * Stores open deals until `count` of this kind are at hand. Resolves with how many are.
   *
   * @param {number} count
   * @param {Omit<Wish, "local">} [wish]
   * @returns {Promise<number>}
   */
  async fetchAhead(count, wish = {}) {
    const core = coreOf(this);
    await core.start();
    return core.http.unlessOffline(core.spares.fill(count, wish));
  }

  /**
   * Plays a command, or several in order up to the first that is refused. A function chooses them
   * when its turn comes. A known result is in `game` before this returns. One that needs the server
   * keeps the promise pending, through any outage.
   *
   * @param {Play} commands
   * @returns {Promise<Game>}
   */
  play(commands) {
    return coreOf(this).isClosed
      ? Promise.reject(problem("closed"))
      : coreOf(this).input.play(commands);
  }

  /**
   * What `play` takes besides the game's `legal_moves`: runs that can move through empty piles.
   *
   * @returns {Run[]}
   */
  runs() {
    const { table } = coreOf(this).current;
    return table && !isOver(table.game) ? runsIn(table.engine.position) : [];
  }

  /**
   * Resolves with null if the table changes before the answer comes. With the `solver` option it
   * needs no network where the device knows enough, and neither does `analyse`. Such help is an
   * unsent command, and fires a `change` whose cause is `confirm`.
   *
   * @param {{ peek?: boolean, line?: boolean }} [options] `peek: false` asks for a fair hint, which
   *   knows no more of the stock than the player. `line` adds the moves that follow.
   * @returns {Promise<Hint | null>}
   */
  hint({ peek, line } = {}) {
    return search(coreOf(this), { kind: "hints", peek, line });
  }

  /**
   * Finds where the game was lost. Resolves with null if the table changes before the answer comes.
   *
   * @returns {Promise<Analysis | null>}
   */
  analyse() {
    return search(coreOf(this), { kind: "analyses" });
  }

  /** @returns {Promise<RuleSet[]>} */
  async ruleSets() {
    return (await coreOf(this).http.send({ method: "GET", path: "rules" })).rules;
  }

  /**
   * What the operator has turned on. It needs no login, and is tried only once, so that a form
   * need not wait long for it.
   *
   * @returns {Promise<Features>}
   */
  features() {
    const { http } = coreOf(this);
    return http.unlessOffline(http.tryOnce({ method: "GET", path: "features" }));
  }

  /**
   * Calls any other route, with the player's token, an idempotency key and retries.
   *
   * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
   * @param {string} path After `/v1/`.
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  request(method, path, body) {
    return coreOf(this).send({ method, path, body });
  }

  /** Sends what is unsent now, and resolves once the server has it. */
  async flush() {
    await coreOf(this).flush();
  }

  /** As `flush`, and also takes up what other tabs and devices have done. */
  async refresh() {
    const core = coreOf(this);
    await core.start();
    await core.http.unlessOffline(core.catchUp().then(() => core.sender.flush()));
  }

  /**
   * Hiding pauses the clock and sends what is unsent. In a browser the client sees to this itself.
   *
   * @param {boolean} isHidden
   */
  setHidden(isHidden) {
    coreOf(this).setHidden(isHidden);
  }

  /** Stops all timers, requests and listening, until `start`. What is unsent stays stored. */
  close() {
    return coreOf(this).close();
  }
}
