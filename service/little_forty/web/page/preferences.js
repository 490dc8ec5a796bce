// The settings that new games start from. A change holds at once, and is sent to the service when
// that can be reached, so it never fails.

/** @import { PlayerSettings } from "little-forty" */

import { loadJson, saveJson } from "./saved.js";
import { client, isOffline } from "./session.js";

/** @type {PlayerSettings} */
const DEFAULTS = { rules: "same_suit", autoplay: true, auto_complete: true, winnable: true };

let isSending = false;

/** @returns {Partial<PlayerSettings>} */
const unsent = () => loadJson("settings", {});

/** @returns {PlayerSettings} */
export const preferences = () => ({ ...DEFAULTS, ...client.player?.settings, ...unsent() });

export function aids() {
  const { autoplay, auto_complete } = preferences();
  return { autoplay, auto_complete };
}

/** @param {Partial<PlayerSettings>} changes */
export function prefer(changes) {
  saveJson("settings", { ...unsent(), ...changes });
  send();
}

export function keepSendingPreferences() {
  client.on("sync", send);
  client.on("player", ({ cause }) =>
    cause === "logout" || cause === "delete" ? saveJson("settings", {}) : send(),
  );
}

async function send() {
  const changes = unsent();
  if (isSending || isOffline() || !client.player || !Object.keys(changes).length) return;
  isSending = true;
  const saved = await client.account.saveSettings(changes).catch(() => null);
  isSending = false;
  if (!saved) return;
  const isNewer = (/** @type {[string, unknown]} */ [name, value]) =>
    Reflect.get(changes, name) !== value;
  saveJson("settings", Object.fromEntries(Object.entries(unsent()).filter(isNewer)));
  await send();
}
