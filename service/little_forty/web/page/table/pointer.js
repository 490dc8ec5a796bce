// Clicks and drags, by mouse, finger or pen.

/** @import { Spot } from "./view.js" */

import { isSpentPress } from "../gestures.js";
import { game } from "../session.js";
import { canLift, click, destinations, moveTo, putBack } from "./hand.js";
import { highlightPlaces } from "./highlights.js";
import { flyFrom } from "./motion.js";
import { FOUNDATIONS, PILES, runFrom, targetFor } from "./places.js";
import { cardElements, placeElement, spotAt, table } from "./view.js";

/**
 * @typedef {object} Press
 * @property {Spot} spot
 * @property {PointerEvent} start
 * @property {boolean} [hasSlid]
 * @property {HTMLElement[]} cards Empty until the press has become a drag.
 */

// A finger slides as it taps, so a press is a click until it has gone this far.
const DRAG_PIXELS = 16;
// From this far, a browser may send no click, or send it to the next card.
const SLIDE_PIXELS = 4;
// How long dropped cards stay where they are, if their move has to wait for the service.
const HOVER_MS = 500;

/** @type {Press | null} From a press on a card until its release. */
let press = null;
// A press that has moved acts at its release, so the click that may follow must not.
let hasMoved = false;

export function listenToPointer() {
  table.addEventListener("pointerdown", begin);
  addEventListener("pointermove", ofThePress(follow));
  addEventListener("pointerup", ofThePress(release));
  addEventListener("pointercancel", ofThePress(release));
  // A finger that lifts while it moves would start a fling, which swallows the next tap.
  const preventFling = (/** @type {TouchEvent} */ event) =>
    press?.hasSlid && event.touches.length === 1 && event.cancelable && event.preventDefault();
  table.addEventListener("touchmove", preventFling, { passive: false });
  // Screen readers send a click with no press before it.
  table.addEventListener("click", (event) => {
    if (hasMoved && event.detail) return;
    const spot = spotAt(event.target);
    return spot ? click(spot) : putBack();
  });
}

/** @param {(press: Press, event: PointerEvent) => unknown} handle */
function ofThePress(handle) {
  return (/** @type {PointerEvent} */ event) =>
    press?.start.pointerId === event.pointerId && handle(press, event);
}

/** @param {PointerEvent} start */
function begin(start) {
  if (press?.cards.length) return;
  const spot = spotAt(start.target);
  hasMoved = false;
  press = start.button === 0 && spot && canLift(spot) ? { spot, start, cards: [] } : null;
}

/**
 * @param {Press} current
 * @param {PointerEvent} event
 */
function follow(current, event) {
  const [x, y] = slide(current, event);
  current.hasSlid ||= Math.hypot(x, y) >= SLIDE_PIXELS;
  if (!hasMoved && Math.hypot(x, y) >= DRAG_PIXELS) lift(current);
  for (const card of current.cards) card.style.translate = `${x}px ${y}px`;
}

/** @type {(current: Press, event: PointerEvent) => [number, number]} */
const slide = ({ start }, { clientX, clientY }) => [
  clientX - start.clientX,
  clientY - start.clientY,
];

/** @param {Press} current */
function lift(current) {
  current.cards = cardElements(runFrom(game, current.spot));
  hasMoved = true;
  putBack();
  highlightPlaces("welcoming", destinations(current.spot));
  for (const card of current.cards) card.classList.add("dragged");
}

/**
 * @param {Press} current
 * @param {PointerEvent} event
 */
async function release(current, event) {
  const { spot, cards } = current;
  const isReleased = event.type === "pointerup";
  press = null;
  if (!hasMoved && isReleased && Math.hypot(...slide(current, event)) >= SLIDE_PIXELS) {
    hasMoved = true;
    return isSpentPress || click(spot);
  }
  if (!cards.length) return;
  const place = isReleased && landing(spot, cards[0].getBoundingClientRect());
  putBack();
  const hover = setTimeout(() => cards.forEach(settle), HOVER_MS);
  try {
    if (place) await moveTo(spot, place);
  } finally {
    clearTimeout(hover);
    cards.forEach(settle);
  }
}

/**
 * The place that the card covers most of. One that takes it wins, however slight the overlap.
 * @param {Spot} spot
 * @param {DOMRect} box
 */
function landing(spot, box) {
  /** @param {string} place */
  const covered = (place) => overlap(box, placeElement(place).getBoundingClientRect());
  const touched = [...PILES, ...FOUNDATIONS]
    .filter(covered)
    .sort((a, b) => covered(b) - covered(a));
  if (touched[0] === spot.place) return null;
  const targets = destinations(spot).map(targetFor);
  return touched.find((place) => targets.includes(targetFor(place))) ?? touched[0];
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** @param {HTMLElement} card */
function settle(card) {
  if (press?.cards.includes(card)) return;
  card.classList.remove("dragged");
  if (!card.style.translate) return;
  const from = card.getBoundingClientRect();
  card.style.translate = "";
  flyFrom(card, from);
}
