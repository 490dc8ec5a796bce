// Tells a screen reader what others see happen on the table.

/** @import { GameEvent } from "little-forty" */

import { find } from "../dom.js";
import { cardName, counted, placeName } from "../words.js";

const MOST_EVENTS_TOLD = 4;

/** @param {string} text */
export function narrate(text) {
  find("#narration").textContent = text;
}

/** @param {readonly GameEvent[]} events */
export function narrateEvents(events) {
  const isShort = events.length <= MOST_EVENTS_TOLD;
  narrate(isShort ? events.map(describe).join(" ") : `${events.length} moves were made.`);
}

/** @param {GameEvent} event */
function describe({ source, target, count, cards }) {
  if (target === "stock") return `${counted(count, "card")} back to the stock.`;
  if (source === "stock" && target === "waste") return `Drew the ${cardName(cards[count - 1])}.`;
  const others = count > 1 ? ` and ${count - 1} more` : "";
  return `${cardName(cards[0])}${others} from ${placeName(source)} to ${placeName(target)}.`;
}
