// New deal, with its game and grade, and the Winnable switch beside it.

/** @import { Rules } from "../service_facts.js" */

import { element, find, findInput, onClick, onSwitch } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { rulesInBrief, rulesName, rulesNamed } from "../rule_sets.js";
import { save, whenAnotherTabSaves } from "../saved.js";
import { RULE_SETS } from "../service_facts.js";
import { client, game, isOver } from "../session.js";
import { deal, usualGrade } from "./dealing.js";
import { onSubmit, openDialog } from "./dialogs.js";
import { isWinnable } from "./facts.js";
import { changeGame } from "./game_change.js";
import { say } from "./messages.js";
import { checkStreak, mayHoldStreak } from "./streak.js";

export function setUpNewDeal() {
  const showWinnable = () => (findInput("#winnable").checked = preferences().winnable);
  showWinnable();
  client.on("player", showWinnable);
  whenAnotherTabSaves("settings", showWinnable);
  onSwitch("#winnable", (isOn) => {
    if (!isOn) save("grade", "");
    prefer({ winnable: isOn });
  });
  find("#rule-sets").append(...RULE_SETS.map(choice));
  find("#rule-sets").addEventListener("change", describeChoice);
  onClick("#open-new-deal", openNewDeal);
  onSubmit("#new-deal", async ({ rules, grade, deal_number: typed }, closed) => {
    const wish = { rules, grade, deal_number: typed.trim() };
    if (!(await changeGame(() => deal(wish, closed), closed))) return;
    // Choices are kept only once they have given a deal.
    save("grade", grade);
    if (rules !== preferences().rules) prefer({ rules });
    if (grade && !preferences().winnable) prefer({ winnable: true });
    showWinnable();
    if (wish.deal_number && (grade || preferences().winnable) && !isWinnable(game))
      say("This deal may not be winnable: Winnable and Difficulty do not apply to a number.");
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
  openDialog("#new-deal");
  const chosen = { rules: preferences().rules, grade: usualGrade() };
  for (const radio of find("#new-deal").querySelectorAll("input"))
    if (radio.type === "radio") radio.checked = Reflect.get(chosen, radio.name) === radio.value;
  describeChoice();
}

function describeChoice() {
  const rules = rulesNamed(
    find("#rule-sets").querySelector(":checked")?.getAttribute("value") ?? "",
  );
  find("#rules-summary").textContent = rules ? rulesInBrief(rules) : "";
}

/** @param {Rules} rules */
function choice({ name }) {
  const radio = element("input", { type: "radio", name: "rules", value: name });
  return element("label", {}, radio, rulesName(name));
}
