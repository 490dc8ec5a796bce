// Turns what the player does with a card into commands, by the game's `clicks` and `legal_moves`,
// and the library's runs.

/** @import { ClickTarget, Move, Run } from "little-forty" */
/** @import { Spot } from "./view.js" */

import { Problem } from "little-forty";
import { hintedMove } from "../panels/hints.js";
import { say } from "../panels/messages.js";
import { narrate } from "../panels/narration.js";
import { playUnlessWarned } from "../panels/streak.js";
import { inPlainWords } from "../problems.js";
import { client, game, isOver } from "../session.js";
import { cardName, placeName } from "../words.js";
import { highlightCards, highlightPlaces } from "./highlights.js";
import { shake } from "./motion.js";
import { FOUNDATIONS, PILES, layoutOf, placeFor, runFrom, targetFor } from "./places.js";
import { cardElements, spotsIn } from "./view.js";

/** @type {Spot | null} The card that has been picked up and waits for a second click. */
let held = null;

/** @param {Spot} spot */
export const canLift = ({ place, card }) =>
  Boolean(card) && !FOUNDATIONS.includes(place) && !isOver();

/**
 * The places that the card may go to, with the cards on top of it.
 * @param {Spot} spot
 */
export function destinations(spot) {
  const moves = [...game.legal_moves, ...client.runs()];
  return targetsOf(spot, moves).map((target) => placeFor(game, target, spot.card));
}

/** @param {Spot} spot */
export function click(spot) {
  if (held || spot.place === "stock" || !game.autoplay) return pickUpOrPutDown(spot);
  if (!canLift(spot)) return;
  return playUnlessWarned(() => {
    // A hinted card goes where the hint says, which may not be where a click would take it.
    const ontoCards = client.runs().filter(({ target }) => layoutOf(game)[target].length);
    const [target] = targetsOf(spot, [hintedMove(), ...game.clicks, ...ontoCards]);
    if (!target) refuse(spot);
    return target ? command(spot, target) : null;
  });
}

/** @param {Spot} spot */
export function pickUpOrPutDown(spot) {
  const lifted = held;
  putBack();
  if (spot.place === "stock") return draw();
  if (lifted && lifted.card === spot.card) return;
  const mayLand = lifted && destinations(lifted).map(targetFor).includes(targetFor(spot.place));
  if (lifted && (mayLand || !isMovable(spot))) return moveTo(lifted, spot.place);
  if (isMovable(spot)) pickUp(spot);
  else if (canLift(spot)) refuse(spot);
}

export function putBack() {
  held = null;
  highlightCards("held", []);
  highlightPlaces("welcoming", []);
}

/** After the table has changed, a card stays in the hand if it can still go somewhere. */
export function keepHolding() {
  if (held && isMovable(held)) pickUp(held);
  else if (held) putBack();
}

/**
 * An illegal move is tried too: its refusal names the rule, for the player to read.
 * @param {Spot} spot
 * @param {string} place
 */
export function moveTo(spot, place) {
  if (place === "waste") return say("Cards cannot be put on the waste.", "warning");
  return playUnlessWarned(() => (place === spot.place ? null : command(spot, targetFor(place))));
}

export function draw() {
  // By what the player sees now. An earlier draw that waits may yet take the stock's last card.
  const wanted = game.stock_count ? "draw" : "redeal";
  if (!game.legal_moves.some(({ type }) => type === wanted) && !isOver()) {
    shake(spotsIn("stock"));
    say(`The stock is used up${game.waste.length ? ", and there is no redeal left" : ""}.`);
  }
  return playUnlessWarned(() => game.legal_moves.filter(({ type }) => type === wanted));
}

/** @param {Spot} spot */
const isMovable = (spot) => canLift(spot) && destinations(spot).length > 0;

/**
 * Null if the card has left that spot.
 * @param {Spot} spot
 * @param {string} target
 */
function command(spot, target) {
  const count = runFrom(game, spot).length;
  return count ? /** @type {Run} */ ({ type: "run", source: spot.place, target, count }) : null;
}

/**
 * @param {Spot} spot
 * @param {(Move | Run | ClickTarget | null | undefined)[]} moves
 */
function targetsOf(spot, moves) {
  const count = runFrom(game, spot).length;
  return moves.flatMap((move) =>
    move && "source" in move && move.source === spot.place && move.count === count
      ? move.target
      : [],
  );
}

/** @param {Spot} spot */
function pickUp(spot) {
  held = spot;
  const places = destinations(spot);
  highlightCards("held", runFrom(game, spot));
  highlightPlaces("welcoming", places);
  narrate(
    `Holding the ${cardName(spot.card)}. It can go to ${places.map(placeName).join(" or ")}.`,
  );
}

/** @param {Spot} spot */
async function refuse(spot) {
  const run = runFrom(game, spot);
  if (!run.length) return;
  shake(cardElements(run));
  // No pile that has cards takes these, so a move there changes nothing, and its refusal says why.
  const other = PILES.find((place) => place !== spot.place && layoutOf(game)[place].length);
  const refusal =
    run[1] && other && (await client.play(command(spot, other)).catch((error) => error));
  const isCovered = refusal instanceof Problem && !refusal.code.endsWith("_mismatch");
  const reason = isCovered ? `is covered. ${inPlainWords(refusal)}` : "has nowhere to go.";
  say(`The ${cardName(spot.card)} ${reason}`);
}
