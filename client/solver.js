// The solver for browsers and their bundlers. `package.json` names the entry for each runtime.

import imports from "./src/solver/built/imports.js";
import { DeviceSolver } from "./src/solver/device_solver.js";

/**
 * Pass it to a `Client`, which then gives hints and proves deals on the device.
 *
 * @type {import("./src/types.js").Solver}
 */
export const solver = new DeviceSolver(imports, (onMessage, onError) => {
  // Bundlers find the worker's code only if it is named in just this way.
  const worker = new Worker(new URL("./src/solver/browser_worker.js", import.meta.url), {
    type: "module",
  });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = onError;
  return worker;
});
