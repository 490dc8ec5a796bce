// Play by keyboard.

import { closest, find } from "../dom.js";
import { openedDialog } from "../panels/dialogs.js";
import { hint, hintedMove, playHint } from "../panels/hints.js";
import { cursor, moveCursor } from "./focus.js";
import { click, draw, pickUpOrPutDown, putBack } from "./hand.js";
import { FOUNDATIONS, PILES } from "./places.js";
import { spotAt, spotsIn, table } from "./view.js";

/** @typedef {Record<string, (event: KeyboardEvent) => unknown>} Keys */

const TOP_ROW = ["stock", "waste", ...FOUNDATIONS];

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
    const act = (event.ctrlKey || event.metaKey ? WITH_CONTROL : plain)[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    // A key that is held down would make moves faster than the player could see them.
    if (!event.repeat || event.key.startsWith("Arrow")) act(event);
  });
}

const rowOfCursor = () => (PILES.includes(cursor) ? PILES : TOP_ROW);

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
  const row = rowOfCursor();
  moveCursor((row === PILES ? TOP_ROW : PILES)[row.indexOf(cursor)]);
}
