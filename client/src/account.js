/** @import { Calendar, Game, GameList, Player, PlayerExport, PlayerSettings, Stats } from "./api.js" */
import { coreOf, getAfterMoves } from "./facade.js";
import { invalidField, isOutage, nullIf } from "./problem.js";
import { Prediction } from "./sync/prediction.js";

const MOST_PAGES = 20;

/** The player: logging in and out, settings, games and statistics. */
export class Account {
  /**
   * The guest becomes the account, and keeps their games.
   *
   * @param {{ username: string, password: string }} credentials
   * @returns {Promise<Player>}
   */
  async register(credentials) {
    // With neither, the server would make a new guest, in place of this one.
    if (!credentials?.username?.trim()) throw invalidField("username", "Choose a username.");
    return logInWith(this, (logins) => logins.register(credentials));
  }

  /**
   * A guest's games join the account's.
   *
   * @param {{ username: string, password: string }
   *   | { id_token: string, username?: string, nonce?: string }} credentials
   * @returns {Promise<Player>}
   */
  logIn(credentials) {
    return logInWith(this, (logins) => logins.logIn(credentials));
  }

  /**
   * Logs in with a token from the app's own backend. A guest's games join that player's. A function
   * is given the guest's token, if there is a guest.
   *
   * @param {string | ((guestToken: string | undefined) => string | Promise<string>)} token
   * @returns {Promise<Player>}
   */
  useToken(token) {
    const getToken = typeof token === "function" ? token : () => token;
    return logInWith(this, (logins) => logins.useToken(getToken));
  }

  /**
   * Sends what is unsent, ends the login, and removes the player's games from this device. A
   * suspended player's unsent moves stay, for their next login.
   */
  async logOut() {
    const core = coreOf(this);
    await core.start();
    core.checkForRestore();
    await core.flush().catch(nullIf("player_suspended"));
    await core.logins.logOut();
    await core.handedOver;
  }

  /** Deletes the player and all that is theirs. Rejects if the login had already ended. */
  async delete() {
    const core = coreOf(this);
    await core.start();
    await core.logins.delete();
    await core.handedOver;
  }

  /**
   * @param {string} username
   * @returns {Promise<Player>}
   */
  rename(username) {
    return update(this, "me", { username });
  }

  /**
   * The settings that new games start from.
   *
   * @param {Partial<PlayerSettings>} changes
   * @returns {Promise<Player>}
   */
  saveSettings(changes) {
    return update(this, "me/settings", changes);
  }

  /**
   * Ends every other login.
   *
   * @param {{ current_password: string, new_password: string }} passwords
   */
  async changePassword(passwords) {
    await coreOf(this).send({ method: "PUT", path: "me/password", body: passwords });
  }

  /**
   * With no network, these are the last that were fetched, with this device's results since.
   *
   * @returns {Promise<Stats>}
   */
  async stats() {
    const core = coreOf(this);
    await core.start();
    const stored = await storedStats(core);
    try {
      // With an answer at hand, it is not worth waiting long for the server's.
      const retryForMs = stored ? core.briefRetryMs : undefined;
      await core.sender.flush(undefined, retryForMs);
      const { player } = core.session;
      const stats = await core.session.send({ method: "GET", path: "me/stats" }, { retryForMs });
      // The player may have logged in or out meanwhile.
      if (player && player.id === core.session.player?.id) await core.stats.save(player, stats);
      return stats;
    } catch (error) {
      return (isOutage(error) && (await storedStats(core))) || Promise.reject(error);
    }
  }

  /**
   * A page of games, newest first.
   *
   * @param {{ finished?: boolean, limit?: number, cursor?: string | null }} [query]
   * @returns {Promise<GameList>}
   */
  games(query = {}) {
    return getAfterMoves(this, "me/games", query);
  }

  /**
   * The games that are begun and not over, last played first, from the newest 2,000.
   *
   * @returns {Promise<Game[]>}
   */
  async unfinishedGames() {
    /** @type {Game[]} */
    const games = [];
    /** @type {string | null} */
    let cursor = null;
    for (let pages = 0; pages < MOST_PAGES && (cursor || !pages); pages++) {
      const page = await this.games({ finished: false, limit: 100, cursor });
      games.push(...page.games.filter(({ begun }) => begun));
      cursor = page.next;
    }
    return games.sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));
  }

  /**
   * How each day's deal went.
   *
   * @param {{ from?: string, to?: string, rules?: string }} [query]
   * @returns {Promise<Calendar>}
   */
  calendar(query = {}) {
    return getAfterMoves(this, "me/calendar", query);
  }

  /**
   * A page of all that the service stores about the player.
   *
   * @param {{ cursor?: string | null }} [query]
   * @returns {Promise<PlayerExport>}
   */
  export(query = {}) {
    return getAfterMoves(this, "me/export", query);
  }
}

/** @param {import("./core.js").Core} core */
async function storedStats({ options, session, sender, stats }) {
  // The app's player has yet to be found, and may have played elsewhere.
  if (!session.player && options.token) return null;
  const unsent = sender.unsent.map((record) => new Prediction(record));
  return stats.read(
    session.player,
    unsent.map(({ record, game }) => [record.game, game]),
  );
}

/**
 * @param {Account} account
 * @param {(logins: import("./login/logins.js").Logins) => Promise<Player>} logIn
 */
async function logInWith(account, logIn) {
  const core = coreOf(account);
  await core.flush().catch(nullIf("player_suspended"));
  const player = await logIn(core.logins);
  await core.handedOver;
  const { current, table } = core;
  // The login stands even if the network fails now.
  await Promise.all([current.game ?? table.showStored(false), core.flush()]).catch(() => {});
  return player;
}

/**
 * @param {Account} account
 * @param {string} path
 * @param {object} body
 */
async function update(account, path, body) {
  const core = coreOf(account);
  await core.start();
  return core.session.updatePlayer({ method: "PATCH", path, body });
}
