// Dialogs whose content comes from the service. They wait out an outage, and stay up to date.

import { find, findAll } from "../dom.js";
import { UNREACHABLE, inPlainWords, isOutage } from "../problems.js";
import { client, isOffline } from "../session.js";
import {
  dialogClosed,
  endRemark,
  forDialog,
  openDialog,
  openedDialog,
  sayInDialog,
} from "./dialogs.js";

const OFFLINE = `${UNREACHABLE} This loads as soon as it can.`;
const RETRY_MS = 2000;
const REFRESH_MS = 15_000;

/**
 * Opens at once, and shows its content when `fill` has brought that up to date.
 * @param {string} selector
 * @param {(closed: AbortSignal) => Promise<unknown>} fill
 * @returns {Promise<boolean>} Whether it is still open.
 */
export async function openLoadingDialog(selector, fill) {
  const dialog = find(selector);
  dialog.classList.add("loading");
  openDialog(selector);
  if (!(await keepTrying(fill))) return false;
  dialog.classList.remove("loading");
  const first = findAll("[autofocus]:enabled", dialog).find((each) => each.offsetParent);
  first?.focus({ preventScroll: true });
  return true;
}

/**
 * Reads something for the open dialog, again after each outage, until that dialog closes.
 * @param {(closed: AbortSignal) => Promise<unknown>} read
 * @param {string} [offline] What to say meanwhile.
 */
export function keepTrying(read, offline = OFFLINE) {
  const dialog = openedDialog();
  if (isOffline()) sayInDialog(offline);
  return forDialog(async (closed) => {
    while (dialog && !closed.aborted) {
      try {
        await read(closed);
        return closed.aborted || endRemark(dialog);
      } catch (error) {
        if (!isOutage(error)) throw error;
        if (!closed.aborted) sayInDialog(isOffline() ? offline : inPlainWords(error));
        do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        while (isOffline() && client.player && !closed.aborted);
      }
    }
  });
}

/**
 * Calls `refresh` now and then, and whenever the player comes back, until the open dialog closes.
 * @param {() => Promise<unknown>} refresh
 */
export function keepFresh(refresh) {
  const signal = dialogClosed();
  if (signal.aborted) return;
  // The player did not ask for this, so its failure is not theirs to hear of.
  const run = () => document.hidden || isOffline() || refresh().catch(() => {});
  const timer = setInterval(run, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", run, { signal });
  addEventListener("focus", run, { signal });
}
