// The daily deal: today's, or an earlier day's. Dates come from the service and are in UTC.

/** @import { CalendarDay, Daily, DailyDeal, DailyTally, Game, Leaderboard } from "little-forty" */

import { element, enable, find, findButton, onClick } from "../dom.js";
import { aids, preferences } from "../preferences.js";
import { nullIf } from "../problems.js";
import { rulesName } from "../rule_sets.js";
import { load, save } from "../saved.js";
import { FEATURES } from "../service_facts.js";
import { client, hasAccount, isOver } from "../session.js";
import { counted, dayName, moment } from "../words.js";
import { openLogin } from "./account.js";
import { kindsOfHelp } from "./assistance.js";
import { bestOf, outcome, setUpCalendar, showInCalendar } from "./calendar.js";
import { closeDialog, sayInDialog, whileBusy } from "./dialogs.js";
import { changeGame } from "./game_change.js";
import { readLeaderboard, refreshLeaderboard, showLeaderboard } from "./leaderboard.js";
import { keepFresh, keepTrying, openLoadingDialog } from "./loading.js";
import { say } from "./messages.js";

/** @typedef {{date: string, rules: string}} Choice */
/** @typedef {{day: Daily, deal: DailyDeal, board: Leaderboard, begun: Game | null}} Found */
/** @typedef {{label: string, act?: (closed: AbortSignal) => unknown, obstacle?: string}} Invitation */
/**
 * @typedef {object} View All that the dialog shows.
 * @property {Choice} choice
 * @property {Daily} today
 * @property {Found | null} found Null for a past day that had no deal.
 * @property {CalendarDay[]} played The player's games of that day.
 * @property {DailyTally | null} tally Null for a guest.
 * @property {Invitation} offer
 */

const DAY_MS = 86_400_000;

const rulesMenu = find("#daily-rules", HTMLSelectElement);
const play = findButton("#play-daily");

/** @type {View} */
let shown;
/** @type {Choice} What was last asked for. A slower answer about another is dropped. */
let chosen;

export function setUpDaily() {
  onClick("#open-daily", openDaily);
  onClick("#earlier-day", () => stepDays(-1));
  onClick("#later-day", () => stepDays(1));
  onClick("#play-daily", () => whileBusy(play, accept));
  setUpCalendar((date) => choose({ ...chosen, date }));
  rulesMenu.addEventListener("change", () => {
    save("daily-rules", rulesMenu.value);
    return choose({ ...chosen, rules: rulesMenu.value });
  });
}

/** @param {Choice} [choice] */
export async function openDaily(choice) {
  const fill = async () => show((chosen = choice ?? (await firstChoice())));
  if (await openLoadingDialog("#daily", fill))
    keepFresh(async () => (await followClock()) || refreshLeaderboard());
}

async function firstChoice() {
  const today = await client.daily.day();
  return (await lateAttempt(today)) ?? usualChoice(today);
}

/**
 * Yesterday's attempt, while it is unfinished and can still be ranked.
 * @param {Daily} today
 */
async function lateAttempt(today) {
  if (!hasAccount()) return;
  const date = daysAfter(today.date, -1);
  const { days } = await client.account.calendar({ from: date, to: date });
  const rules = days.find(({ status }) => status === "playing")?.rules;
  if (rules && !(await readLeaderboard(date, rules)).closed) return { date, rules };
}

/** @type {(date: string, days: number) => string} */
const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/**
 * Today, and the game last chosen here, unless the player has played only another today.
 * @param {Daily} today
 */
function usualChoice({ date, deals }) {
  const played = deals.filter(({ game_id }) => game_id);
  const offered = (played.length ? played : deals).map(({ rules }) => rules);
  const liked = [load("daily-rules"), preferences().rules].find((each) => offered.includes(each));
  return { date, rules: liked ?? offered[0] };
}

/** @param {number} days */
function stepDays(days) {
  const date = daysAfter(chosen.date, days);
  if (date <= shown.today.date) return choose({ ...chosen, date });
}

/** @param {Choice} choice */
function choose(choice) {
  chosen = choice;
  // Until the answer comes, the button is still that of the day before.
  play.disabled = true;
  return keepTrying(async () => chosen === choice && show(choice));
}

/** @param {Choice} choice */
async function show(choice) {
  const view = await read(choice);
  if (chosen === choice) await draw(view);
}

/** Shows what midnight, or a day's close, has changed. Resolves with whether it changed anything. */
async function followClock() {
  const before = shown;
  if (chosen !== before.choice) return false;
  let view = await read(before.choice);
  const wasToday = before.choice.date === before.today.date;
  const isPlaying = view.found?.begun && !isOver(view.found.begun);
  if (wasToday && view.today.date !== before.today.date && !isPlaying)
    view = await read({ ...before.choice, date: view.today.date });
  const gist = (/** @type {View} */ { today, found, offer }) =>
    String([today.date, found?.board.closed, offer.label]);
  if (shown !== before || chosen !== before.choice || gist(view) === gist(before)) return false;
  chosen = view.choice;
  await draw(view);
  return true;
}

/**
 * The button does what it says only if that still holds.
 * @param {AbortSignal} closed
 */
