// Keeps the game in step with the player's other devices. The library does so when the page is
// shown again, but a window can stay in sight while its player is at another screen.

import { client, isOffline } from "./session.js";

// After so long with no sign of play here, the game may have been played on elsewhere.
const AWAY_MS = 3000;
const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown"];

let knownAt = performance.now();

export function followOtherDevices() {
  client.on("change", () => (knownAt = performance.now()));
  addEventListener("focus", catchUp);
  addEventListener("blur", () => client.sync.unsent && client.flush().catch(() => {}));
  for (const sign of SIGNS_OF_LIFE)
    addEventListener(sign, () => isBack() && catchUp(), { capture: true, passive: true });
  // A player who is thinking, pointer in hand, has not been away.
  for (const sign of SIGNS_OF_LIFE) addEventListener(sign, () => (knownAt = performance.now()));
}

/** Unsent moves show that the player was here moments ago. */
const isBack = () => performance.now() - knownAt > AWAY_MS && !client.sync.unsent;

function catchUp() {
  // The player did not ask for this, so its failure is not theirs to hear of.
  if (client.game && !isOffline()) client.refresh().catch(() => {});
}
