// A month of daily deals, with how each went for the player in any of the games. Pressing a day chooses it.

/** @import { CalendarDay } from "little-forty" */
/** @typedef {{month: string, today: string, chosen: string}} View `month` is its first day. */

import { button, element, enable, find, onClick } from "../dom.js";
import { rulesName } from "../rule_sets.js";
import { client } from "../session.js";
import { dayName } from "../words.js";
import { keepTrying } from "./loading.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
/** @type {Record<string, string>} */
const STATUSES = { unplayed: "not played", playing: "begun" };

const calendar = find("#calendar", HTMLDetailsElement);

/** @type {View} What was last asked for. A slower answer about another is dropped. */
let wanted;
/** @type {(date: string) => unknown} */
let choose;

/** @param {typeof choose} onChoice */
export function setUpCalendar(onChoice) {
  choose = onChoice;
  calendar.addEventListener("toggle", async () => {
    await turnTo(wanted);
    if (calendar.open) calendar.scrollIntoView({ block: "nearest" });
  });
  onClick("#earlier-month", () => turnTo({ ...wanted, month: dayOf(wanted.month, -1) }));
  onClick("#later-month", () => turnTo({ ...wanted, month: dayOf(wanted.month, 1) }));
}

/**
 * Turns to the month of the chosen day.
 * @param {string} chosen
 * @param {string} today
 */
export function showInCalendar(chosen, today) {
  return show({ month: dayOf(chosen, 0), today, chosen });
}

/**
 * Of one day's deals, the one that went best.
 * @param {CalendarDay[]} deals
 */
export function bestOf(deals) {
  const merit = (/** @type {CalendarDay} */ { status, ranked }) =>
    2 * ["unplayed", "resigned", "playing", "won"].indexOf(status) + Number(ranked);
  return deals.toSorted((a, b) => merit(b) - merit(a)).at(0);
}

/** @param {CalendarDay} deal */
export function outcome({ status, ranked, rules, game_id }) {
  const how = (STATUSES[status] ?? status) + (status === "won" && !ranked ? ", unranked" : "");
  return game_id ? `${how} (${rulesName(rules)})` : how;
}

/** @param {View} view */
function turnTo(view) {
  wanted = view;
  return calendar.open ? keepTrying(() => show(wanted)) : show(view);
}

/** @param {View} view */
async function show(view) {
  wanted = view;
  // It is read afresh at each opening, and must not show another player's days meanwhile.
  if (!calendar.open) return find("#month").replaceChildren();
  const { month, today, chosen } = view;
  const last = dayOf(month, 1, 0);
  enable("#later-month", last < today);
  const query = { from: month, to: last < today ? last : today };
  const { days } = await client.account.calendar(query);
  if (wanted !== view) return;

  const first = new Date(month);
  const hadFocus = find("#month").contains(document.activeElement);
  find("#month-name").textContent = first.toLocaleDateString("en", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  const cells = Array.from({ length: new Date(last).getUTCDate() }, (_, index) => {
    const date = dayOf(month, 0, index + 1);
    const day = bestOf(days.filter((each) => each.date === date));
    return day ? dayButton(day, date === chosen) : plainCell(index + 1);
  });
  cells[0].style.gridColumn = String(first.getUTCDay() || 7);
  find("#month").replaceChildren(...WEEKDAYS.map(plainCell), ...cells);
  if (hadFocus) cells.find((cell) => cell.ariaCurrent === "true")?.focus();
}

/**
 * @param {CalendarDay} day
 * @param {boolean} isChosen
 */
function dayButton(day, isChosen) {
  const { date, status, ranked } = day;
  return button(Number(date.slice(-2)), () => choose(date), {
    "aria-label": `${dayName(date)}: ${outcome(day)}`,
    "aria-current": isChosen,
    "data-status": status,
    "data-ranked": ranked,
    title: outcome(day),
  });
}

/** @param {string | number} text */
const plainCell = (text) => element("span", { "aria-hidden": true }, text);

/**
 * A day of the month that lies `months` from this date's. Day 0 is the last of the month before.
 * @param {string} date
 * @param {number} months
 */
function dayOf(date, months, day = 1) {
  const [year, month] = date.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months, day)).toISOString().slice(0, 10);
}
