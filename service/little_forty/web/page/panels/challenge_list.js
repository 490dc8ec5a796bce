// The player's challenges, as the service lists them, after any that were only opened here.

/** @import { Challenge, MyChallenge } from "little-forty" */

import { button, element, find, onClick } from "../dom.js";
import { nullIf } from "../problems.js";
import { rulesName } from "../rule_sets.js";
import { client } from "../session.js";
import { counted, moment } from "../words.js";
import { openChallenge } from "./challenge.js";
import { forgetChallenge, knownChallenges } from "./challenge_news.js";
import { isConfirmed, whileBusy } from "./dialogs.js";
import { say, waitFor } from "./messages.js";

const PAGE_SIZE = 10;

const [section, list, more] = ["#challenges", "#challenges ul", "#more-challenges"].map((each) =>
  find(each),
);

/** @type {string | null} */
let next = null;

export function setUpChallengeList() {
  onClick("#more-challenges", () => whileBusy(more, (closed) => showChallenges(closed, next)));
}

export const hideChallenges = () => (section.hidden = true);

/**
 * @param {AbortSignal} closed
 * @param {string | null} cursor Null for the first page.
 */
export async function showChallenges(closed, cursor = null) {
  const page = await client.challenges.mine({ limit: PAGE_SIZE, cursor: cursor ?? undefined });
  const opened = cursor ? [] : await onlyOpened(page.challenges);
  const rows = await Promise.all([...opened, ...page.challenges].map(row));
  if (closed.aborted) return;
  list.replaceChildren(...(cursor ? list.children : []), ...rows);
  next = page.next;
  more.hidden = !next;
  section.hidden = !list.children.length;
}

/**
 * The service lists a challenge only once the player has made it or taken it on.
 * @param {MyChallenge[]} listed
 * @returns {Promise<MyChallenge[]>}
 */
async function onlyOpened(listed) {
  const ids = knownChallenges()
    .filter(({ isMine, isWatched }) => !isMine && !isWatched)
    .map(({ id }) => id)
    .filter((id) => !listed.some(({ challenge }) => challenge.id === id));
  const found = await Promise.all(
    ids.map((id) => client.challenges.get(id).catch(nullIf("challenge_not_found"))),
  );
  return found.flatMap((challenge) =>
    challenge && !challenge.attempt ? { challenge, made_by_me: false, result: null } : [],
  );
}

/** @param {MyChallenge} mine */
async function row(mine) {
  const { id, label, rules, status, opens_at, closes_at } = mine.challenge;
  const state = {
    upcoming: `opens ${moment(opens_at)}`,
    open: `open until ${moment(closes_at)}`,
    closed: "closed",
  }[status];
  const details = element("small", {}, ...(await opponent(mine)), ` · ${outcome(mine)} · ${state}`);
  const title = element("span", {}, element("bdi", {}, label ?? rulesName(rules)), details);
  const buttons = [button("Results", () => openChallenge(id))];
  if (mine.made_by_me && status !== "closed") buttons.push(button("Cancel", () => cancel(id)));
  return element("li", {}, title, element("div", {}, ...buttons));
}

/** @param {MyChallenge} mine */
async function opponent({ challenge, made_by_me, result }) {
  const { id, made_by_admin, maker_username, players, winners, attempt } = challenge;
  const named = (/** @type {string} */ name) => element("bdi", {}, name);
  if (made_by_admin) return [counted(players, "player")];
  if (!made_by_me) return ["From ", named(maker_username ?? "a guest")];
  const others = players - Number(Boolean(attempt));
  if (!others) return ["Not taken on yet"];
  // The service names only winners.
  const othersWon = winners - Number(Boolean(result));
  const board = othersWon ? await client.challenges.leaderboard(id, { limit: 2 }) : null;
  const best = board?.entries.find(({ rank }) => rank !== board.me?.rank);
  if (!best) return [`Against ${counted(others, "player")}`];
  const rest = othersWon > 1 ? ` and ${othersWon - 1} more` : "";
  return ["Won by ", named(best.username ?? "a guest"), rest];
}

/** @param {MyChallenge} mine */
function outcome({ challenge: { attempt, maker_result, winners }, made_by_me, result }) {
  if (result) return `you won, rank ${result.rank} of ${winners}`;
  const status = attempt?.status ?? (made_by_me ? maker_result?.status : undefined);
  if (status === "won") return attempt ? "you won, unranked" : "you won";
  return status === "resigned" ? "you resigned" : status ? "you have begun" : "not played";
}

/** @param {Challenge["id"]} id */
async function cancel(id) {
  const consequence = "Its link stops working, and its results are lost.";
  if (!(await isConfirmed("Cancel this challenge?", consequence, "Cancel it", "Keep it"))) return;
  await waitFor("Cancelling…", client.challenges.cancel(id));
  forgetChallenge(id);
  say("The challenge is cancelled.");
}