async function accept(closed) {
  const { choice, today, offer } = shown;
  if (hasAccount()) await followClock();
  if (shown.choice.date !== choice.date || shown.offer.label !== offer.label) {
    const what = shown.today.date === today.date ? "This day has moved on" : "A new day has begun";
    if (!closed.aborted) sayInDialog(`${what}. Here is how it stands now.`, { tone: "plain" });
  } else if (!closed.aborted) {
    await offer.act?.(closed);
    if (!closed.aborted) closeDialog();
  }
}

/**
 * @param {Choice} choice
 * @returns {Promise<View>}
 */
async function read(choice) {
  const { date } = choice;
  const [today, found, { days }, stats] = await Promise.all([
    client.daily.day(),
    readDay(choice).catch(nullIf("daily_not_found")),
    client.account.calendar({ from: date, to: date }),
    hasAccount() ? client.account.stats() : null,
  ]);
  const isToday = date === today.date;
  const had = found && (found.deal.ready || isToday) ? found : null;
  const offer = had ? invitation(had, isToday) : { label: "No deal" };
  const played = days.filter(({ game_id }) => game_id);
  return { choice, today, found: had, played, tally: stats?.daily ?? null, offer };
}

/**
 * @param {Choice} choice
 * @returns {Promise<Found | null>}
 */
async function readDay({ date, rules }) {
  const [day, board] = await Promise.all([client.daily.day(date), readLeaderboard(date, rules)]);
  const deal = day.deals.find((each) => each.rules === rules);
  if (!deal) return null;
  if (board.closed) {
    const games = hasAccount() ? await client.account.unfinishedGames() : [];
    const begun = games.find((each) => each.daily?.date === date && each.rules === rules);
    return { day, deal, board, begun: begun ?? null };
  }
  const attempt = deal.game_id ? client.request("GET", `games/${deal.game_id}`) : null;
  return { day, deal, board, begun: (await attempt?.catch(nullIf("game_not_found"))) ?? null };
}

/** @param {View} view */
function draw(view) {
  const { choice, today, found, played, tally, offer } = (shown = view);
  rulesMenu.replaceChildren(...today.deals.map(({ rules }) => new Option(rulesName(rules), rules)));
  rulesMenu.value = choice.rules;
  find("#daily-date").textContent = dayName(choice.date);
  enable("#later-day", choice.date !== today.date);
  const best = played.find(({ rules }) => rules === choice.rules) ?? bestOf(played);
  const standing = best ? ` Your game: ${outcome(best)}.` : "";
  const name = element("b", {}, element("bdi", {}, client.player?.username ?? "a guest"));
  find("#daily-player").replaceChildren("You are playing as ", name, `.${standing}`);
  find("#daily-streak").textContent = tally?.best_streak
    ? `Your daily streak is ${counted(tally.current_streak, "day")}, and your best ${tally.best_streak}.`
    : "";
  find("#daily-about").textContent = found ? about(found, today) : "There was no deal on this day.";
  const par = found?.deal.par;
  find("#daily-par").textContent = par ? `Par is ${par} moves, the solver’s shortest win.` : "";
  showLeaderboard(found?.board ?? null);
  find("#daily-obstacle").textContent = offer.obstacle ?? "";
  play.textContent = offer.label;
  play.disabled = !offer.act;
  return showInCalendar(choice.date, today.date);
}

/**
 * @param {Found} found
 * @param {Daily} today
 */
function about({ day, deal, board }, today) {
  const closes = moment(day.closes_at);
  if (board.closed) return "This day has closed, so a game of its deal is unranked.";
  if (day.date !== today.date)
    return (
      `This day is over. An attempt that was begun in time is ranked until ${closes}. ` +
      "The deal is secret until then, and can be played unranked afterwards."
    );
  return (
    `One winnable deal for everyone${deal.grade ? `, graded ${deal.grade}` : ""}, and one ranked ` +
    `attempt each. Wins without ${kindsOfHelp()} rank first, then fewer moves, then less ` +
    `time. Begin before ${moment(day.next_at)}, when the next deal comes, and win by ${closes}, ` +
    "when this day closes."
  );
}

/**
 * The label of the main button, and what it does, if anything.
 * @param {Found} found
 * @param {boolean} isToday
 * @returns {Invitation}
 */
function invitation({ day: { date }, deal: { rules, game_id }, board, begun }, isToday) {
  const choice = { date, rules };
  if (!hasAccount()) {
    if (FEATURES.passwords)
      return { label: "Log in to play", act: () => openLogin(() => openDaily(choice)) };
    const obstacle = "The daily deal needs an account, which this page does not offer.";
    return { label: "Needs an account", obstacle };
  }
  // An unranked game shows its whole deal, so that it needs no network.
  const open = board.closed && FEATURES.hints_allowed;
  const start = () => client.daily.play({ ...choice, ...aids(), open });
  if (begun) {
    const resume = board.closed ? "Resume unranked" : "Resume ranked attempt";
    const label = isOver(begun) ? "See your game" : resume;
    return { label, act: (closed) => changeGame(() => client.resume(begun.id), closed) };
  }
  if (board.closed) return { label: "Play unranked", act: (closed) => changeGame(start, closed) };
  if (game_id) return { label: "Attempt used" };
  if (!isToday) return { label: "Not playable yet" };
  // Closing the dialog does not call it off, since the service starts the clock of the one attempt.
  const act = async (/** @type {AbortSignal} */ closed) => {
    await start();
    if (closed.aborted) say("Your attempt at the daily deal had already begun. Here it is.");
  };
  return { label: "Play today’s deal", act };
}
