// What the page tells the player. A remark stays for as long as its cause, and long enough to read.
//
// The line under the table holds a notice, which follows from the state of the game, and in front of
// that the remarks and what the page is waiting for. Those never take away a notice that offers an
// action. Each dialog has a line of its own for remarks.

import { button, find } from "../dom.js";
import { client } from "../session.js";

/** @typedef {"plain" | "hint" | "warning"} Tone */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {Tone} [tone]
 * @property {Record<string, () => unknown>} [actions] By label. The first is the suggested one.
 * @property {boolean} [givesWay] Whether a remark hides its text, though it has actions.
 */
/**
 * @typedef {object} Remark
 * @property {string} text
 * @property {Tone} tone
 * @property {() => boolean} holds Whether its cause is still there.
 * @property {unknown} topic A remark replaces any other on its topic at once. Most have none, so
 *   that only the latest is shown.
 * @property {HTMLElement} line
 * @property {number} shownAt
 */

// A shorter wait is the usual round trip, and needs no explaining.
const LONG_WAIT_MS = 600;
const READING_MS = { least: 2500, perLetter: 50 };

const mainLine = find("#message-text");

/** @type {Remark[]} */
let remarks = [];
/** @type {(Notice & {shownAt: number})[]} */
let waits = [];
/** @type {Notice} */
let notice = { text: "" };
// Counts the changes to the table, and the remarks that are about no more than those.
let happenings = 0;
let timer = 0;

export function setUpMessages() {
  client.on("change", ({ cause, game, previous }) => {
    // Word of why the last game was closed stays for the next.
    if (cause !== "confirm" && game && previous) happenings += 1;
    review();
  });
  client.on("sync", review);
  // Nothing is read while the page is out of sight.
  document.addEventListener("visibilitychange", () => {
    for (const remark of remarks) remark.shownAt = performance.now();
    review();
  });
}

/**
 * A cause that lasts until so many more things have happened.
 * @param {number} count
 */
export function forNext(count) {
  const end = ++happenings + count;
  return () => happenings < end;
}

/**
 * @param {string} text
 * @param {Tone} tone
 * @param {Partial<Pick<Remark, "holds" | "topic" | "line">>} about
 */
export function say(text, tone = "plain", about = {}) {
  const { holds = forNext(1), topic = "", line = mainLine } = about;
  const others = remarks.filter((each) => each.topic !== topic);
  remarks = [...others, { text, tone, holds, topic, line, shownAt: performance.now() }];
  review();
}

/**
 * Ends a remark that the player has acted on, and so has read.
 * @param {unknown} topic
 */
export function unsay(topic) {
  for (const remark of remarks)
    if (remark.topic === topic) Object.assign(remark, { holds: () => false, shownAt: -Infinity });
  review();
}

/**
 * Says what is being waited for, if the wait is long. Returns a function that ends it.
 * @param {string} text
 * @param {Tone} tone
 */
export function beginWait(text, tone = "plain") {
  const wait = { text, tone, shownAt: 0 };
  const timer = setTimeout(() => {
    wait.shownAt = performance.now();
    waits.push(wait);
    review();
  }, LONG_WAIT_MS);
  return () => {
    clearTimeout(timer);
    waits = waits.filter((each) => each !== wait);
    review();
  };
}

/**
 * @template Result
 * @param {string} text
 * @param {Promise<Result>} work
 */
export const waitFor = (text, work) => work.finally(beginWait(text));

/** @param {Notice} current */
export function setNotice(current) {
  const labels = ({ actions = {} }) => Object.keys(actions);
  const hasSameButtons = String(labels(current)) === String(labels(notice));
  notice = current;
  review();
  // A button that is replaced loses the focus, and any click that is half made.
  if (hasSameButtons) return;
  const buttons = labels(notice).map((label) => button(label, () => notice.actions?.[label]()));
  buttons[0]?.classList.add("primary");
  find("#message-actions").replaceChildren(...buttons);
}

function review() {
  const lines = new Set([mainLine, ...remarks.map(({ line }) => line)]);
  // Read once, so that every remark that is kept for being unread also gets a timer.
  const now = performance.now();
  const unreadMs = (/** @type {Remark} */ { text, shownAt }) =>
    shownAt + Math.max(READING_MS.least, text.length * READING_MS.perLetter) - now;
  remarks = remarks.filter((remark) => remark.holds() || document.hidden || unreadMs(remark) > 0);
  clearTimeout(timer);
  const unread = remarks.map(unreadMs).filter((ms) => ms > 0);
  if (unread.length) timer = setTimeout(review, Math.min(...unread));
  for (const line of lines) show(line);
}

/** @param {HTMLElement} line */
function show(line) {
  const own = remarks.filter((remark) => remark.line === line);
  /** @type {Notice[]} */
  const shown = own.filter(({ topic }) => topic);
  if (line === mainLine) {
    const current = [...waits, ...own.filter(({ topic }) => !topic)];
    shown.push(...current.sort((a, b) => a.shownAt - b.shownAt).slice(-1));
    if (!shown.length || (notice.actions && !notice.givesWay)) shown.push(notice);
  }
  const text = shown.flatMap((each) => each.text || []).join(" ");
  const isWarning = shown.some(({ tone }) => tone === "warning");
  line.dataset.tone = isWarning ? "warning" : (shown.at(-1)?.tone ?? "plain");
  // A screen reader reads the line again each time that it is set.
  if (line.textContent !== text) line.textContent = text;
}
