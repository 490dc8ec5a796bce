// Who is playing: the token and the player, kept in step with storage and the server.

/** @import { Login, Player } from "../api.js" */
/** @import { Http, Request } from "../net/http.js" */
/** @import { Store } from "../store.js" */
/** @import { Options, PlayerChange } from "../types.js" */
/** @import { FormerGuests } from "./former_guests.js" */
/** @import { PendingLogin } from "./pending_login.js" */
import { Emitter } from "../emitter.js";
import { Problem, hasCode, invalidToken, isRefusal, nullIf } from "../problem.js";
import { Mutex } from "../timing.js";
import { isToken, isTokenOf, readLogin, storedPlayer, writeLogin } from "./stored.js";

/** @extends {Emitter<{ player: PlayerChange, suspension: undefined }>} */
export class Session extends Emitter {
  /** @type {Player | null} */
  player = null;
  token = "";
  /** @type {Problem | null} The last refusal of a suspended player, until a request succeeds. */
  suspension = null;
  /** @type {(() => Promise<unknown>) | null} Repeats a login or a logout that got no answer. */
  unanswered = null;
  // A login ends the guest's token, so a refusal of that token must wait for the login's answer.
  mutex = new Mutex();
  /** @type {Player | null} The stored account, if `start` found that the app's token is another's. */
  replacedAtStart = null;
  /** The id of the last guest that this client made, who can have played nowhere else. */
  newGuestId = "";
  #parts;
  /**
   * Set until a login that is not in storage has been found. With a null token the app is asked.
   *
   * @type {{ token: string | null } | null}
   */
  #toIdentify = null;
  /** The token of a guest whose games have yet to join the player's. */
  #joiningGuest = "";
  /** One that the server would not join. It is tried again at the next start. */
  #refusedGuest = "";
  /** Whether this login was made while the stored one could not be read. */
  #isTemporary = false;

  /**
   * @param {{ http: Http, store: Store, pendingLogin: PendingLogin, formerGuests: FormerGuests,
   *   appToken: () => Promise<string>, guestSettings: Options["guestSettings"] }} parts
   */
  constructor(parts) {
    super();
    this.#parts = parts;
  }

  /** Empty for a guest, whose games go to whoever the guest turns out to be. */
  get accountId() {
    return this.player?.guest === false ? this.player.id : "";
  }

