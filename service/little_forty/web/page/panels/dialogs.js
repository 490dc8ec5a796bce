// What all dialogs share: a close button, a line for remarks, and slow work that is done once.
// A closed dialog keeps nothing that was typed into it, and a late answer leaves other dialogs alone.

/** @import { Tone } from "./messages.js" */

import { Problem } from "little-forty";
import { button, element, find, findAll, icon } from "../dom.js";
import { say, unsay } from "./messages.js";

const dialogs = [...document.querySelectorAll("dialog")];
/** @type {Map<HTMLDialogElement | undefined, AbortController>} Aborted when the dialog closes. */
const showings = new Map();
/** @type {WeakSet<Problem>} Refusals that came after their dialog had closed. */
const late = new WeakSet();

export const openedDialog = () => dialogs.find(({ open }) => open);

/** Aborted when the dialog that is open now closes. */
export const dialogClosed = () => showings.get(openedDialog())?.signal ?? AbortSignal.abort();

const lineOf = (/** @type {HTMLElement} */ dialog) => find(`#${dialog.id}-remark`);

export function prepareDialogs() {
  for (const dialog of dialogs) {
    const heading = find(`#${dialog.id} h2`);
    heading.id = `${dialog.id}-title`;
    dialog.setAttribute("aria-labelledby", heading.id);
    const close = button(icon("close"), closeDialog, { class: "close", "aria-label": "Close" });
    const line = element("p", { id: `${dialog.id}-remark`, class: "remark", role: "alert" });
    dialog.prepend(element("div", { class: "title" }, heading, close), line);
    // Escape closes a dialog without `closeDialog`.
    dialog.addEventListener("close", () => dialog.open || clear(dialog));
    dialog.addEventListener("input", () => endRemark(dialog));
    closeOnBackdrop(dialog);
  }
}

/**
 * One at a time, and scrolled to its title wherever its focus starts.
 * @param {string} selector
 */
export function openDialog(selector) {
  closeDialog();
  const dialog = find(selector, HTMLDialogElement);
  clear(dialog);
  showings.set(dialog, new AbortController());
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * Does slow work for the dialog that is open. The work is given a signal of that dialog's closing.
 * @param {(closed: AbortSignal) => Promise<unknown>} work
 * @returns {Promise<boolean>} Whether the dialog has stayed open.
 */
export async function forDialog(work) {
  const closed = dialogClosed();
  try {
    await work(closed);
  } catch (error) {
    if (closed.aborted && error instanceof Problem) late.add(error);
    throw error;
  }
  return !closed.aborted;
}

/**
 * Does what a button of the open dialog is for, unless the dialog is at work already. The button
 * shows that it is busy.
 * @param {Element | null} pressed
 * @param {(closed: AbortSignal) => Promise<unknown>} work
 */
export async function whileBusy(pressed, work) {
  const dialog = openedDialog();
  if (!dialog || dialog.querySelector("[aria-busy]")) return;
  endRemark(dialog);
  pressed?.setAttribute("aria-busy", "true");
  await forDialog((closed) =>
    work(closed).finally(() => closed.aborted || pressed?.removeAttribute("aria-busy")),
  );
}

/**
 * As `whileBusy`, and the work's success closes the dialog.
 * @param {Element | null} pressed
 * @param {(closed: AbortSignal) => Promise<unknown>} work
 */
export function closeDialogAfter(pressed, work) {
  return whileBusy(pressed, async (closed) => {
    await work(closed);
    if (!closed.aborted) closeDialog();
  });
}

export function closeDialog() {
  const dialog = openedDialog();
  dialog?.close();
  if (dialog) clear(dialog);
}

/**
 * For when the cards or the player are no longer those that the dialog speaks of.
 * @param {"table" | "player"} subject
 */
export function closeDialogAbout(subject) {
  if (openedDialog()?.matches(`[data-about~="${subject}"]`)) closeDialog();
}

/**
 * Returns whether a dialog was open to say it in. About a field, it is said there, and the field
 * gets the focus. It ends when the player types, or presses a button that does work.
 * @param {string} text
 * @param {{cause?: Problem, field?: string, tone?: Tone, holds?: () => boolean}} about
 */
export function sayInDialog(text, { cause, field, tone = "warning", holds = () => true } = {}) {
  const dialog = openedDialog();
  if (!dialog || (cause && late.has(cause))) return false;
  endRemark(dialog);
  const line = lineOf(dialog);
  const input = findAll("input", dialog).find(
    (each) => field && each.getAttribute("name") === field,
  );
  (input?.closest(".password") ?? input?.closest("label"))?.after(line);
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-describedby", line.id);
  input?.focus();
  say(text, tone, { holds, line, topic: line });
  line.scrollIntoView({ block: "nearest" });
  return true;
}

/**
 * `submit` gets the form's values, with the pressed button's as `action`. Its success closes the
 * dialog.
 * @param {string} selector
 * @param {(values: Record<string, string>, closed: AbortSignal) => Promise<unknown>} submit
 */
export function onSubmit(selector, submit) {
  const form = find(`${selector} form`, HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const action = event.submitter?.getAttribute("value") ?? "";
    return closeDialogAfter(event.submitter, (closed) =>
      submit({ ...Object.fromEntries(values), action }, closed),
    );
  });
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes The label of the button that confirms.
 * @returns {Promise<boolean>}
 */
export function isConfirmed(question, consequence, yes, no = "Cancel") {
  const dialog = find("#confirm", HTMLDialogElement);
  find("#confirm h2").textContent = question;
  find("#confirm-text").textContent = consequence;
  find("#confirm-yes").textContent = yes;
  find("#confirm-no").textContent = no;
  dialog.returnValue = "";
  openDialog("#confirm");
  return new Promise((resolve) => {
    dialog.onclose = () => dialog.open || resolve(dialog.returnValue === "yes");
  });
}

/** @param {HTMLDialogElement} dialog */
export function endRemark(dialog) {
  const [line, title] = [lineOf(dialog), find(`#${dialog.id} .title`)];
  unsay(line);
  if (title.nextSibling !== line) title.after(line);
  for (const input of findAll("[aria-invalid]", dialog))
    for (const name of ["aria-invalid", "aria-describedby"]) input.removeAttribute(name);
}

/** @param {HTMLDialogElement} dialog */
function clear(dialog) {
  showings.get(dialog)?.abort();
  for (const form of dialog.querySelectorAll("form")) form.reset();
  for (const busy of findAll("[aria-busy]", dialog)) busy.removeAttribute("aria-busy");
  for (const details of dialog.querySelectorAll("details")) details.open = false;
  endRemark(dialog);
}

/**
 * It waits for the click. If it closed at the press, the click would land on what lies behind.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  let wasPressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    wasPressedOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (wasPressedOutside && target === dialog) closeDialog();
  });
}
