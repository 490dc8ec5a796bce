// A day's leaderboard, a page at a time, with the player's own entry always in sight.

/** @import { Leaderboard, LeaderboardEntry } from "little-forty" */

import { element, find, onClick, tableRow } from "../dom.js";
import { client } from "../session.js";
import { duration } from "../words.js";
import { whileBusy } from "./dialogs.js";

const ROWS_AT_A_TIME = 10;
const MOST_IN_A_REQUEST = 100;

/** @type {Leaderboard | null} */
let shown = null;
let rowsWanted = ROWS_AT_A_TIME;

export function setUpLeaderboard() {
  onClick("#more-winners", () =>
    whileBusy(find("#more-winners"), () => {
      rowsWanted = (shown?.entries.length ?? 0) + ROWS_AT_A_TIME;
      return refreshLeaderboard();
    }),
  );
}

/** Reads every row again, since a new winner shifts all the ranks below theirs. */
export async function refreshLeaderboard() {
  const [before, rows] = [shown, rowsWanted];
  const board = before && (await readLeaderboard(before.date, before.rules, rows));
  const isSameDeal = shown?.date === before?.date && shown?.rules === before?.rules;
  if (isSameDeal && rows === rowsWanted) draw(board);
}

/**
 * @param {string} date
 * @param {string} rules
 */
export async function readLeaderboard(date, rules, rows = ROWS_AT_A_TIME) {
  /** @type {Map<string, LeaderboardEntry>} A win between two requests would repeat a player. */
  const entries = new Map();
  for (let offset = 0; ; offset += MOST_IN_A_REQUEST) {
    const limit = Math.min(rows - offset, MOST_IN_A_REQUEST);
    const page = await client.daily.leaderboard(date, { rules, offset, limit });
    for (const entry of page.entries) entries.set(entry.username, entry);
    if (!page.next || offset + limit >= rows) return { ...page, entries: [...entries.values()] };
  }
}

/** @param {Leaderboard | null} board Null for a day that had no deal. */
export function showLeaderboard(board) {
  rowsWanted = ROWS_AT_A_TIME;
  draw(board);
}

/** @param {Leaderboard | null} board */
function draw(board) {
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
  find("#no-winners").textContent = board?.closed
    ? "This deal closed with no ranked win."
    : "No one has won this deal yet.";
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
