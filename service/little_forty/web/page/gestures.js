// One gesture does one thing. A double or triple click or tap, and Enter or Space pressed twice or
// held, must not act on what its first press has brought there: the next card, a dialog that has
// opened, or the table behind one that has closed.
//
// A control that is meant to be pressed again has `data-repeats`. It repeats for as long as its
// value stays the same.

import { closest } from "./dom.js";

const GAP_MS = 500;
// Presses that go on for longer are meant.
const LONGEST_MS = 1000;
const NEAR_PIXELS = 20;
const TEXT_FIELD = "input:not([type='checkbox'], [type='radio'])";

/**
 * @typedef {object} Press
 * @property {string} by A key, or a kind of pointer.
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {number} began When the first press of its gesture came.
 * @property {HTMLElement | null} control What it was on, if that repeats.
 * @property {string | undefined} value
 */

/** @type {Press | null} */
let last = null;
let repeatsControl = false;

/** Whether the pointer's last press is the rest of a gesture that has acted already. */
export let isSpentPress = false;

export function joinGestures() {
  const first = { capture: true };
  addEventListener("pointerdown", notePointer, first);
  addEventListener("pointerup", (event) => isNear(event) || (last = null), first);
  addEventListener("pointercancel", () => (last = null), first);
  addEventListener("mousedown", filterPress, first);
  // A click with no count comes from a key or a screen reader.
  addEventListener("click", (click) => click.detail && isSpentPress && swallow(click), first);
  addEventListener("keydown", filterKey, first);
}

/** @param {PointerEvent} event */
function notePointer(event) {
  if (!isNear(event)) last = null;
  isSpentPress = isSpent(event, event.pointerType, event.clientX, event.clientY);
}

/** @param {MouseEvent} press */
function filterPress(press) {
  // A mouse's owner may have set a longer time for a double click.
  isSpentPress ||= last?.by === "mouse" && [2, 3].includes(press.detail) && !repeatsControl;
  // It would move the focus.
  if (isSpentPress) press.preventDefault();
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
  const presses =
    event.key === "Enter" || (event.key === " " && !closest(event.target, TEXT_FIELD));
  if (!presses) last = null;
  else if (event.repeat || isSpent(event, event.key)) swallow(event);
}

/**
 * Notes a press, and tells whether it goes on a gesture.
 * @param {Event} event
 * @param {string} by
 */
function isSpent({ target, timeStamp: at }, by, x = 0, y = 0) {
  const control = closest(target, `[data-repeats], ${TEXT_FIELD}`);
  const value = control?.dataset.repeats;
  const goesOn = last?.by === by && at - last.at < GAP_MS && at - last.began < LONGEST_MS;
  repeatsControl = Boolean(control) && control === last?.control && value === last?.value;
  // A spent press leaves the gesture on the control that it began on.
  if (last && goesOn && !repeatsControl) last = { ...last, at };
  else last = { by, x, y, at, began: at, control, value };
  return goesOn && !repeatsControl;
}

/** @param {MouseEvent} event */
function isNear({ clientX, clientY }) {
  return last && Math.hypot(clientX - last.x, clientY - last.y) <= NEAR_PIXELS;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
