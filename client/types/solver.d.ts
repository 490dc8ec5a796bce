/**
 * Pass it to a `Client`, which then gives hints and proves deals on the device.
 *
 * @type {import("./src/types.js").Solver}
 */
export const solver: import("./src/types.js").Solver;
