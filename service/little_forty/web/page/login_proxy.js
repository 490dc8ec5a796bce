// An operator may put a proxy with a login of its own in front of the service. When that login
// ends, the stored page would never meet the proxy's login page, and would seem to be offline.

import { load, save } from "./saved.js";

// The service worker leaves an address with this parameter to the network.
const PARAMETER = "login";
// A proxy that sends the player straight back must not start a loop.
const RETRY_AFTER_MS = 60_000;

export let proxyAsksForLogin = false;
let onChange = () => {};

/** @param {() => void} listener Called when the proxy begins or stops asking for a login. */
export function watchProxy(listener) {
  onChange = listener;
  const address = new URL(location.href);
  address.searchParams.delete(PARAMETER);
  // A proxy may come back without the link to a challenge.
  address.hash ||= load("link");
  if (load("link")) save("link", "");
  history.replaceState(null, "", address);
}

/**
 * As `fetch`, for the API, which never redirects and refuses only in JSON.
 * @param {string} url
 * @param {RequestInit} init
 */
export async function fetchPastProxy(url, init) {
  const answer = await fetch(url, { ...init, redirect: "manual" });
  const isOwn = answer.headers.get("Content-Type") === "application/problem+json";
  const asks = answer.type === "opaqueredirect" || ([401, 403].includes(answer.status) && !isOwn);
  if (asks !== proxyAsksForLogin) {
    proxyAsksForLogin = asks;
    onChange();
  }
  return answer;
}

/** Opens the proxy's login page, if it asks for a login and has not just had its turn. */
export function followProxy() {
  if (proxyAsksForLogin && Math.abs(Date.now() - Number(load("proxy-login"))) > RETRY_AFTER_MS)
    openLoginPage();
}

export function openLoginPage() {
  save("proxy-login", String(Date.now()));
  save("link", location.hash);
  const address = new URL(location.href);
  address.searchParams.set(PARAMETER, "");
  location.replace(address);
}
