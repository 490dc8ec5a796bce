// All that is particular to browsers. Elsewhere these functions find nothing and do nothing.

/** @import { KeyValueStorage } from "./types.js" */

/**
 * `localStorage`, where there is a document.
 *
 * @returns {KeyValueStorage | undefined}
 */
export function browserStorage() {
  if (!globalThis.document) return undefined;
  // Where storage is forbidden, even naming it throws, so each call does that afresh.
  return {
    getItem: (key) => globalThis.localStorage.getItem(key),
    setItem: (key, value) => globalThis.localStorage.setItem(key, value),
    removeItem: (key) => globalThis.localStorage.removeItem(key),
  };
}

/** Asks the browser not to erase the site's storage, which holds a guest's only token. */
export function askToKeepStorage() {
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/**
 * Returns a function that stops the reports.
 *
 * @param {{ hidden(isHidden: boolean): void, online(): void, offline(): void,
 *   stored(key: string): void }} react
 */
export function watchBrowser(react) {
  const { document } = globalThis;
  if (!document || !globalThis.addEventListener) return () => {};
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const showVisibility = () => react.hidden(document.hidden);
  document.addEventListener("visibilitychange", showVisibility, options);
  globalThis.addEventListener("pageshow", showVisibility, options);
  globalThis.addEventListener("pagehide", () => react.hidden(true), options);
  globalThis.addEventListener("online", react.online, options);
  globalThis.addEventListener("offline", react.offline, options);
  globalThis.addEventListener("storage", ({ key }) => key && react.stored(key), options);
  showVisibility();
  return () => stop.abort();
}
