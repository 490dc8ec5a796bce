// The challenges that this device has made or opened, and word of new results in them.

/** @import { Challenge } from "little-forty" */

import { loadJson, saveJson } from "../saved.js";
import { client, hasAccount } from "../session.js";

/**
 * @typedef {object} Known
 * @property {string} id
 * @property {boolean} isMine Whether the player made it.
 * @property {string} [madeAt] Names the game that was on the table then.
 * @property {number} othersWon How many other players had won when it was last shown.
 * @property {boolean} isWatched Whether it is open, and the player has made it or taken it on.
 */

const MOST_KEPT = 20;
const MOST_WATCHED = 3;

/** @typedef {{id: string, text: string, action: string}} News */
/** @type {News | undefined} What the player should look at. */
export let news;
let onNews = () => {};

/** @returns {Known[]} Newest first. */
export const knownChallenges = () => loadJson("challenges", []);

/**
 * @param {Challenge} challenge As it is shown.
 * @param {string} [madeAt] For one that was made here.
 */
export function remember(challenge, madeAt) {
  const { id, status, attempt } = challenge;
  const known = knownChallenges();
  const earlier = known.find((each) => each.id === id);
  const made = madeAt ?? earlier?.madeAt;
  const isMine =
    Boolean(made) || (hasAccount() && challenge.maker_username === client.player?.username);
  /** @type {Known} */
  const entry = {
    id,
    isMine,
    madeAt: made,
    othersWon: othersWon(challenge),
    isWatched: status !== "closed" && (isMine || Boolean(attempt)),
  };
  const all = earlier ? known.map((each) => (each === earlier ? entry : each)) : [entry, ...known];
  saveJson("challenges", all.slice(0, MOST_KEPT));
  if (status === "open" && !isMine && !attempt)
    tell({ id, text: "You have been challenged.", action: "See challenge" });
  else if (news?.id === id) tell(undefined);
  return entry;
}

/** @param {string} id Of a challenge whose attempt has just begun. */
export function noteAttempt(id) {
  const watch = (/** @type {Known} */ each) =>
    each.id === id ? { ...each, isWatched: true } : each;
  saveJson("challenges", knownChallenges().map(watch));
  if (news?.id === id) tell(undefined);
}

/** @param {string} id */
export function forgetChallenge(id) {
  saveJson(
    "challenges",
    knownChallenges().filter((each) => each.id !== id),
  );
  if (news?.id === id) tell(undefined);
}

/** @param {() => void} listener Called when `news` changes. */
export function watchChallenges(listener) {
  onNews = listener;
  // Word of a challenge does not follow the player through a game of their own.
  client.on("change", ({ cause }) => cause === "play" && news && tell(undefined));
  client.on("player", ({ cause }) => {
    if (cause === "start") lookForNews();
    if (cause !== "logout" && cause !== "delete") return;
    saveJson("challenges", []);
    tell(undefined);
  });
  document.addEventListener("visibilitychange", () => document.hidden || lookForNews());
}

async function lookForNews() {
  const watched = knownChallenges().filter(({ isWatched }) => isWatched);
  for (const known of watched.slice(0, MOST_WATCHED)) {
    // The player did not ask for this, so its failure is not theirs to hear of.
    const challenge = await client.challenges.get(known.id).catch(() => null);
    if (!challenge) continue;
    if (othersWon(challenge) > known.othersWon)
      return tell({
        id: known.id,
        text: "A friend has won the deal of your challenge.",
        action: "See results",
      });
    remember(challenge);
  }
}

/** @param {News | undefined} latest */
function tell(latest) {
  news = latest;
  onNews();
}

/** @param {Challenge} challenge */
const othersWon = ({ winners, attempt }) => winners - Number(attempt?.status === "won");
