// The tokens of guests who have played on this device. A guest has no other way back in, and a
// server that has refused or ended one can know it again, as after a restore.

/** @import { Player } from "../api.js" */
/** @import { Http } from "../net/http.js" */
/** @import { Store } from "../store.js" */
import { parsed } from "../store.js";
import { isToken, isTokenOf, nameOf, storedPlayer } from "./stored.js";

/**
 * @typedef {object} FormerGuest
 * @property {string} token
 * @property {string} heir The player whom the guest has joined, or "".
 * @property {string[]} [account] The id and the name of the account that has played here since.
 * @property {number} ageMs How long they had been a guest here.
 */

const NAME = "former-guests";
// Set from before a logout or a deletion is sent, since its answer may never come.
const LEAVING = "leaving";
const MOST_GUESTS = 3;

export class FormerGuests {
  #store;
  #http;
  /** @type {FormerGuest[]} */
  #guests = [];
  /** @type {Set<string>} Each is a player's id and a token that was asked about for them. */
  #asked = new Set();

  /**
   * @param {Store} store
   * @param {Http} http
   */
  constructor(store, http) {
    this.#store = store;
    this.#http = http;
  }

  load() {
    return this.#change((guests) => guests);
  }

  /** The longest lasting first. */
  get tokens() {
    return [...this.#guests].sort(byAge).map(({ token }) => token);
  }

  /** @param {Player} player */
  has(player) {
    return this.#guests.some(({ token }) => isTokenOf(token, player));
  }

  /**
   * The tokens that the server has yet to be asked about, for this player.
   *
   * @param {Player} player
   */
  dueFor({ id }) {
    return this.#guests
      .filter(({ token, heir }) => heir !== id && !this.#asked.has(`${id} ${token}`))
      .map(({ token }) => token);
  }

  /**
   * @param {string} token
   * @param {Player} player
   */
  noteAsked(token, { id }) {
    this.#asked.add(`${id} ${token}`);
  }

  /** Makes the tokens due again. */
  markStale() {
    this.#asked.clear();
  }

  /**
   * @param {string} token
   * @param {Player} heir
   */
  noteJoined(token, { id }) {
    return this.#change((guests) =>
      guests.map((guest) => (guest.token === token ? { ...guest, heir: id } : guest)),
    );
  }

  /** @param {boolean} isLeaving Whether the next change of login is a logout or a deletion. */
  setLeaving(isLeaving) {
    return this.#store.set(LEAVING, isLeaving ? "1" : "");
  }

  /**
   * Keeps the stored guest's token, before `write` replaces the login. No guest is kept once the
   * player has left, nor for a second account: the next player may be somebody else.
   *
   * @param {{ token: string, player: Player | null }} next
   * @param {() => Promise<void>} write
   */
  async replaceLogin({ token, player }, write) {
    // Read first, since a tab that is leaving clears it after the login.
    const isLeaving = await this.#store.get(LEAVING);
    const last = { token: await this.#store.get("token"), player: await storedPlayer(this.#store) };
    if (token && token === last.token) return write();
    this.markStale();
    await this.#change((guests) => {
      if (isLeaving) return [];
      const others = guests.filter((guest) => guest.token !== token);
      // The player is missing while another tab is replacing this login, and has listed its token.
      if (!last.player?.guest || !isTokenOf(last.token, last.player))
        return keptFor(player, others);
      const ageMs = this.#http.serverNow - Date.parse(last.player.created_at) || 0;
      // A server that keeps losing its data makes many brief guests, who must not displace the rest.
      const earlier = others.filter((guest) => guest.token !== last.token);
      const longest = earlier.sort(byAge).slice(0, MOST_GUESTS - 1);
      return keptFor(player, [...longest, { token: last.token, heir: player?.id ?? "", ageMs }]);
    });
    await write();
    if (isLeaving) await this.setLeaving(false);
  }

  /** @param {(guests: FormerGuest[]) => FormerGuest[]} change */
  async #change(change) {
    await this.#store.update(NAME, (text) => {
      this.#guests = change([parsed(text)].flat().filter((guest) => isToken(guest?.token)));
      return this.#guests.length ? JSON.stringify(this.#guests) : "";
    });
  }
}

/**
 * @param {FormerGuest} a
 * @param {FormerGuest} b
 */
function byAge(a, b) {
  return b.ageMs - a.ageMs;
}

/**
 * Gives the guests to an account that logs in, and drops those of any other account.
 *
 * @param {Player | null} player
 * @param {FormerGuest[]} guests
 */
function keptFor(player, guests) {
  // A restore that has ended the login may also have undone a guest's joining.
  if (!player) return guests.map((guest) => ({ ...guest, heir: "" }));
  if (player.guest) return guests;
  const account = [player.id, nameOf(player)];
  return guests
    .filter((guest) => guest.account?.some((each) => account.includes(each)) ?? true)
    .map((guest) => ({ ...guest, account }));
}
