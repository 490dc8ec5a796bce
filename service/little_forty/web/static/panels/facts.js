// One line that says which game this is.

/** @import { Game } from "../client/index.js" */

import { rulesName } from "../rule_sets.js";
import { ranking } from "../session.js";
import { capitalized } from "../words.js";

/** @param {Game} game */
export function dealFacts(game) {
  const board = game.daily ? `daily ${game.daily.date}` : game.challenge && "challenge";
  const facts = [
    rulesName(game.rules),
    board && capitalized(ranking(game) ? board : `unranked ${board}`),
    game.grade && capitalized(game.grade),
    game.deal?.number && !game.commitment && `Deal ${game.deal.number}`,
  ];
  return facts.filter(Boolean).join(" · ");
}
