// The login as it is stored.

/** @import { Player } from "../api.js" */
/** @import { Store } from "../store.js" */
import { isPlayer } from "../net/answers.js";
import { parsed } from "../store.js";

/**
 * `guest` is the token of a guest whose games have yet to join the player's.
 *
 * @typedef {{ token: string, player: Player | null, guest: string }} StoredLogin
 */

/**
 * `fetch` would throw on a header with anything else, which looks like an outage.
 *
 * @param {unknown} text
 */
export function isToken(text) {
  return typeof text === "string" && /^[\x21-\x7e]+$/.test(text);
}

/**
 * An account that a restored backup lacks is made again under this name, with another id.
 *
 * @param {Player} account
 */
export function nameOf({ issuer, external_id, username }) {
  return JSON.stringify(external_id ? [issuer, external_id] : username?.toLowerCase());
}

/**
 * A token starts with its player's id, so telling whose it is needs no network.
 *
 * @param {string} token
 * @param {Player | null} player
 */
export function isTokenOf(token, player) {
  return token.startsWith(`${player?.id}.`);
}

/**
 * @param {Store} store
 * @returns {Promise<Player | null>}
 */
export async function storedPlayer(store) {
  const player = parsed(await store.get("player"));
  return isPlayer(player) ? player : null;
}

/**
 * @param {Store} store
 * @returns {Promise<StoredLogin>}
 */
export async function readLogin(store) {
  await store.recover();
  const token = await store.get("token");
  const [player, guest] = [await storedPlayer(store), await store.get("guest")];
  return { token, player: isTokenOf(token, player) ? player : null, guest };
}

/**
 * @param {Store} store
 * @param {StoredLogin} login
 */
export async function writeLogin(store, { token, player, guest }) {
  // First, so that no crash loses the only way to the guest's games.
  await store.set("guest", guest);
  // Another tab would take the new token beside the last player for two logins that clashed.
  if (token !== (await store.get("token"))) await store.set("player", "");
  await store.set("token", token);
  await store.set("player", player ? JSON.stringify(player) : "");
}
