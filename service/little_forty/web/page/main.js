// Wires the page together and starts it.

/** @import { Change, Problem } from "little-forty" */

import { findAll } from "./dom.js";
import { joinGestures } from "./gestures.js";
import { allowWorkers, install, useNewestRelease } from "./install.js";
import { followOtherDevices } from "./other_devices.js";
import { logOut, setUpAccount } from "./panels/account.js";
import { openLinkedChallenge, setUpChallenge } from "./panels/challenge.js";
import { setUpChallengeList } from "./panels/challenge_list.js";
import { setUpDaily } from "./panels/daily.js";
import { deal } from "./panels/dealing.js";
import { closeDialogAbout, prepareDialogs } from "./panels/dialogs.js";
import { clearHint } from "./panels/hints.js";
import { followLoss } from "./panels/known_loss.js";
import { setUpLeaderboard } from "./panels/leaderboard.js";
import { say, setNotice, setUpMessages, unsay, waitFor } from "./panels/messages.js";
import { narrateEvents } from "./panels/narration.js";
import { setUpNewDeal } from "./panels/new_deal.js";
import { setUpNotices, showNotice } from "./panels/notices.js";
import { reportRefusals } from "./panels/refusals.js";
import { setUpSettings } from "./panels/settings.js";
import { setUpStatus } from "./panels/status.js";
import { SUSPENDED } from "./panels/suspension.js";
import { setUpToolbar } from "./panels/toolbar.js";
import { setUpWaste } from "./panels/waste.js";
import { celebrate, setUpWin } from "./panels/win.js";
import { keepSendingPreferences } from "./preferences.js";
import { IS_FIRST_VISIT } from "./saved.js";
import { client, game, loadSolver, ranking, rulesInPlay } from "./session.js";
import { focusTableAfterDialog, keepFocus, restoreCursor } from "./table/focus.js";
import { keepHolding, putBack } from "./table/hand.js";
import { listenToKeyboard } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { buildTable, showGame, showRules, table } from "./table/view.js";

// For trying the library in a console.
export { client };

const LONGEST_PAUSE_MS = 120_000;

const controls = findAll("[inert]");
let changesShown = 0;

async function start() {
  const starting = client.start();
  // A first visit has no game to look for, and so need not wait for the service.
  const stored = IS_FIRST_VISIT ? client.game : await waitFor("Connecting…", starting);
  // Its first draw would wait for the network, and leaving it loses nothing.
  const isUntouched = stored && !stored.begun && !client.sync.waiting;
  const isUnplayable = isUntouched && !navigator.onLine && !stored.stock && !ranking();
  await Promise.all([starting, (!stored || isUnplayable) && deal()]);
  await openLinkedChallenge();
}

/** The solver comes first, and the service worker then reuses its files. */
async function prepareForOffline() {
  let isInstalled = false;
  for (let pauseMs = 2000; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    const isLoaded = await loadSolver();
    document.body.dataset.started = "";
    isInstalled ||= await install(showNotice);
    if (isLoaded && isInstalled) return;
    await new Promise((resolve) => {
      setTimeout(resolve, pauseMs);
      addEventListener("online", resolve, { once: true });
    });
  }
}

function startAgain() {
  setNotice({ text: "" });
  return start();
}

/** @param {string} label */
function offerToStart(label) {
  setNotice({ text: "", actions: { [label]: startAgain } });
}

/** @param {Change} change */
async function showChange(change) {
  const { cause, previous, events, remote } = change;
  for (const part of controls) part.inert = !change.game;
  if (cause === "open") {
    // What was said of the last game is of no use in this one.
    if (change.game && previous) unsay("");
    putBack();
    focusTableAfterDialog();
  }
  if (cause === "open" || cause === "elsewhere") closeDialogAbout("table");
  if (!change.game) {
    setNotice({ text: "" });
    // The tab that closed the game deals the next one, unless it has gone.
    return remote ? offerToStart("Deal") : deal();
  }
  if (cause === "confirm") {
    // No card has moved, but the game may be found to be stuck, or have been replaced by its copy.
    if (table.dataset.game === previous?.id) table.dataset.game = game.id;
    return showNotice();
  }

  const count = ++changesShown;
  if (cause === "open") showRules(rulesInPlay());
  if (cause === "elsewhere" && game.version !== previous?.version)
    say("This game was played on elsewhere. Here it is as it stands.", "plain", {
      topic: "elsewhere",
    });
  clearHint();
  followLoss(change);
  showNotice();
  narrateEvents(events);
  await showGame(game, change);
  if (count !== changesShown) return;
  keepHolding();
  restoreCursor();
  if (cause === "play" && game.status === "won") celebrate();
  Object.assign(table.dataset, { game: game.id, changes: count });
}

/**
 * With no game there is no menu, so the notice offers the way on.
 * @param {Problem} problem
 */
function offerWayOn(problem) {
  if (problem.code !== "player_suspended") {
    offerToStart("Try again");
    return false;
  }
  // A logout with no game on the table brings no new deal.
  const leave = async () => (await logOut()) && startAgain();
  const actions = { "Try again": startAgain, "Log out": leave };
  setNotice({ text: SUSPENDED, tone: "warning", actions });
  return true;
}

allowWorkers();
joinGestures();
setUpMessages();
prepareDialogs();
buildTable();
setUpToolbar();
setUpStatus();
setUpNotices();
setUpNewDeal();
setUpSettings();
setUpAccount();
setUpDaily();
setUpLeaderboard();
setUpChallenge();
setUpChallengeList();
setUpWaste();
setUpWin();
listenToPointer();
listenToKeyboard();
keepFocus();
keepSendingPreferences();
followOtherDevices();
reportRefusals(offerWayOn);
client.on("change", showChange);

await useNewestRelease();
start().finally(prepareForOffline);
