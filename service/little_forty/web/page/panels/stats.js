// The player's statistics, their unfinished games to resume, and their challenges.

/** @import { Game, Stats, Streak, Tally } from "little-forty" */

import { button, element, figures, find, tableRow } from "../dom.js";
import { UNREACHABLE } from "../problems.js";
import { rulesName } from "../rule_sets.js";
import { RULE_SETS } from "../service_facts.js";
import { client, game, isOffline, isOver } from "../session.js";
import { counted, duration, moment } from "../words.js";
import { hideChallenges, showChallenges } from "./challenge_list.js";
import { dealFacts } from "./facts.js";
import { changeGameAndClose } from "./game_change.js";
import { keepTrying, openLoadingDialog } from "./loading.js";

const NONE = "–";
const STORED = `${UNREACHABLE} This is what your device knows.`;

export async function openStats() {
  // These can be resumed with no network, so they show while the rest loads.
  showUnfinished(isOffline() ? client.storedGames().toReversed() : []);
  hideChallenges();
  const menu = find("#stats-rules", HTMLSelectElement);
  menu.replaceChildren(...RULE_SETS.map(({ name }) => new Option(rulesName(name), name)));
  menu.append(new Option("All games", ""));
  menu.value = game.rules;

  /** @type {Stats} With no network, those that the device has. */
  let stats;
  const readStats = async () => {
    stats = await client.account.stats();
    showTable(stats);
    showFigures(stats, menu.value);
    menu.onchange = () => showFigures(stats, menu.value);
  };
  if (!(await openLoadingDialog("#stats", readStats))) return;
  const areStored = isOffline();
  await keepTrying(async (closed) => {
    const [games] = await Promise.all([client.account.unfinishedGames(), showChallenges(closed)]);
    if (areStored) await readStats();
    if (!closed.aborted) showUnfinished(games, stats);
  }, STORED);
}

/**
 * @param {Stats} stats
 * @param {string} rules Empty for all.
 */
function showFigures(stats, rules) {
  const tally = allDeals(stats, rules);
  const { measured_wins: measured, total_moves, total_time_ms } = tally;
  const totals = figures({
    Played: tally.played,
    Won: tally.won,
    "Win rate": winRate(tally),
    "Won unaided": tally.won_without_help,
    "Average moves": measured ? Math.round(total_moves / measured) : NONE,
    "Average time": time(total_time_ms / measured),
    "Fewest moves": tally.fewest_moves ?? NONE,
    "Best time": time(tally.best_time_ms),
    "Streak, all games": stats.overall.current_streak,
    "Best streak": stats.overall.best_streak,
    "Daily streak": stats.daily.current_streak,
    "Best daily streak": stats.daily.best_streak,
  });
  find("#stats-totals").replaceChildren(...totals);
}

/** @param {Stats} stats */
function showTable(stats) {
  const rows = Object.keys(stats.by_rules).map((name) =>
    row(rulesName(name), allDeals(stats, name)),
  );
  find("#stats-table tbody").replaceChildren(...rows, row("All games", allDeals(stats, "")));
}

/**
 * The service counts its own deals apart from those that a device has dealt.
 * @param {Stats} stats
 * @param {string} rules Empty for all.
 * @returns {Tally}
 */
function allDeals(stats, rules) {
  const [dealt, chosen] = [stats, stats.chosen].map((group) => group.by_rules[rules] ?? group);
  const both = { ...dealt };
  for (const name of SUMS) both[name] += chosen[name];
  for (const name of RECORDS) {
    const records = [dealt[name], chosen[name]].filter((record) => record !== null);
    both[name] = records.length ? Math.min(...records) : null;
  }
  return both;
}

const SUMS = /** @type {const} */ ([
  "played",
  "won",
  "won_without_help",
  "measured_wins",
  "total_moves",
  "total_time_ms",
]);
const RECORDS = /** @type {const} */ (["fewest_moves", "best_time_ms"]);

/** Rounded down, so that only a perfect record reads 100%. */
const winRate = (/** @type {Tally} */ { played, won }) =>
  played ? `${Math.floor((100 * won) / played)}%` : NONE;

const time = (/** @type {number | null} */ ms) => (ms ? duration(ms) : NONE);

/**
 * @param {string} name
 * @param {Tally} tally
 */
function row(name, tally) {
  return tableRow([name], [tally.played, tally.won, winRate(tally), time(tally.best_time_ms)]);
}

/**
 * @param {Game[]} games
 * @param {Stats} [stats]
 */
function showUnfinished(games, stats) {
  const others = games.filter((each) => each.id !== game.id && each.begun && !isOver(each));
  find("#unfinished ul").replaceChildren(...others.map((each) => unfinished(each, stats?.overall)));
  find("#unfinished").hidden = !others.length;
}

/**
 * @param {Game} listed
 * @param {Streak} [streak]
 */
function unfinished(listed, streak) {
  const facts = [counted(listed.move_count, "move"), moment(listed.updated_at)];
  if (streak?.current_streak && streak.streak_game_id === listed.id)
    facts.push("holds your streak");
  const details = element("small", {}, facts.join(" · "));
  const resume = button("Resume", () => changeGameAndClose(resume, () => client.resume(listed.id)));
  return element("li", {}, element("span", {}, dealFacts(listed), details), resume);
}
