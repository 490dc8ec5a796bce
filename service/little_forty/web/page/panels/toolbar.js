// The buttons around the table.

import { element, enable, find, findAll, icon, onClick } from "../dom.js";
import { rulesInFull, rulesName } from "../rule_sets.js";
import { client, game, isOver, ranking, rulesInPlay } from "../session.js";
import { forPointer } from "../words.js";
import { acceptsHelp } from "./assistance.js";
import { isConfirmed, openDialog } from "./dialogs.js";
import { hint } from "./hints.js";
import { openStats } from "./stats.js";

export function setUpToolbar() {
  for (const button of findAll("[data-icon]")) {
    const label = button.textContent ?? "";
    button.title = button.ariaLabel ?? label;
    button.replaceChildren(icon(button.dataset.icon ?? ""), element("span", {}, label));
  }
  for (const word of findAll(".press")) word.textContent = forPointer(word.textContent ?? "");
  onClick("#undo", undo);
  onClick("#redo", () => client.play(() => (game.can_redo ? { type: "redo" } : null)));
  onClick("#restart", restart);
  onClick("#resign", resign);
  onClick("#hint", hint);
  onClick("#open-stats", openStats);
  onClick("#open-help", openHelp);
  client.on("change", (change) => change.game && enableButtons());
}

export async function undo() {
  if (await acceptsHelp()) await client.play(() => (game.can_undo ? { type: "undo" } : null));
}

function enableButtons() {
  for (const button of ["#undo", "#restart"]) enable(button, game.can_undo);
  enable("#redo", game.can_redo);
  for (const button of ["#resign", "#hint"]) enable(button, !isOver());
  document.body.classList.toggle("no-solver", !game.hints_allowed);
}

async function restart() {
  if (!(await acceptsHelp())) return;
  const consequence = "The same cards are dealt again, and your moves so far are lost.";
  if (await isConfirmed("Restart this deal?", consequence, "Restart"))
    await client.play({ type: "restart" });
}

async function resign() {
  const consequence = [
    "It counts as a loss, and cannot be taken back.",
    ranking() && "You get no other ranked attempt at this deal.",
    "Any winning streak ends.",
  ];
  if (await isConfirmed("Resign this game?", consequence.filter(Boolean).join(" "), "Resign"))
    await client.play({ type: "resign" });
}

export function openHelp() {
  const rules = rulesInPlay();
  const lines = rules ? rulesInFull(rules) : [];
  find("#help-game").textContent = rulesName(game.rules);
  find("#help-rules").replaceChildren(...lines.map((line) => element("li", {}, line)));
  find("#last-pile-key").textContent = String((rules?.pile_count ?? 0) % 10);
  openDialog("#help");
}
