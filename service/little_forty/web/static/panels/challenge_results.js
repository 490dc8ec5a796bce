// What the challenge dialog says of a challenge, and its players' results side by side.

/** @import { Challenge, ChallengeEntry, ChallengeLeaderboard } from "../client/index.js" */

import { element, find, tableRow } from "../dom.js";
import { rulesName } from "../rule_sets.js";
import { counted, moment } from "../words.js";
import { resultRow } from "./leaderboard.js";

/**
 * @param {Challenge} challenge
 * @param {boolean} isMine
 */
export function describeChallenge(challenge, isMine) {
  const { status, maker_username: maker, maker_result, made_by_admin, accounts_only } = challenge;
  const name = rulesName(challenge.rules);
  const deal = maker_result ? `a deal of ${name} that they played` : `a deal of ${name}`;
  const lead = made_by_admin
    ? [`Everyone gets the same deal of ${name}.`]
    : !isMine
      ? [element("bdi", {}, maker ?? "A friend"), ` challenges you to ${deal}.`]
      : maker_result
        ? [`Your friend gets the deal of ${name} that you played.`]
        : [`You and your friend get the same new deal of ${name}.`];
  const terms = {
    upcoming: `It opens ${moment(challenge.opens_at)}.`,
    open:
      `Each player has one attempt, until ${moment(challenge.closes_at)}. ` +
      "Wins with no help rank first, then fewer moves, then less time.",
    closed: "It has closed, so the results are final.",
  };
  return [...lead, ` ${terms[status]}`, accounts_only ? " It needs an account." : ""];
}

/**
 * @param {Challenge} challenge
 * @param {ChallengeLeaderboard} board
 * @param {boolean} isMine
 */
export function showResults(challenge, { entries, me }, isMine) {
  const { attempt, maker_result, maker_username, players, winners } = challenge;
  const isMe = (/** @type {ChallengeEntry} */ { rank }) => rank === me?.rank;
  const listed = me && !entries.some(isMe) ? [...entries, me] : entries;
  const rows = listed.map((entry) =>
    resultRow(isMe(entry) ? "You" : (entry.username ?? "A friend"), entry, isMe(entry)),
  );
  if (maker_result) {
    const name = isMine ? "You" : (maker_username ?? "Your challenger");
    const isWin = maker_result.status === "won";
    rows.unshift(isWin ? resultRow(name, maker_result, isMine) : unranked(name, "resigned"));
  }
  if (attempt && !me)
    rows.push(unranked("You", attempt.status === "won" ? "won, unranked" : attempt.status));
  find("#challenge-results tbody").replaceChildren(...rows);
  find("#challenge-results").hidden = !rows.length;
  find("#challenge-count").textContent = players
    ? `${counted(players, "player")} took it on, and ${winners} won.`
    : "No one has taken it on yet.";
}

/**
 * @param {string} name
 * @param {string} outcome
 */
function unranked(name, outcome) {
  return tableRow([element("bdi", {}, name), " ", element("small", {}, outcome)], ["–", "–"]);
}
