// Lets a password be read, since a typing error in a new one would lose the account.

import { button } from "../dom.js";

export function offerToShowPasswords() {
  for (const field of document.querySelectorAll("input"))
    if (field.type === "password") addToggle(field);
}

/** @param {HTMLInputElement} field */
function addToggle(field) {
  const toggle = button("", () => show(field.type === "password"));
  const show = (/** @type {boolean} */ isShown) => {
    field.type = isShown ? "text" : "password";
    toggle.textContent = isShown ? "Hide" : "Show";
  };
  show(false);
  // A field that shows its text would otherwise be sent to a spell checker, and capitalised.
  Object.assign(field, { spellcheck: false, autocapitalize: "none" });
  field.closest(".password")?.append(toggle);
  for (const event of ["submit", "reset"]) field.form?.addEventListener(event, () => show(false));
}
