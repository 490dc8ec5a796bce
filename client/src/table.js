// Which game is in play. Its id is stored, so that all tabs show the same one.

/** @import { Game, Move } from "./api.js" */
/** @import { Core } from "./core.js" */
/** @import { GameRecord } from "./sync/record.js" */
import { hasCode } from "./problem.js";
import { localRecord, newRecord, requeued } from "./sync/record.js";

const NAME = "game";

export class Table {
  #core;
  /** Counts the calls that put a game on the table, so that the last one wins. */
  #openings = 0;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /**
   * Puts a game on the table, unless a later call has been made by the time that it is found.
   *
   * @param {() => Promise<Game>} find Gives one that the server has given to this player.
   */
  open(find) {
    return this.#open(() => this.#core.start().then(find), this.#put.bind(this));
  }

  /**
   * As `open`, for a game that the device deals. It waits for neither the login nor the network.
   *
   * @param {() => Promise<{ game: Game, moves: Move[] }>} deal
   */
  openLocal(deal) {
    const { records, sender, session, clock } = this.#core;
    /** @type {Move[]} */
    let moves = [];
    const find = async () => {
      const dealt = await deal();
      moves = dealt.moves;
      return dealt.game;
    };
    return this.#open(find, async (game) => {
      const record = localRecord(game, session.accountId, clock.now());
      await records.put(requeued(record, record, moves));
      sender.markStale(game.id);
    });
  }

  /**
   * A game on this device, if it is this player's, or else the server's.
   *
   * @param {string} id
   * @param {number} [retryForMs]
   * @returns {Promise<Game>}
   */
  async find(id, retryForMs) {
    const request = { method: "GET", path: `games/${encodeURIComponent(id)}` };
    return (await this.#own(id))?.game ?? this.#core.session.send(request, { retryForMs });
  }

  /**
   * Whether the player can open it with no word from the server.
   *
   * @param {GameRecord} record
   */
  isOwn({ owner, isGone }) {
    return !isGone && (!owner || owner === this.#core.session.player?.id);
  }

  /**
   * Shows the game that is stored as the one in play.
   *
   * @param {boolean} remote
   * @param {number} [retryForMs] For a game that must be read from the server.
   */
  async follow(remote, retryForMs) {
    const { current, session, store } = this.#core;
    const id = await store.get(NAME);
    if (id === (current.game?.id ?? "")) return;
    if (id && !(await this.#own(id)) && session.player) {
      try {
        await this.#put(await this.find(id, retryForMs));
      } catch (error) {
        if (hasCode(error, "game_not_found")) await this.forget(id);
        else if (!hasCode(error, "invalid_token")) throw error;
      }
    }
    const found = await this.#own(id);
    // A deal may have been made meanwhile.
    if (id === (await store.get(NAME))) this.show(found, remote);
  }

  /** Stores the game that is shown as the one in play, or if there is none, shows the stored one. */
  async restore() {
    const { current, store } = this.#core;
    await (current.game ? store.set(NAME, current.game.id) : this.follow(false));
  }

  /**
   * Sees that a game which is gone is not stored as the one in play, or a start would need the
   * network to look for it.
   *
   * @param {string} id
   */
  async forget(id) {
    await this.#core.store.update(NAME, (text) => (text === id ? "" : text));
  }

  /**
   * Takes a game that is gone off the table.
   *
   * @param {string} id
   */
  async close(id) {
    if (this.#core.current.game?.id === id) this.show(undefined);
    await this.forget(id);
  }

  /**
   * The game goes on under another id.
   *
   * @param {string} id
   * @param {GameRecord} next
   */
  async replace(id, next) {
    const { current, store } = this.#core;
    if (current.game?.id === id) current.replace(next);
    await store.update(NAME, (text) => (text === id ? next.game.id : text));
  }

  /**
   * @param {GameRecord | undefined} record
   * @param {boolean} [remote]
   */
  show(record, remote) {
    this.#core.current.show(record && this.#core.records.get(record.game.id), remote);
    this.#core.review();
  }

  /**
   * @param {() => Promise<Game>} find
   * @param {(game: Game) => Promise<void>} put
   * @returns {Promise<Game>}
   */
  async #open(find, put) {
    const { current, records, sender, store } = this.#core;
    const opening = ++this.#openings;
    const game = await find();
    if (opening !== this.#openings) return game;
    // The last chance to see that the server has lost a win, as no more is sent of that game.
    if (current.record?.game.status === "won") sender.markStale(current.record.game.id);
    await put(game);
    await records.touch(game.id);
    await store.set(NAME, game.id);
    this.show(records.get(game.id));
    return current.game ?? game;
  }

  /** @param {Game} game */
  async #put(game) {
    const { exchange, records, sender, session, clock } = this.#core;
    const known = await records.update(game.id);
    if (!known) await records.put(newRecord(game, session.player?.id ?? "", clock.now()));
    else if (known.game !== game && !known.upload) await exchange.take(game, known);
    if (known || game.move_count) sender.markStale(game.id);
  }

  /** @param {string} id */
  async #own(id) {
    const record = id ? await this.#core.records.update(id) : undefined;
    return record && this.isOwn(record) ? record : undefined;
  }
}
