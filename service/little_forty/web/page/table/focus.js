// Where the keyboard's focus is. The table is one tab stop, and a cursor moves within it.

import { closest } from "../dom.js";
import { openedDialog } from "../panels/dialogs.js";
import { placeElement, table, topOf } from "./view.js";

/** The place that holds the tab stop. */
export let cursor = "stock";
// Someone who plays by pointer should not see a focus ring for pressing a shortcut.
const STEERING_KEYS = /^(Tab|Enter|Escape|Arrow.*| )$/;
let isSteering = false;
/** @type {Element | null} */
let lastFocused = null;

/**
 * A control that is removed, hidden or disabled takes the focus with it, and the keys go nowhere.
 * Whenever that happens, the open dialog or else the table gets the focus.
 */
export function keepFocus() {
  addEventListener("pointerdown", () => (isSteering = false));
  addEventListener("keydown", ({ key }) => (isSteering ||= STEERING_KEYS.test(key)), true);
  addEventListener("focusin", ({ target }) => {
    lastFocused = closest(target, "*");
    // The table as a whole has no ring to show.
    if (target === table && isSteering) focusTable();
  });
  new MutationObserver(() => {
    if (!isFocusLost()) return;
    const dialog = openedDialog();
    if (dialog) dialog.querySelector("button")?.focus({ preventScroll: true });
    else focusTable();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** A dialog gives the focus back to its button, but a new game is there to be played. */
export function focusTableAfterDialog() {
  const leaveButton = () => closest(document.activeElement, ".bar") && focusTable();
  openedDialog()?.addEventListener("close", leaveButton, { once: true });
}

/** After a move, the tab stop goes to the card that is now on top of its place. */
export function restoreCursor() {
  if (placeElement(cursor).hidden) cursor = "stock";
  const isOnControl = closest(document.activeElement, "button, input, dialog");
  setTabStop(topOf(cursor), isSteering && !isOnControl && !openedDialog());
}

/**
 * @param {string} place
 * @param {HTMLElement} spot
 */
export function moveCursor(place, spot = topOf(place)) {
  if (placeElement(place).hidden) return;
  cursor = place;
  isSteering = true;
  setTabStop(spot, true);
}

function focusTable() {
  if (!isSteering) table.focus({ preventScroll: true });
  else moveCursor(placeElement(cursor).hidden ? "stock" : cursor);
}

function isFocusLost() {
  const { activeElement, body } = document;
  if (!lastFocused || (activeElement !== body && activeElement !== lastFocused)) return false;
  // Looking for a box makes the browser lay the page out, so that comes last.
  return lastFocused.matches(":disabled") || !lastFocused.getClientRects().length;
}

/**
 * @param {HTMLElement} spot
 * @param {boolean} takesFocus
 */
function setTabStop(spot, takesFocus) {
  const earlier = table.querySelector("[tabindex]");
  if (earlier !== spot) spot.tabIndex = 0;
  if (takesFocus) spot.focus({ preventScroll: true });
  if (earlier !== spot) earlier?.removeAttribute("tabindex");
}
