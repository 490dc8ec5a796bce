// The objects that an app holds have no private fields, because a proxy such as Vue's `reactive`
// cannot reach those. Each keeps the core inside a function, which a proxy does not look into.

import { withQuery } from "./net/http.js";

const CORE = Symbol("core");

/**
 * @param {object} facade
 * @param {import("./core.js").Core} core
 */
export function attach(facade, core) {
  Object.defineProperty(facade, CORE, { value: () => core, configurable: true });
}

/**
 * @param {object} facade
 * @returns {import("./core.js").Core}
 */
export function coreOf(facade) {
  return Reflect.get(facade, CORE)();
}

/**
 * Reads a route once the server has every move, since its answer may depend on them.
 *
 * @param {object} facade
 * @param {string} path
 * @param {Parameters<typeof withQuery>[1]} [query]
 */
export async function getAfterMoves(facade, path, query = {}) {
  const core = coreOf(facade);
  await core.flush();
  return core.session.send({ method: "GET", path: withQuery(path, query) });
}
