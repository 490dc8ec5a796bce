// What the page itself keeps across reloads, shared by all tabs. The library stores the rest.

/**
 * @typedef {"grade" | "daily-rules" | "peek" | "lost" | "settings" | "challenges" | "four-colours"
 *   | "large-faces" | "left-handed" | "no-clock" | "proved" | "had-account" | "proxy-login" | "link"} Name
 */

const PREFIX = "little-forty.";
/** @type {Map<Name, string>} Stands in where the browser forbids storage. */
const unsaved = new Map();

/** Whether neither the page nor the library had stored anything when the page opened. */
export const IS_FIRST_VISIT = (() => {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
  } catch {
    return true;
  }
})();

/** @param {Name} name */
export function load(name, missing = "") {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? missing;
  } catch {
    return missing;
  }
}

/**
 * @param {Name} name
 * @param {string} value
 */
export function save(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * @template {object} Value
 * @param {Name} name
 * @param {Value} empty Stands in for a value that is missing or damaged.
 * @returns {Value}
 */
export function loadJson(name, empty) {
  try {
    const value = JSON.parse(load(name));
    return value.constructor === empty.constructor ? value : empty;
  } catch {
    return empty;
  }
}

/**
 * @param {Name} name
 * @param {object} value
 */
export function saveJson(name, value) {
  save(name, JSON.stringify(value));
}

/**
 * @param {Name} name
 * @param {() => unknown} react
 */
export function whenAnotherTabSaves(name, react) {
  addEventListener("storage", (event) => event.key === PREFIX + name && react());
}
