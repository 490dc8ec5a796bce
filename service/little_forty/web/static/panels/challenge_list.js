// The challenges that this device has made or opened, and word of new results in them.

/** @import { Challenge } from "../client/index.js" */

import { loadJson, saveJson } from "../saved.js";
import { client } from "../session.js";

/**
 * @typedef {object} Known
 * @property {string} id
 * @property {string} rules
 * @property {string} opens_at
 * @property {boolean} isMine Whether it was made here.
 * @property {string} [madeAt] Names the game that was on the table then.
 * @property {number} othersWon How many other players had won when it was last shown.
 * @property {boolean} isClosed
 */

const MOST_KEPT = 20;
const MOST_WATCHED = 3;

/** @type {string | undefined} A challenge with a result that the player has not seen. */
export let withNews;
let onNews = () => {};

/** @returns {Known[]} Newest first. */
export const knownChallenges = () => loadJson("challenges", []);

/**
 * @param {Challenge} challenge As it is shown.
 * @param {string} [madeAt] For one that was made here.
 */
export function remember(challenge, madeAt) {
  const { id, rules, opens_at, status } = challenge;
  const known = knownChallenges();
  const earlier = known.find((each) => each.id === id);
  const made = madeAt ?? earlier?.madeAt;
  /** @type {Known} */
  const entry = {
    ...{ id, rules, opens_at, isMine: Boolean(made), madeAt: made },
    ...{ othersWon: othersWon(challenge), isClosed: status === "closed" },
  };
  const all = earlier ? known.map((each) => (each === earlier ? entry : each)) : [entry, ...known];
  saveJson("challenges", all.slice(0, MOST_KEPT));
  if (withNews === id) tell(undefined);
  return entry;
}

/** @param {() => void} listener Called when `withNews` changes. */
export function watchChallenges(listener) {
  onNews = listener;
  client.on("player", ({ cause }) => {
    if (cause === "start") lookForNews();
    if (cause !== "logout" && cause !== "delete") return;
    saveJson("challenges", []);
    tell(undefined);
  });
  document.addEventListener("visibilitychange", () => document.hidden || lookForNews());
}

async function lookForNews() {
  const watched = knownChallenges().filter(({ isMine, isClosed }) => isMine && !isClosed);
  for (const known of watched.slice(0, MOST_WATCHED)) {
    // The player did not ask for this, so its failure is not theirs to hear of.
    const challenge = await client.challenges.get(known.id).catch(() => null);
    if (!challenge) continue;
    if (othersWon(challenge) > known.othersWon) return tell(known.id);
    remember(challenge);
  }
}

/** @param {string | undefined} id */
function tell(id) {
  withNews = id;
  onNews();
}

/** @param {Challenge} challenge */
const othersWon = ({ winners, attempt }) => winners - Number(attempt?.status === "won");
