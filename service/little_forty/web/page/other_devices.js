// Keeps the game in step with the player's other devices. The library does so when the page is
// hidden or shown, but a window can stay in sight while its player is at another screen.

import { checkStreak } from "./panels/streak.js";
import { client, game, hasAccount, isOffline } from "./session.js";

// After so long with no sign of the player here, they may have been at another device.
const AWAY_MS = 3000;
// A longer pause than most moves take.
const REST_MS = 15_000;
const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown"];

let seenAt = performance.now();
let timer = 0;

export function followOtherDevices() {
  addEventListener("focus", catchUp);
  addEventListener("blur", sendMoves);
  for (const sign of SIGNS_OF_LIFE)
    addEventListener(sign, notePlayer, { capture: true, passive: true });
  client.on("change", ({ cause, previous }) => {
    seenAt = performance.now();
    // Only an account has other devices, which must find the moves when the player gets there.
    if (cause !== "play" || !hasAccount()) return;
    clearTimeout(timer);
    // The first move goes at once, since the streak now rests on this game.
    timer = setTimeout(sendMoves, previous?.begun ? REST_MS : 0);
  });
}

function notePlayer() {
  // Unsent moves show that the game was last played here.
  if (performance.now() - seenAt > AWAY_MS && !client.sync.unsent && hasAccount()) catchUp();
  seenAt = performance.now();
}

// The player asked for neither of these, so a failure is not theirs to hear of.

function catchUp() {
  if (!client.game || isOffline()) return;
  client.refresh().catch(() => {});
  if (hasAccount() && !game.begun) checkStreak();
}

function sendMoves() {
  if (client.sync.unsent && !isOffline()) client.flush().catch(() => {});
}
