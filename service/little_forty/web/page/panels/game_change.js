// Puts another game on the table from a dialog. Closing the dialog first calls that off.

import { client } from "../session.js";
import { closeDialogAfter } from "./dialogs.js";

/**
 * @param {HTMLElement} pressed
 * @param {() => Promise<unknown>} open A deal or a resume.
 */
export const changeGameAndClose = (pressed, open) =>
  closeDialogAfter(pressed, (closed) => changeGame(open, closed));

/**
 * Resolves with whether the change was made.
 * @param {() => Promise<unknown>} open A deal or a resume.
 * @param {AbortSignal} closed
 */
export async function changeGame(open, closed) {
  if (closed.aborted) return false;
  // It waits a moment, since the dialog may be closing because the game has gone.
  const callOff = () => queueMicrotask(keepGame);
  closed.addEventListener("abort", callOff);
  try {
    await open();
  } catch (error) {
    if (!closed.aborted) throw error;
  } finally {
    closed.removeEventListener("abort", callOff);
  }
  return !closed.aborted;
}

/** Of two calls that put a game in play, the later wins. */
function keepGame() {
  if (client.game) client.resume(client.game.id);
}
