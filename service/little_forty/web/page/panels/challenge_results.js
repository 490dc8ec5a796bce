// What the challenge dialog says of a challenge, and its players' results side by side.

/** @import { Challenge, ChallengeEntry, ChallengeLeaderboard } from "little-forty" */
/** @typedef {{assisted: boolean, moves: number, time_ms: number}} Win */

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
  // Guests have no names, so they are numbered from the top.
  const guests = listed.filter((entry) => !entry.username && !isMe(entry));
  const guestName = (/** @type {ChallengeEntry} */ entry) =>
    guests.length > 1 ? `Guest ${guests.indexOf(entry) + 1}` : "A friend";
  const results = listed.map((entry) => ({
    ...entry,
    name: isMe(entry) ? "You" : (entry.username ?? guestName(entry)),
    isMine: isMe(entry),
  }));
  const maker = isMine ? "You" : (maker_username ?? "Your challenger");
  if (maker_result?.status === "won") {
    // The maker's game is not on the board, so it is given its place here.
    const behind = results.filter((entry) => isBetter(maker_result, entry));
    const rank = results.length - behind.length + 1;
    for (const entry of behind) entry.rank += 1;
    results.splice(rank - 1, 0, { ...maker_result, rank, username: null, name: maker, isMine });
  }
  const rows = results.map((entry) => resultRow(entry.name, entry, entry.isMine));
  if (maker_result?.status === "resigned") rows.push(unranked(maker, "resigned"));
  if (attempt && !me)
    rows.push(unranked("You", attempt.status === "won" ? "won, unranked" : attempt.status));
  find("#challenge-results tbody").replaceChildren(...rows);
  find("#challenge-results").hidden = !rows.length;
  const others = players - Number(Boolean(attempt));
  const trying = others - (winners - Number(Boolean(me)));
  find("#challenge-count").textContent = !others
    ? "No one else has taken it on yet."
    : trying > 0
      ? `Begun, but not won: ${counted(trying, "other player")}.`
      : "";
}

/**
 * As the service ranks wins.
 * @param {Win} one
 * @param {Win} other
 */
function isBetter(one, other) {
  const lead = Number(other.assisted) - Number(one.assisted) || other.moves - one.moves;
  return (lead || other.time_ms - one.time_ms) >= 0;
}

/**
 * @param {string} name
 * @param {string} outcome
 */
function unranked(name, outcome) {
  return tableRow([element("bdi", {}, name), " ", element("small", {}, outcome)], ["–", "–"]);
}