  /** Whether `identify` has work left from an earlier call, or from `start`. */
  get isPending() {
    return Boolean(this.#toIdentify || (this.player && this.#joiningGuest !== this.#refusedGuest));
  }

  /** Loads the stored login, with no network. Resolves with whether that settles who plays. */
  start() {
    return this.mutex.run(async () => {
      if (this.player) await this.#reload();
      const stored = await this.#stored();
      // An app that cannot reach its own backend can still play as the last player.
      const token = await this.#parts.appToken().catch(() => stored.token || null);
      const fits = Boolean(stored.player) && (!token || isTokenOf(token, stored.player));
      if (fits && token && token !== stored.token) await this.save(token, stored.player, "start");
      // A guest plays on until the app's player can take over.
      else if (fits || stored.player?.guest) this.#setLogin(stored.token, stored.player, "start");
      else this.replacedAtStart = stored.player;
      // The stored login may yet be read, so no guest is made until a request needs one.
      const canWait = !token && this.#parts.store.isLoginUnread;
      this.#toIdentify = fits || canWait ? null : { token };
      return fits;
    });
  }

  /**
   * Sees that there is a player, the app's or else a guest, who has any former guest's games.
   *
   * @param {number} [retryForMs]
   */
  async identify(retryForMs) {
    if (this.player && !this.isPending) return;
    const found = this.mutex.run(async () => {
      if (this.#toIdentify || !this.player) await this.#findPlayer(retryForMs);
      await this.#joinGuest(retryForMs);
    });
    // An earlier try may hold the mutex, waiting for an answer that never comes.
    await (retryForMs === 0 ? found : this.#parts.http.unlessOffline(found));
  }

  /** Loads what another tab has stored, or what could not be read before. */
  reload() {
    return this.mutex.run(() => this.#reload());
  }

  /**
   * Sends a request as the player, who is a new guest if there was none.
   *
   * @param {Request} request
   * @param {{ once?: boolean, retryForMs?: number }} [options] `once` leaves the retries and the
   *   key to the caller, and makes no guest.
   * @returns {Promise<any>}
   */
  async send(request, { once = false, retryForMs = once ? 0 : undefined } = {}) {
    const { http } = this.#parts;
    for (let isFirst = true; ; isFirst = false) {
      if (this.isPending || (!this.player && !once)) await this.identify(retryForMs);
      const signed = { ...request, token: this.token };
      try {
        const answer = await (once ? http.tryOnce(signed) : http.send(signed, retryForMs));
        this.#noteSuspension(signed.token, null);
        return answer;
      } catch (error) {
        if (hasCode(error, "player_suspended")) this.#noteSuspension(signed.token, error);
        if (!hasCode(error, "invalid_token")) throw error;
        await this.mutex.run(() => this.replaceToken(signed.token, error));
        if (!isFirst || !this.player) throw error;
      }
    }
  }

  /**
   * Sends a request whose answer is the player.
   *
   * @param {Request} request
   * @param {{ once?: boolean }} [options]
   * @returns {Promise<Player>}
   */
  async updatePlayer(request, options) {
    const player = await this.send(request, options);
    await this.mutex.run(async () => {
      await this.#reload();
      // An answer about the guest is out of date if they have registered meanwhile.
      const isCurrent = this.player?.id === player.id && (this.player?.guest || !player.guest);
      if (isCurrent) await this.save(this.token, player, "update");
    });
    return player;
  }

  // The methods from here on are called with the mutex held.

  /**
   * Asks whose the token is, and plays on as them.
   *
   * @param {string} token
   * @param {"start" | "login"} cause
   * @param {number} [retryForMs]
   * @returns {Promise<Player>}
   */
  async useToken(token, cause, retryForMs) {
    if (!isToken(token)) throw invalidToken("That is not a token.");
    const player = await this.#parts.http.send({ method: "GET", path: "me", token }, retryForMs);
    await this.playAs(token, player, cause);
    return player;
  }

  /**
   * The games of a guest who was playing follow before the next request.
   *
   * @param {string} token
   * @param {Player} player
   * @param {PlayerChange["cause"]} cause
   */
  async playAs(token, player, cause) {
    if (this.player?.guest && this.player.id !== player.id) this.#joiningGuest = this.token;
    await this.save(token, player, cause);
  }

  /**
   * Finds a successor to a token that the server refused, or ends the login.
   *
   * @param {string} refused
   * @param {Problem} refusal
   */
  async replaceToken(refused, refusal) {
    if (this.player?.guest) await this.#parts.pendingLogin.waitUntilDone();
    await this.#reload();
    if (refused && this.token === refused) await this.#repeatUnanswered();
    if (!refused || this.token !== refused) return;
    const stored = await this.#stored();
    // Another tab may have stored its new token, and not yet its player.
    const isStale = stored.token === refused;
    const token = isStale ? await this.#parts.appToken().catch(() => "") : stored.token;
    const isNew = token && token !== refused;
    const player = isNew && (await this.useToken(token, "login").catch(nullIf("invalid_token")));
    if (!player) await this.save("", null, "ended", refusal);
  }

  /**
   * @param {string} token
   * @param {Player | null} player
   * @param {PlayerChange["cause"]} cause
   * @param {Problem} [problem]
   */
  async save(token, player, cause, problem) {
    const { store, formerGuests } = this.#parts;
    if (cause === "logout" || cause === "delete") this.#joiningGuest = "";
    if (cause !== "update") this.#toIdentify = null;
    const login = { token, player, guest: this.#joiningGuest };
    await formerGuests.replaceLogin(login, () => writeLogin(store, login));
    this.#isTemporary = store.isLoginUnread;
    this.#setLogin(token, player, cause, problem);
  }

  /** @param {number} [retryForMs] */
  async #findPlayer(retryForMs) {
    const appToken = this.#toIdentify?.token ?? (await this.#parts.appToken());
    if (appToken) return this.useToken(appToken, "start", retryForMs);
    const { token } = await this.#stored();
    if (token && (await this.useToken(token, "start", retryForMs).catch(nullIf("invalid_token"))))
      return;

    const guest = (await this.#formerGuest()) ?? (await this.#newGuest(retryForMs));
    // Another tab may have made a guest or logged in meanwhile, and tabs share one player.
    const latest = await this.#stored();
    if (latest.player && latest.token !== token)
      this.#setLogin(latest.token, latest.player, "start");
    else await this.save(guest.token, guest.player, "guest");
    this.#toIdentify = null;
  }

  /** One whom the server knows again. Any that it fails to answer for is asked about later. */
  async #formerGuest() {
    const { http, formerGuests } = this.#parts;
    for (const token of formerGuests.tokens) {
      const player = await http.tryOnce({ method: "GET", path: "me", token }).catch(() => null);
      // Another tab may have logged out meanwhile.
      await formerGuests.load();
      if (player && formerGuests.has(player)) return { token, player };
    }
    return null;
  }

  /**
   * @param {number} [retryForMs]
   * @returns {Promise<Login>}
   */
  async #newGuest(retryForMs) {
    const { http, guestSettings: body } = this.#parts;
    const login = await http.send({ method: "POST", path: "players", body: {} }, retryForMs);
    this.newGuestId = login.player.id;
    if (!body) return login;
    const { token } = login;
    const request = { method: "PATCH", path: "me/settings", body, token };
    return { token, player: await http.send(request, retryForMs) };
  }

  /** @param {number} [retryForMs] */
  async #joinGuest(retryForMs) {
    const [{ http, store }, guest] = [this.#parts, this.#joiningGuest];
    if (!this.isPending) return;
    try {
      const request = { method: "POST", path: "me/guests", body: { guest_token: guest } };
      if (guest) await http.send({ ...request, token: this.token }, retryForMs);
      this.#joiningGuest = this.#refusedGuest = await store.set("guest", "");
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#refusedGuest = guest;
    }
  }

  /** The token may have been ended by this client's own request. Its answer then tells what next. */
  async #repeatUnanswered() {
    try {
      await this.unanswered?.();
    } catch (error) {
      if (error instanceof Problem && !isRefusal(error)) throw error;
    }
    this.unanswered = null;
  }

  async #reload() {
    const { token, player } = await this.#stored();
    const own = this.player;
    if (this.#isTemporary && own && token && token !== this.token) {
      if (!player) return;
      // There are two logins now. The stored one goes on, unless this one is an account.
      if (own.guest || player.guest) this.#joiningGuest = own.guest ? this.token : token;
      if (own.guest) await this.save(token, player, "login");
      else await this.save(this.token, own, "login");
    } else if (player || !token) this.#setLogin(token, player, "elsewhere");
    // Two tabs have stored their logins at once. The token's player goes on.
    else if (await storedPlayer(this.#parts.store)) this.#toIdentify ??= { token: null };
    this.#isTemporary &&= this.#parts.store.isLoginUnread;
  }

  async #stored() {
    const login = await readLogin(this.#parts.store);
    this.#joiningGuest = login.guest;
    await this.#parts.formerGuests.load();
    return login;
  }

  /**
   * @param {string} token The one that the answer was for.
   * @param {Problem | null} refusal
   */
  #noteSuspension(token, refusal) {
    if (token !== this.token || refusal === this.suspension) return;
    this.suspension = refusal;
    this.emit("suspension", undefined);
  }

  /**
   * @param {string} token
   * @param {Player | null} player
   * @param {PlayerChange["cause"]} cause
   * @param {Problem} [problem]
   */
  #setLogin(token, player, cause, problem) {
    const previous = this.player;
    if (token !== this.token) this.unanswered = null;
    this.token = token;
    if (JSON.stringify(player) === JSON.stringify(previous)) return;
    this.player = player;
    if (player?.id !== previous?.id) this.suspension = null;
    this.emit("player", { player, previous, cause, ...(problem && { problem }) });
  }
}
