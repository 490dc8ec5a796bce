// Asks the server about this device's former guests, and brings back any whom it knows again.

/** @import { Player } from "../api.js" */
/** @import { Http } from "../net/http.js" */
/** @import { FormerGuests } from "./former_guests.js" */
/** @import { Session } from "./session.js" */
import { Problem, isRefusal } from "../problem.js";

export class GuestRecovery {
  #parts;

  /**
   * @param {{ http: Http, session: Session, formerGuests: FormerGuests,
   *   appToken: () => Promise<string>, onJoined(guest: Player, player: Player): unknown }} parts
   */
  constructor(parts) {
    this.#parts = parts;
  }

  get isDue() {
    return this.#due.length > 0;
  }

  /** Tries each request once. Rejects if it must be called again. */
  async run() {
    const { formerGuests, session } = this.#parts;
    while (session.player && this.isDue) {
      const [token, player] = [this.#due[0], session.player];
      await this.#ask(token, player).catch((error) => {
        // A guest whom the server cannot handle must not hold up the player's moves.
        if (!isRefusal(error) && !(error instanceof Problem && error.status === 500)) throw error;
      });
      formerGuests.noteAsked(token, player);
      await session.identify(0);
    }
  }

  get #due() {
    const { formerGuests, session } = this.#parts;
    return session.player ? formerGuests.dueFor(session.player) : [];
  }

  /**
   * @param {string} token
   * @param {Player} player
   */
  async #ask(token, player) {
    const { http, session, formerGuests, appToken, onJoined } = this.#parts;
    /** @type {Player} */
    const guest = await http.tryOnce({ method: "GET", path: "me", token });
    // A guest whose token the app gives must keep it, so only the library's own makes way.
    const makesWay = player.guest && (await appToken().catch(() => null)) === "";
    await session.reload();
    await session.mutex.run(async () => {
      // The player may have logged in or out meanwhile, in any tab.
      if (session.player?.id !== player.id || !this.#due.includes(token)) return;
      // The former guest goes on, so tabs that have each made a new one end up with the same.
      if (makesWay && session.player.guest) return session.playAs(token, guest, "guest");
      const request = { method: "POST", path: "me/guests", body: { guest_token: token } };
      await http.send({ ...request, token: session.token }, 0);
      await formerGuests.noteJoined(token, player);
      await onJoined(guest, player);
    });
  }
}
