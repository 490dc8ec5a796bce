// New deal, with its rule set and grade, and the Winnable switch beside it.

/** @import { NewGame, RuleSet } from "../client/index.js" */

import { element, find, findInput, onClick, onSwitch } from "../dom.js";
import { load, save } from "../saved.js";
import { client, game, isOver, ruleSets } from "../session.js";
import { rulesName } from "../words.js";
import { onSubmit, openLoadingDialog } from "./dialogs.js";
import { changeGame } from "./game_change.js";
import { waitFor } from "./messages.js";
import { checkStreak, mayHoldStreak } from "./streak.js";

const winnable = findInput("#winnable");

export function setUpNewDeal() {
  const showWinnable = () => (winnable.checked = client.player?.settings.winnable ?? true);
  client.on("player", showWinnable);
  onSwitch("#winnable", (isOn) => {
    if (!isOn) save("grade", "");
    return client.account.saveSettings({ winnable: isOn }).finally(showWinnable);
  });
  onClick("#open-new-deal", openNewDeal);
  onSubmit("#new-deal", async ({ rules, grade, deal_number: typed }, closed) => {
    const number = typed.trim();
    const wish = { rules, ...(number ? { deal_number: number } : randomDeal(grade)) };
    if (!(await changeGame(() => client.deal(wish), closed))) return;
    // Choices are kept only once they have given a deal.
    save("grade", grade);
    if (rules !== client.player?.settings.rules) await client.account.saveSettings({ rules });
  });
}

export function openNewDeal() {
  const showLeaving = () => {
    find("#leaving").hidden = isOver() || !game.begun;
    find("#leaving span").hidden = !mayHoldStreak();
  };
  showLeaving();
  // Read now, so that the next game's warning is ready before its first move.
  checkStreak().then(showLeaving);
  return openLoadingDialog("#new-deal", async () => {
    find("#rule-sets div").replaceChildren(...(await ruleSets()).map(choice));
    const chosen = { rules: client.player?.settings.rules, grade: load("grade") };
    for (const [name, value] of Object.entries(chosen))
      for (const radio of find("#new-deal").querySelectorAll("input"))
        if (radio.name === name) radio.checked = radio.value === value;
  });
}

/** @param {NewGame} [wish] */
export const deal = (wish) => waitFor("Dealing…", client.deal(wish));

/** The service takes the rule set and the aids from the player's saved settings. */
export function dealAnother() {
  return deal(randomDeal(load("grade")));
}

/** @param {string} grade Empty for any. */
const randomDeal = (grade) => (grade ? { grade } : { winnable: winnable.checked });

/** @param {RuleSet} ruleSet */
function choice({ name, description }) {
  const radio = element("input", { type: "radio", name: "rules", value: name });
  const about = element("small", {}, description);
  return element("label", { class: "option" }, radio, rulesName(name), about);
}
