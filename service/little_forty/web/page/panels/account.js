// Logging in and out, registering, and looking after an account.

import { Problem } from "little-forty";
import { find, findInput, onClick } from "../dom.js";
import { load, save } from "../saved.js";
import { FEATURES } from "../service_facts.js";
import { client, game, hasAccount, ranking } from "../session.js";
import { counted } from "../words.js";
import { closeDialogAbout, isConfirmed, onSubmit, openDialog, whileBusy } from "./dialogs.js";
import { changeGame } from "./game_change.js";
import { say, waitFor } from "./messages.js";
import { offerToShowPasswords } from "./passwords.js";

/** @type {Record<string, string>} By the cause of the client's `player` event. */
const DEPARTURES = {
  logout: "You are logged out, and playing as a guest.",
  delete: "Your account is deleted. You are playing as a guest.",
  ended: "Your login has ended, so you are playing as a guest.",
};
/** @type {Record<string, string>} By the code of a refusal that may mean the other button. */
const WRONG_BUTTON = {
  username_taken: "If it is yours, press Log in.",
  invalid_credentials: "If you are new here, press Register.",
};

/** @type {(() => unknown) | undefined} */
let openNextDialog;

/** @type {typeof say} Word of who is playing replaces any earlier word of that. */
const tell = (text, tone) => say(text, tone, { topic: "player" });

export function setUpAccount() {
  client.on("player", ({ player, previous, cause, problem }) => {
    if (previous && player?.id !== previous.id) closeDialogAbout("player");
    const wasAccount = cause === "ended" && !previous?.guest;
    if (wasAccount && problem?.body.player_gone) tell(DEPARTURES.delete, "warning");
    else if (cause in DEPARTURES) tell(DEPARTURES[cause], cause === "ended" ? "warning" : "plain");
    // The client counts the held moves once it has told of the player.
    if (wasAccount && !problem?.body.player_gone) queueMicrotask(tellOfHeldMoves);
    if (hasAccount()) save("had-account", "yes");
    showPlayer();
  });
  showFeatures();
  offerToShowPasswords();
  onClick("#open-account", () => (hasAccount() ? openDialog("#account") : openLogin()));
  onSubmit("#login", async ({ username, password, action }, closed) => {
    const isNew = action === "register";
    await client.account[isNew ? "register" : "logIn"]({ username, password }).catch(withAdvice);
    if (!openNextDialog) await carryOn(closed);
    else if (!closed.aborted) openNextDialog();
    tell(
      `${isNew ? "Your account is made. " : ""}You are logged in as ${client.player?.username}.`,
    );
  });
  onSubmit("#rename", async ({ username }) => {
    const player = await client.account.rename(username);
    tell(`Your username is now ${player.username}.`);
  });
  onSubmit("#change-password", async ({ current_password, new_password }) => {
    await client.account.changePassword({ current_password, new_password });
    say("Your password is changed, and your other devices are logged out.");
  });
  onClick("#log-out", () => whileBusy(find("#log-out"), logOut));
  onClick("#delete-account", deleteAccount);
}

/** @param {() => unknown} [then] Opens the dialog that follows a login. */
export function openLogin(then) {
  openNextDialog = then;
  // Enter presses the first button. A browser that has never had an account is likely to need one.
  const [first, second] = load("had-account") ? ["#log-in", "#register"] : ["#register", "#log-in"];
  find(second).before(find(first));
  find(first).classList.add("primary");
  find(second).classList.remove("primary");
  find("#login-risk").hidden = !(game.challenge && ranking());
  openDialog("#login");
}

/** @param {unknown} error */
function withAdvice(error) {
  if (error instanceof Problem && error.code in WRONG_BUTTON)
    error.message += ` ${WRONG_BUTTON[error.code]}`;
  throw error;
}

/** Asks first if this page has no way back in. Resolves with whether the player has left. */
export async function logOut() {
  const { guest, has_password } = client.player ?? {};
  const consequence = guest
    ? "A guest cannot log in again, so your games and statistics are lost for good."
    : "You cannot log in again on this page. Your account and its games are kept.";
  const isFinal = guest || has_password === false || !FEATURES.passwords;
  if (isFinal && !(await isConfirmed("Log out?", consequence, "Log out"))) return false;
  await waitFor("Logging out…", client.account.logOut());
  return true;
}

function showFeatures() {
  const { passwords, renames } = FEATURES;
  document.body.classList.toggle("no-passwords", !passwords);
  find("#login h2").textContent = passwords ? "Register or log in" : "Account";
  find("#guests-only").hidden = passwords;
  find("#rename").hidden = !renames;
  showPlayer();
}

function tellOfHeldMoves() {
  const { held } = client.sync;
  const moves = counted(held, "move");
  const advice = FEATURES.passwords
    ? `Log in again to save ${moves}.`
    : `${moves} could not be saved.`;
  if (held) tell(`${DEPARTURES.ended} ${advice}`, "warning");
}

function showPlayer() {
  const { player } = client;
  const label = FEATURES.passwords ? "Log in" : "Account";
  find("#open-account span").textContent = player?.username ?? label;
  find("#open-account").title = hasAccount() ? "Your account" : label;
  document.body.classList.toggle("logged-in", hasAccount());
  find("#account-name").textContent = player?.username ?? "";
  find("#change-password").hidden = !player?.has_password;
  // Tells a password manager whose password is changing.
  findInput("#password-owner").defaultValue = player?.username ?? "";
}

/**
 * An untouched deal gives way to the game that the player last played on any device.
 * @param {AbortSignal} closed
 */
async function carryOn(closed) {
  const [last] = game.begun ? [] : await client.account.unfinishedGames();
  if (last) await changeGame(() => client.resume(last.id), closed);
}

async function deleteAccount() {
  const consequence = "Your games, statistics and leaderboard entries go with it, for good.";
  if (!(await isConfirmed("Delete your account?", consequence, "Delete"))) return;
  try {
    await waitFor("Deleting your account…", client.account.delete());
  } catch (error) {
    if (!(error instanceof Problem && error.code === "invalid_token")) throw error;
    if (error.body.player_gone) return;
    const advice = FEATURES.passwords ? " Log in again to delete it." : "";
    tell(`Your login had ended, so nothing was deleted.${advice}`, "warning");
  }
}
