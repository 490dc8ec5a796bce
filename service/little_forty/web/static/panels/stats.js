// The player's statistics, their unfinished games to resume, and their challenges.

/** @import { Game, Stats, Tally } from "../client/index.js" */

import { button, element, figures, find, tableRow } from "../dom.js";
import { rulesName } from "../rule_sets.js";
import { client, game, isOffline, isOver } from "../session.js";
import { counted, duration, moment } from "../words.js";
import { openChallenge } from "./challenge.js";
import { knownChallenges } from "./challenge_list.js";
import { dealFacts } from "./facts.js";
import { changeGameAndClose } from "./game_change.js";
import { openLoadingDialog } from "./loading.js";

const NONE = "–";

export function openStats() {
  // These can be resumed with no network, so they show while the rest loads.
  showUnfinished(isOffline() ? client.storedGames().toReversed() : []);
  return openLoadingDialog("#stats", async () => {
    const { account } = client;
    const [stats, games] = await Promise.all([account.stats(), account.unfinishedGames()]);
    showTable(stats);
    const menu = find("#stats-rules", HTMLSelectElement);
    const names = Object.keys(stats.by_rules);
    menu.replaceChildren(...names.map((name) => new Option(rulesName(name), name)));
    menu.append(new Option("All games", ""));
    menu.value = game.rules;
    menu.onchange = () => showFigures(stats, menu.value);
    showFigures(stats, menu.value);
    showUnfinished(games, stats);
    showList("#challenges", knownChallenges().map(challenge));
  });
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
    "Won unaided": tally.won_unassisted,
    "Average moves": measured ? Math.round(total_moves / measured) : NONE,
    "Average time": time(total_time_ms / measured),
    "Fewest moves": tally.fewest_moves ?? NONE,
    "Best time": time(tally.best_time_ms),
    "Streak, all games": stats.current_streak,
    "Best streak": stats.best_streak,
    "Daily streak": stats.daily.current_streak,
  });
  find("#stats-totals").replaceChildren(...totals);
}

/** @param {Stats} stats */
function showTable(stats) {
  const rows = Object.keys(stats.by_rules).map((name) =>
    row(rulesName(name), allDeals(stats, name)),
  );
  const totals = [row("All games", allDeals(stats, "")), row("Chosen deals", stats.chosen)];
  find("#stats-table tbody").replaceChildren(...rows, ...totals);
}

/**
 * The service's deals and the chosen ones together.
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
  "won_unassisted",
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
 * @param {string} selector
 * @param {HTMLElement[]} items
 */
function showList(selector, items) {
  find(`${selector} ul`).replaceChildren(...items);
  find(selector).hidden = !items.length;
}

/**
 * @param {Game[]} games
 * @param {Stats} [stats]
 */
function showUnfinished(games, stats) {
  const others = games.filter((each) => each.id !== game.id && each.begun && !isOver(each));
  showList(
    "#unfinished",
    others.map((each) => unfinished(each, stats)),
  );
}

/**
 * @param {Game} listed
 * @param {Stats} [stats]
 */
function unfinished(listed, stats) {
  const facts = [counted(listed.move_count, "move"), moment(listed.updated_at)];
  if (stats?.current_streak && stats.streak_game_id === listed.id) facts.push("holds your streak");
  const details = element("small", {}, facts.join(" · "));
  const resume = button("Resume", () => changeGameAndClose(resume, () => client.resume(listed.id)));
  return element("li", {}, element("span", {}, dealFacts(listed), details), resume);
}

/** @param {ReturnType<typeof knownChallenges>[number]} known */
function challenge({ id, rules, opens_at, isMine }) {
  const details = element("small", {}, `${isMine ? "Sent" : "Received"} · ${moment(opens_at)}`);
  const results = button("Results", () => openChallenge(id));
  return element("li", {}, element("span", {}, rulesName(rules), details), results);
}
