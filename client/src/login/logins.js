// Logging in and out. Each of these ends the token that it is sent with, so one that gets no answer
// is kept, and the session repeats it if that token turns out to have ended.

/** @import { Login, Player } from "../api.js" */
/** @import { Http } from "../net/http.js" */
/** @import { FormerGuests } from "./former_guests.js" */
/** @import { PendingLogin } from "./pending_login.js" */
/** @import { Session } from "./session.js" */
import { Problem, hasCode, invalidToken, isRefusal, nullIf, problem } from "../problem.js";

const NAME_IN_USE = ["username_taken", "already_registered"];

export class Logins {
  #session;
  #http;
  #pendingLogin;
  #formerGuests;
  /** Whether the player was deleted by a repeat that the app has not been told of. */
  #isDeletionUntold = false;

  /**
   * @param {Session} session
   * @param {Http} http
   * @param {PendingLogin} pendingLogin
   * @param {FormerGuests} formerGuests
   */
  constructor(session, http, pendingLogin, formerGuests) {
    this.#session = session;
    this.#http = http;
    this.#pendingLogin = pendingLogin;
    this.#formerGuests = formerGuests;
  }

  /** @param {object} credentials */
  logIn(credentials) {
    return this.#logInWith(() => this.#post("tokens", credentials, "login"));
  }

  /** @param {object} credentials */
  register(credentials) {
    return this.#logInWith(async (isRepeat) => {
      try {
        return await this.#post("players", credentials, "register");
      } catch (error) {
        if (!(isRepeat && error instanceof Problem && NAME_IN_USE.includes(error.code)))
          throw error;
        // The account may be the one that the unanswered call made.
        const logIn = this.#post("tokens", credentials, "register");
        return (await logIn.catch(nullIf("invalid_credentials"))) ?? Promise.reject(error);
      }
    });
  }

  /** @param {(guestToken: string | undefined) => string | Promise<string>} getToken */
  useToken(getToken) {
    const session = this.#session;
    return this.#logInWith(async () => {
      const token = await getToken(session.player?.guest ? session.token : undefined);
      return session.useToken(token.trim(), "login");
    });
  }

  /** If the login had already ended, there is nothing to do. */
  logOut() {
    return this.#run(async () => {
      await this.#end("tokens/current").catch(nullIf("invalid_token"));
      await this.#forget("logout");
    });
  }

  /** If the login had already ended, the deletion has failed. */
  async delete() {
    const session = this.#session;
    const isDone = this.#isDeletionUntold && !session.player;
    try {
      if (isDone) return;
      await this.#run(async () => {
        await this.#end("me");
        this.#isDeletionUntold = true;
        await this.#forget("delete");
      });
    } catch (error) {
      const { token } = session;
      if (hasCode(error, "invalid_token"))
        await session.mutex.run(() => session.replaceToken(token, error));
      throw error;
    } finally {
      this.#isDeletionUntold = false;
    }
  }

  /**
   * The guest's token goes along, which is what brings the guest's games.
   *
   * @param {string} path
   * @param {object} body
   * @param {"login" | "register"} cause
   */
  async #post(path, body, cause) {
    const request = { method: "POST", path, body, isAwaited: true };
    const signed = this.#http.send({ ...request, token: this.#session.token });
    /** @type {Login} */
    const { token, player } =
      (await signed.catch(nullIf("invalid_token"))) ?? (await this.#http.send(request));
    await this.#session.save(token, player, cause);
    return player;
  }

  /** @param {string} path */
  async #end(path) {
    const { token } = this.#session;
    await this.#formerGuests.setLeaving(true);
    if (!token) throw invalidToken("This login has ended.");
    try {
      await this.#http.send({ method: "DELETE", path, token, isAwaited: true });
    } catch (error) {
      const staysIn = isRefusal(error) && error.code !== "invalid_token";
      if (staysIn) await this.#formerGuests.setLeaving(false);
      throw error;
    }
  }

  /** @param {"logout" | "delete"} cause */
  async #forget(cause) {
    await this.#pendingLogin.clear();
    await this.#http.keys.forget();
    await this.#session.save("", null, cause);
  }

  /** @param {(isRepeat: boolean) => Promise<Player>} logIn */
  #logInWith(logIn) {
    return this.#run(
      () => this.#pendingLogin.during(logIn),
      () => logIn(true),
    );
  }

  /**
   * Offline, the caller is refused soon. A task that has begun goes on, since its answer may hold
   * the only token that is still good.
   *
   * @template T
   * @param {() => Promise<T>} task
   * @param {() => Promise<T>} [repeat]
   */
  #run(task, repeat = task) {
    let isRefused = false;
    const done = this.#session.mutex.run(async () => {
      if (isRefused) throw problem("unreachable");
      try {
        return await task();
      } catch (error) {
        if (error instanceof Problem && !isRefusal(error)) this.#session.unanswered = repeat;
        throw error;
      }
    });
    return this.#http.unlessOffline(done).finally(() => (isRefused = true));
  }
}
