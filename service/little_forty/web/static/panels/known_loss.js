// The solver's verdict that the game is lost. It holds until a move is taken back.

import { load, save } from "../saved.js";
import { game } from "../session.js";

export const isKnownLost = () => load("lost").startsWith(`${game.id} `);

export function noteLoss() {
  save("lost", `${game.id} ${game.move_count} ${game.undos_used}`);
}

export function forgetLossIfUndone() {
  const [id, moveCount, undos] = load("lost").split(" ");
  if (id === game.id && (game.move_count < Number(moveCount) || undos !== String(game.undos_used)))
    save("lost", "");
}
