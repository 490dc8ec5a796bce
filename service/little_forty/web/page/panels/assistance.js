// Help costs a ranked attempt its place among the unassisted, so a slip of the finger must not.

import { game, ranking } from "../session.js";
import { isConfirmed } from "./dialogs.js";

export const kindsOfHelp = () => `${game.hints_allowed ? "hints, " : ""}undo or restart`;

export async function acceptsHelp() {
  if (!ranking() || game.assisted) return true;
  const consequence = `Your win will rank below every win made without ${kindsOfHelp()}.`;
  const deal = game.daily ? "the daily deal" : "this challenge";
  return isConfirmed(`Take help on ${deal}?`, consequence, "Take help");
}
