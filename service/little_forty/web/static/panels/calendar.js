// A month of daily deals, with how each went for the player. Pressing a day chooses it.

/** @import { Calendar } from "../client/index.js" */
/** @typedef {{date: string, rules: string}} Choice */
/** @typedef {{month: string, today: string, chosen: Choice}} View `month` is its first day. */

import { button, element, find, findButton, onClick } from "../dom.js";
import { client } from "../session.js";
import { dayName } from "../words.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
/** @type {Record<string, string>} */
const STATUSES = { unplayed: "not played", playing: "begun" };

const calendar = find("#calendar", HTMLDetailsElement);

/** @type {View} What was last asked for. A slower answer about another is dropped. */
let wanted;
/** @type {(date: string) => unknown} */
let choose;

/** @param {(date: string) => unknown} onChoice */
export function setUpCalendar(onChoice) {
  choose = onChoice;
  calendar.addEventListener("toggle", async () => {
    await show(wanted);
    if (calendar.open) calendar.scrollIntoView({ block: "nearest" });
  });
  onClick("#earlier-month", () => show({ ...wanted, month: dayOf(wanted.month, -1) }));
  onClick("#later-month", () => show({ ...wanted, month: dayOf(wanted.month, 1) }));
}

/**
 * Turns to the month of the chosen day.
 * @param {Choice} chosen
 * @param {string} today
 */
export function showInCalendar(chosen, today) {
  return show({ month: dayOf(chosen.date, 0), today, chosen });
}

/** @param {View} view */
async function show(view) {
  wanted = view;
  // It is read afresh at each opening, and must not show another player's days meanwhile.
  if (!calendar.open) return find("#month").replaceChildren();
  const { month, today, chosen } = view;
  const last = dayOf(month, 1, 0);
  findButton("#later-month").disabled = last >= today;
  const query = { from: month, to: last < today ? last : today, rules: chosen.rules };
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
    const day = days.find((each) => each.date === date);
    return day ? dayButton(day, date === chosen.date) : plainCell(index + 1);
  });
  cells[0].style.gridColumn = String(first.getUTCDay() || 7);
  find("#month").replaceChildren(...WEEKDAYS.map(plainCell), ...cells);
  if (hadFocus) cells.find((cell) => cell.ariaCurrent === "true")?.focus();
}

/**
 * @param {Calendar["days"][number]} day
 * @param {boolean} isChosen
 */
function dayButton({ date, status, ranked }, isChosen) {
  const outcome = (STATUSES[status] ?? status) + (status === "won" && !ranked ? ", unranked" : "");
  return button(Number(date.slice(-2)), () => choose(date), {
    "aria-label": `${dayName(date)}: ${outcome}`,
    "aria-current": isChosen,
    "data-status": status,
    "data-ranked": ranked,
    title: outcome,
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
