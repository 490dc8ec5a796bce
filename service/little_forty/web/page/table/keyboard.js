// Play by keyboard.

import { closest, find } from "../dom.js";
import { openedDialog } from "../panels/dialogs.js";
import { hint, hintedMove, playHint } from "../panels/hints.js";
import { openWaste } from "../panels/waste.js";
import { cursor, moveCursor } from "./focus.js";
import { click, draw, pickUpOrPutDown, putBack } from "./hand.js";
import { FOUNDATIONS, PILES } from "./places.js";
import { pilesInUse, spotAt, spotsIn, table } from "./view.js";

/** @typedef {Record<string, (event: KeyboardEvent) => unknown>} Keys */

/** @param {string} selector */
const press = (selector) => () => find(selector).click();

/**
 * A key that acts at the cursor. If the cursor is not in sight, the key only shows it.
 * @param {(spot: import("./view.js").Spot, node: HTMLElement) => unknown} act
 * @returns {Keys[string]}
 */
const atCursor =
  (act) =>
  ({ target }) => {
    const [spot, node] = [spotAt(target), closest(target, ".card, .placeholder")];
    return spot && node ? act(spot, node) : moveCursor(cursor);
  };

/** @type {Keys} */
const ANYWHERE = {
  d: draw,
  u: press("#undo"),
  r: press("#redo"),
  h: () => (hintedMove() ? playHint() : hint()),
  n: press("#open-new-deal"),
  "?": press("#open-help"),
  l: openWaste,
  w: () => moveCursor("waste"),
  f: () => moveCursor(FOUNDATIONS[0]),
  escape: putBack,
  arrowleft: atCursor(() => goAcross(-1)),
  arrowright: atCursor(() => goAcross(1)),
  arrowup: atCursor((_, node) => goAlong(node, -1)),
  arrowdown: atCursor((_, node) => goAlong(node, 1)),
  ...Object.fromEntries(PILES.map((place, index) => [(index + 1) % 10, () => moveCursor(place)])),
};
/** @type {Keys} */
const WITH_CONTROL = { z: (event) => ANYWHERE[event.shiftKey ? "r" : "u"](event), y: ANYWHERE.r };
/** @type {Keys} A button or a switch needs these two keys for itself. */
const OFF_CONTROLS = { ...ANYWHERE, enter: atCursor(click), " ": atCursor(pickUpOrPutDown) };

export function listenToKeyboard() {
  addEventListener("keydown", (event) => {
    if (table.inert || event.altKey || openedDialog()) return;
    const plain = closest(event.target, "button, input") ? ANYWHERE : OFF_CONTROLS;
    const keys = event.ctrlKey || event.metaKey ? WITH_CONTROL : plain;
    const act = keys[event.key.toLowerCase()] ?? keys[keyByPosition(event)];
    if (!act) return;
    event.preventDefault();
    // A key that is held down would make moves faster than the player could see them.
    if (!event.repeat || event.key.startsWith("Arrow")) act(event);
  });
}

/**
 * The Latin letter or the digit that is printed on a key, for a layout that types something else.
 * @param {KeyboardEvent} event
 */
function keyByPosition({ key, code, shiftKey }) {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  // A layout that moves the Latin letters about is taken at its word.
  const isLatinLayout = /^[ -~]$/.test(key);
  return (
    (shiftKey ? undefined : digit) ?? (isLatinLayout ? undefined : letter?.toLowerCase()) ?? ""
  );
}

/** From left to right. */
function topRow() {
  const isMirrored = document.body.classList.contains("left-handed");
  return isMirrored ? [...FOUNDATIONS, "waste", "stock"] : ["stock", "waste", ...FOUNDATIONS];
}

const rowOfCursor = () => (PILES.includes(cursor) ? pilesInUse() : topRow());

/** @param {number} step */
function goAcross(step) {
  const row = rowOfCursor();
  moveCursor(row[(row.indexOf(cursor) + step + row.length) % row.length]);
}

/**
 * Along a pile, and past either end of it into the other row.
 * @param {HTMLElement} from
 * @param {number} step
 */
function goAlong(from, step) {
  const spots = spotsIn(cursor);
  const next = spots[spots.indexOf(from) + step];
  if (next) return moveCursor(cursor, next);
  const otherRow = PILES.includes(cursor) ? topRow() : pilesInUse();
  moveCursor(otherRow[Math.min(rowOfCursor().indexOf(cursor), otherRow.length - 1)]);
}
