// A look through the whole waste, of which the table has room for three cards.

import { button, element, find } from "../dom.js";
import { client, game } from "../session.js";
import { drawCard } from "../table/card_art.js";
import { WASTE_FAN } from "../table/view.js";
import { cardName } from "../words.js";
import { openDialog } from "./dialogs.js";

export function setUpWaste() {
  const look = button("", openWaste, { id: "look-through", "aria-keyshortcuts": "L", hidden: "" });
  find("#draw-area").append(look);
  client.on("change", (change) => {
    const count = change.game?.waste.length ?? 0;
    look.hidden = count <= WASTE_FAN;
    look.textContent = `See ${count}`;
    look.ariaLabel = `See ${count} cards in the waste`;
  });
}

export function openWaste() {
  if (!game.waste.length) return;
  find("#waste-cards").replaceChildren(...game.waste.toReversed().map(item));
  openDialog("#waste");
}

/** @param {string} card */
function item(card) {
  const picture = drawCard(card);
  picture.role = "img";
  return element("li", { title: cardName(card) }, picture);
}
