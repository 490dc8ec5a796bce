// Settings. An aid changes both the game in play and the games to come.

import { findInput, onClick, onSwitch } from "../dom.js";
import { aids, prefer } from "../preferences.js";
import { load, save, whenAnotherTabSaves } from "../saved.js";
import { client, game, isOver } from "../session.js";
import { forDialog, openDialog } from "./dialogs.js";

const AIDS = /** @type {const} */ (["autoplay", "auto_complete"]);
// Each is the id of a switch, the name that it is saved under, and a class of the page's body.
const LOOKS = /** @type {const} */ (["four-colours", "large-faces", "left-handed", "no-clock"]);

export function setUpSettings() {
  onClick("#open-settings", () => {
    showSwitches();
    openDialog("#settings");
  });
  for (const aid of AIDS) onSwitch(`#${aid}`, (isOn) => forDialog(() => setAid(aid, isOn)));
  onSwitch("#fair-hints", (isOn) => save("peek", isOn ? "" : "on"));
  for (const look of LOOKS) {
    onSwitch(`#${look}`, (isOn) => {
      save(look, isOn ? "on" : "");
      showLooks();
    });
    whenAnotherTabSaves(look, showLooks);
  }
  client.on("change", showSwitches);
  client.on("player", showSwitches);
  whenAnotherTabSaves("peek", showSwitches);
  showLooks();
}

function showSwitches() {
  if (!client.game) return;
  const inForce = isOver() ? aids() : game;
  for (const aid of AIDS) findInput(`#${aid}`).checked = inForce[aid];
  findInput("#fair-hints").checked = !load("peek");
}

/**
 * After a refusal the switch shows what is in force.
 * @param {(typeof AIDS)[number]} aid
 * @param {boolean} isOn
 */
async function setAid(aid, isOn) {
  try {
    await client.play(() => (isOver() ? null : { type: "settings", [aid]: isOn }));
    prefer({ [aid]: isOn });
  } finally {
    showSwitches();
  }
}

function showLooks() {
  for (const look of LOOKS)
    findInput(`#${look}`).checked = document.body.classList.toggle(look, Boolean(load(look)));
}
