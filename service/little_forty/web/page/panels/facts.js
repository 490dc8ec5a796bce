// What is known of a game's deal, and one line that says which game it is.

/** @import { Game } from "little-forty" */

import { rulesName, rulesNamed } from "../rule_sets.js";
import { ranking } from "../session.js";
import { capitalized } from "../words.js";

/** @param {Game} game */
export const isWinnable = (game) => game.winnable || Boolean(gradeOf(game));

/** @param {Game} game */
export function dealFacts(game) {
  const board = game.daily ? `daily ${game.daily.date}` : game.challenge && "challenge";
  const grade = gradeOf(game);
  const facts = [
    rulesName(game.rules),
    board && capitalized(ranking(game) ? board : `unranked ${board}`),
    grade && capitalized(grade),
    // A winnable deal's number has 20 digits, and is told at the win.
    game.deal?.number && !game.commitment && !isWinnable(game) && `Deal ${game.deal.number}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * A listed deal is dealt by its number, so its Game has no grade.
 * @param {Game} game
 */
function gradeOf({ grade, rules, deal }) {
  const lists = Object.entries(rulesNamed(rules)?.winnable ?? {});
  return grade ?? lists.find(([, numbers]) => numbers.includes(deal?.number ?? ""))?.[0];
}
