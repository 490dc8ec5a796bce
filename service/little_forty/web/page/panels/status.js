// The status line: the deal, the progress, the clock, and whether the game is saved.

import { find } from "../dom.js";
import { client, game } from "../session.js";
import { capitalized, counted, duration } from "../words.js";
import { dealFacts } from "./facts.js";
import { beginWait } from "./messages.js";
import { narrate } from "./narration.js";

const CARD_COUNT = 104;
const TICK_MS = 250;
const WAITING = "Waiting for the connection, which this game needs. Your move is kept.";

/** @type {(() => void) | undefined} */
let endWait;

export function setUpStatus() {
  client.on("change", (change) => change.game && showProgress());
  client.on("sync", showSync);
  showSync();
  setInterval(showClock, TICK_MS);
}

function showProgress() {
  const toGo = CARD_COUNT - game.foundations.flat().length;
  find("#move-count").textContent = counted(game.move_count, "move");
  find("#to-go").textContent = `${toGo} to go`;
  showClock();
}

function showClock() {
  if (!client.game) return;
  // The facts change with time too: a game stops being ranked at its close.
  const texts = { "#clock": duration(client.elapsedMs()), "#deal-facts": dealFacts(game) };
  for (const [selector, text] of Object.entries(texts))
    if (find(selector).textContent !== text) find(selector).textContent = text;
}

function showSync() {
  const { state, waiting, durable, suspended } = client.sync;
  const sign = find("#saving");
  const where = durable ? "on this device" : "only while this page is open";
  sign.title = state === "saved" ? "The service has every move." : `Your moves are kept ${where}.`;
  if (state === "offline" && sign.dataset.state !== state) narrate(`Offline. ${sign.title}`);
  sign.dataset.state = state;
  // Moves that the device has stored are safe until their time to be sent.
  const unsent = suspended ? "Unsent" : durable && !waiting ? "Saved" : "Saving";
  sign.textContent = state === "saving" ? unsent : capitalized(state);

  if (waiting && !suspended) {
    endWait ??= beginWait(WAITING, "warning");
  } else {
    endWait?.();
    endWait = undefined;
  }
}
