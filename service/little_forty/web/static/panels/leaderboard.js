// A day's leaderboard, a page at a time, with the player's own entry always in sight.

/** @import { Leaderboard, LeaderboardEntry } from "../client/index.js" */

import { element, find, onClick, tableRow } from "../dom.js";
import { client } from "../session.js";
import { duration } from "../words.js";
import { whileBusy } from "./dialogs.js";

const PAGE_SIZE = 10;

/** @type {Leaderboard | null} */
let shown = null;

export function setUpLeaderboard() {
  onClick("#more-winners", () => whileBusy(find("#more-winners"), showMore));
}

async function showMore() {
  const before = shown;
  if (!before?.next) return;
  const page = await readLeaderboard(before.date, before.rules, before.next);
  if (shown === before) showLeaderboard({ ...page, entries: [...before.entries, ...page.entries] });
}

/**
 * @param {string} date
 * @param {string} rules
 */
export function readLeaderboard(date, rules, offset = 0) {
  return client.daily.leaderboard(date, { rules, offset, limit: PAGE_SIZE });
}

/** @param {Leaderboard | null} board Null for a day that had no deal. */
export function showLeaderboard(board) {
  shown = board;
  const { entries = [], me, next, par } = board ?? {};
  /** @param {LeaderboardEntry} entry */
  const isMine = (entry) => entry.username === me?.username;
  const listed = me && !entries.some(isMine) ? [...entries, me] : entries;
  const rows = listed.map((entry) => resultRow(entry.username, entry, isMine(entry)));
  find("#leaderboard tbody").replaceChildren(...rows);
  find("#board-par").textContent = par ? `Par ${par}` : "";
  find("#leaderboard").hidden = !listed.length;
  find("#no-winners").hidden = !board || listed.length > 0;
  find("#more-winners").hidden = !next;
}

/**
 * @param {string} name
 * @param {{rank: number, moves: number, time_ms: number, assisted: boolean}} result
 * @param {boolean} isMine
 */
export function resultRow(name, { rank, moves, time_ms: time, assisted }, isMine) {
  const who = [element("span", { class: "rank" }, rank), element("bdi", {}, name)];
  const note = assisted ? [" ", element("small", {}, "assisted")] : [];
  return tableRow([...who, ...note], [moves, duration(time)], { "aria-current": isMine });
}
