// Which game is in play. Its id is stored, so that all tabs show the same one.

/** @import { Game, Move } from "./api.js" */
/** @import { CurrentGame } from "./current_game.js" */
/** @import { Session } from "./login/session.js" */
/** @import { Store } from "./store.js" */
/** @import { Exchange } from "./sync/exchange.js" */
/** @import { Found, GameRecord } from "./sync/record.js" */
/** @import { Records } from "./sync/records.js" */
/** @import { Sender } from "./sync/sender.js" */
/** @import { Timers } from "./timing.js" */
import { Emitter } from "./emitter.js";
import { hasCode } from "./problem.js";
import { localRecord, newRecord, requeued } from "./sync/record.js";

const NAME = "game";

/** @extends {Emitter<{ shown: undefined }>} */
export class Table extends Emitter {
  #parts;
  /** Counts the calls to `open`, so that the last one wins. */
  #openings = 0;

  /**
   * @param {{ store: Store, session: Session, records: Records, current: CurrentGame,
   *   exchange: Exchange, sender: Sender, clock: Timers }} parts
   */
  constructor(parts) {
    super();
    this.#parts = parts;
  }

  /**
   * Puts a game on the table, unless a later call has been made by the time that it is found.
   *
   * @param {() => Promise<{ game: Game, moves?: Move[], found?: Found }>} find Gives a game
   *   that the server has given to this player, or one that the device has dealt, with the `moves`
   *   to play in it and what the solver has `found` of it.
   */
  async open(find) {
    const { current, records, sender, store } = this.#parts;
    const opening = ++this.#openings;
    const { game, moves, found } = await find();
    if (opening !== this.#openings) return game;
    // The last chance to see that the server has lost a win, as no more is sent of that game.
    if (current.record?.game.status === "won") sender.markStale(current.record.game.id);
    await (moves ? this.#putLocal(game, moves, found) : this.#put(game));
    await records.touch(game.id);
    await store.set(NAME, game.id);
    this.show(records.get(game.id));
    return current.game ?? game;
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
    return (await this.#own(id))?.game ?? this.#parts.session.send(request, { retryForMs });
  }

  /**
   * Whether the player can open it with no word from the server.
   *
   * @param {GameRecord} record
   */
  isOwn({ owner, isGone }) {
    return !isGone && (!owner || owner === this.#parts.session.player?.id);
  }

  /**
   * Shows the game that is stored as the one in play.
   *
   * @param {boolean} remote
   * @param {number} [retryForMs] For a game that must be read from the server.
   */
  async showStored(remote, retryForMs) {
    const { current, session, store } = this.#parts;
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
    const { current, store } = this.#parts;
    await (current.game ? store.set(NAME, current.game.id) : this.showStored(false));
  }

  /**
   * Sees that a game which is gone is not stored as the one in play, or a start would need the
   * network to look for it.
   *
   * @param {string} id
   */
  async forget(id) {
    await this.#parts.store.update(NAME, (text) => (text === id ? "" : text));
  }

  /**
   * Takes a game that is gone off the table.
   *
   * @param {string} id
   */
  async close(id) {
    if (this.#parts.current.game?.id === id) this.show(undefined);
    await this.forget(id);
  }

  /**
   * The game goes on under another id.
   *
   * @param {string} id
   * @param {GameRecord} next
   */
  async replace(id, next) {
    const { current, store } = this.#parts;
    if (current.game?.id === id) current.replace(next);
    await store.update(NAME, (text) => (text === id ? next.game.id : text));
  }

  /**
   * @param {GameRecord | undefined} record
   * @param {boolean} [remote]
   */
  show(record, remote) {
    this.#parts.current.show(record && this.#parts.records.get(record.game.id), remote);
    this.emit("shown", undefined);
  }

  /**
   * @param {Game} game
   * @param {Move[]} moves
   * @param {Found} [found]
   */
  async #putLocal(game, moves, found) {
    const { records, sender, session, clock } = this.#parts;
    const record = localRecord(game, session.accountId, clock.now());
    await records.put(requeued(record, { ...record, found }, moves));
    sender.markStale(game.id);
  }

  /** @param {Game} game */
  async #put(game) {
    const { exchange, records, sender, session, clock } = this.#parts;
    const known = await records.update(game.id);
    if (!known) await records.put(newRecord(game, session.player?.id ?? "", clock.now()));
    else if (known.game !== game && !known.upload) await exchange.accept(game, known);
    if (known || game.move_count) sender.markStale(game.id);
  }

  /** @param {string} id */
  async #own(id) {
    const record = id ? await this.#parts.records.update(id) : undefined;
    return record && this.isOwn(record) ? record : undefined;
  }
}
