// Challenge a friend: makes a challenge, passes its link on, and opens one that a link names.

/** @import { Challenge } from "little-forty" */

import { Problem } from "little-forty";
import { find, findButton, findInput, onClick } from "../dom.js";
import { aids } from "../preferences.js";
import { nullIf } from "../problems.js";
import { FEATURES } from "../service_facts.js";
import { client, game, hasAccount, isOver } from "../session.js";
import { openLogin } from "./account.js";
import { knownChallenges, noteAttempt, remember } from "./challenge_news.js";
import { describeChallenge, showResults } from "./challenge_results.js";
import { closeDialogAfter, dialogClosed, sayInDialog } from "./dialogs.js";
import { changeGameAndClose } from "./game_change.js";
import { keepFresh, openLoadingDialog } from "./loading.js";
import { forNext, say } from "./messages.js";

// After the `#`, so that no log or proxy sees the id, which is all it takes to play.
const LINK = "#challenge=";
// A chat app may escape a link's signs, even twice, or add to its end.
const LINKED_ID = /challenge(?:=|%(?:25)*3[Dd])([\w-]*)/;
const MOST_RESULTS = 20;
const UNRANKED =
  "This attempt is no longer ranked: your account has had its own, or the challenge is cancelled.";

const link = findInput("#challenge-link");
const play = findButton("#play-challenge");

export function setUpChallenge() {
  onClick("#open-challenge", challengeFriend);
  find("#share-challenge").hidden = !navigator.share;
  onClick("#share-challenge", share);
  onClick("#copy-challenge", copy);
  addEventListener("hashchange", openLinkedChallenge);
  client.on("change", ({ game: now, previous }) => {
    const hadRank = now?.id === previous?.id && previous?.challenge?.ranked;
    if (hadRank && !now?.challenge?.ranked)
      say(UNRANKED, "warning", { holds: forNext(5), topic: "rank" });
  });
}

/** In an attempt, it shows that challenge. Otherwise it gives the link to one. */
export async function challengeFriend() {
  if (game.challenge) return openChallenge(game.challenge.id);
  let isUnanswered = false;
  const isOpen = await open(async () => {
    // A win may become a copy, with another id, as it is sent.
    await client.flush();
    const madeAt = `${game.id} ${isOver()}`;
    const challenge = (await madeBefore(madeAt)) ?? (await make());
    isUnanswered = challenge.players === Number(Boolean(challenge.attempt));
    return remember(challenge, madeAt).id;
  });
  if (isOpen && isUnanswered) await share();
}

/** @param {string} id */
export const openChallenge = (id) => open(async () => id);

export async function openLinkedChallenge() {
  const linkedId = () => LINKED_ID.exec(location.hash + location.search)?.[1];
  const id = linkedId();
  if (id === undefined) return;
  const opening = openChallenge(id || "-");
  // Until then a reload opens it again.
  dialogClosed().addEventListener("abort", () => {
    if (linkedId() === id) history.replaceState(null, "", location.pathname);
  });
  await opening;
}

/** @param {() => Promise<string>} findId */
async function open(findId) {
  let id = "";
  const isOpen = await openLoadingDialog("#challenge", async (closed) =>
    show((id ||= await findId()), closed),
  );
  const closed = dialogClosed();
  if (isOpen) keepFresh(() => show(id, closed));
  return isOpen;
}

/** @param {string} madeAt */
async function madeBefore(madeAt) {
  const known = knownChallenges().find((each) => each.madeAt === madeAt);
  const found =
    known && (await client.challenges.get(known.id).catch(nullIf("challenge_not_found")));
  return found?.status === "open" ? found : null;
}

/** A finished game's own cards make the challenge, if they can. Otherwise both get a new deal. */
async function make() {
  if (isOver() && game.deal) {
    try {
      return await client.challenges.create({ game_id: game.id });
    } catch (error) {
      const ownId = error instanceof Problem && error.body.challenge_id;
      if (ownId) return client.challenges.get(ownId);
      nullIf("deal_in_use", "deal_not_winnable")(error);
    }
  }
  return client.challenges.create({ rules: game.rules });
}

/**
 * @param {string} id
 * @param {AbortSignal} closed
 */
async function show(id, closed) {
  const [challenge, board] = await Promise.all([
    client.challenges.get(id),
    client.challenges.leaderboard(id, { limit: MOST_RESULTS }),
  ]);
  if (closed.aborted) return;
  const { label, status } = challenge;
  const { isMine } = remember(challenge);
  find("#challenge-label bdi").textContent = label;
  find("#challenge-label").hidden = !label;
  find("#challenge-about").replaceChildren(...describeChallenge(challenge, isMine));
  showResults(challenge, board, isMine);
  link.value = new URL(LINK + id, location.origin + location.pathname).href;
  find("#invitation").hidden = status === "closed";

  const offer = invitation(challenge, isMine);
  play.hidden = !offer;
  play.textContent = offer?.label ?? "";
  play.onclick = offer?.act ?? null;
}

/**
 * @param {Challenge} challenge
 * @param {boolean} isMine
 */
function invitation({ id, attempt, status, accounts_only, maker_result }, isMine) {
  if (attempt?.status === "playing") {
    const act = () => changeGameAndClose(play, () => client.resume(attempt.game_id));
    return { label: "Resume your attempt", act };
  }
  if (attempt || status !== "open" || (isMine && maker_result)) return;
  if (!accounts_only || hasAccount()) return { label: "Play this deal", act: () => begin(id) };
  if (FEATURES.passwords)
    return { label: "Log in to play", act: () => openLogin(() => openChallenge(id)) };
}

/**
 * Closing the dialog does not call it off, since the service starts the clock of the one attempt.
 * @param {string} id
 */
function begin(id) {
  return closeDialogAfter(play, async (closed) => {
    await client.challenges.play(id, aids());
    noteAttempt(id);
    if (closed.aborted) say("Your attempt at the challenge had already begun. Here it is.");
  });
}

async function share() {
  const text = "Can you beat me at this deal?";
  // The player may close the sheet, and a browser refuses it long after the press. The link stays.
  await navigator.share?.({ title: document.title, text, url: link.value }).catch(() => {});
}

async function copy() {
  try {
    await navigator.clipboard.writeText(link.value);
    sayInDialog("The link is copied.", { tone: "plain", holds: () => false });
  } catch {
    // Plain HTTP has no clipboard.
    sayInDialog("The link is selected. Copy it from there.", { tone: "plain" });
    link.select();
  }
}
