// The solver's verdict that the game is lost. It holds for the position that it was given at, and
// for all that follow from it.
//
// It is saved as the game's id, that position's move count, the count of undos when the game was
// last seen to have passed through it, and its cards.

/** @import { Change } from "little-forty" */

import { load, save } from "../saved.js";
import { game } from "../session.js";

const cards = () => [...game.piles, game.waste, game.redeals_left].join("/");

export function isKnownLost(at = game) {
  const [id, moveCount, undos] = load("lost").split(" ");
  return id === at.id && at.move_count >= Number(moveCount) && at.undos_used === Number(undos);
}

export function noteLoss() {
  save("lost", [game.id, game.move_count, game.undos_used, cards()].join(" "));
}

/** @param {Change} change */
export function followLoss({ cause, previous }) {
  const [id, moveCount, , lostCards] = load("lost").split(" ");
  if (id !== game.id || game.move_count < Number(moveCount)) return;
  const staysLost = cause === "play" && previous && isKnownLost(previous);
  if (staysLost || cards() === lostCards)
    save("lost", [id, moveCount, game.undos_used, lostCards].join(" "));
}
