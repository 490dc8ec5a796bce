// Starts the service worker, and moves on to a new release of the page. Where a browser allows no
// worker, as on plain HTTP, the page works without.

/** @import { Notice } from "./panels/messages.js" */

import { client } from "./session.js";

const SCRIPT = "service-worker.js";
const TAKEOVER_MS = 3000;

const workers = navigator.serviceWorker;

/** @type {ServiceWorker | null} A new release that is stored whole. */
let waiting = null;

/** Where the browser has Trusted Types, it starts only the workers that a policy allows. */
export function allowWorkers() {
  const allowed = [SCRIPT, new URL("src/solver/browser_worker.js", import.meta.url).href];
  Reflect.get(window, "trustedTypes")?.createPolicy("default", {
    createScriptURL: (/** @type {string} */ address) =>
      allowed.includes(address) ? address : null,
  });
}

/** Moves on to a release that an earlier visit stored. Call it before the client starts. */
export async function useNewestRelease() {
  if (!workers?.controller) return;
  // The client stores every move, and with `close` the time as well.
  workers.addEventListener("controllerchange", () => client.close().then(() => location.reload()));
  const next = (await workers.getRegistration())?.waiting;
  if (next) await letTakeOver(next);
}

/**
 * Resolves with whether nothing is left to do. After a failure it can be called again.
 * @param {() => void} onRelease Called when a new release is ready.
 */
export async function install(onRelease) {
  if (!workers) return true;
  // A browser that forbids storage refuses the worker too, and so does one with no network.
  const registration = await workers.register(SCRIPT).catch(() => null);
  const first = registration?.active ? null : registration?.installing;
  if (first) await new Promise((resolve) => first.addEventListener("statechange", resolve));
  if (!registration || first?.state === "redundant") return false;
  const note = () => {
    waiting = workers.controller && registration.waiting;
    onRelease();
  };
  const watch = () => registration.installing?.addEventListener("statechange", note);
  registration.addEventListener("updatefound", watch);
  watch();
  note();
  // An installed app may not be opened afresh for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check(registration));
  if (workers.controller) check(registration);
  return true;
}

/**
 * Looks for a new release. If the operator has turned the page off, it is not opened again.
 * @param {ServiceWorkerRegistration} registration
 */
async function check(registration) {
  if (!navigator.onLine) return;
  try {
    await registration.update();
  } catch {
    const answer = await fetch(SCRIPT, { method: "HEAD" }).catch(() => null);
    const isOwnAnswer = answer?.headers.get("Content-Type") === "application/problem+json";
    if (isOwnAnswer && answer?.status === 404) await registration.unregister();
  }
}

/** @returns {Notice | undefined} */
export function releaseNotice() {
  const next = waiting;
  if (!next) return;
  const update = async () => {
    await client.close();
    await letTakeOver(next);
    location.reload();
  };
  return { text: "A new version is ready. Your game is kept.", actions: { Update: update } };
}

/**
 * The page must be quiet meanwhile: Chromium puts off the change if a request reaches the old worker.
 * @param {ServiceWorker} next
 */
async function letTakeOver(next) {
  if (document.readyState !== "complete")
    await new Promise((resolve) => addEventListener("load", resolve));
  next.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, TAKEOVER_MS));
}
