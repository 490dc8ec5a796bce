// The objects that an app holds have no private fields, because a proxy such as Vue's `reactive`
// cannot reach those. Each keeps the core inside a function, which a proxy does not look into.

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
 * Sends a request once the server has every move, since its answer may depend on them.
 *
 * @param {object} facade
 * @param {import("./net/http.js").Request} request
 */
export async function sendAfterMoves(facade, request) {
  const core = coreOf(facade);
  await core.flush();
  return core.session.send(request);
}
