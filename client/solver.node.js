// The solver for Node.

import { Worker } from "node:worker_threads";
import imports from "./src/solver/built/imports.js";
import { DeviceSolver } from "./src/solver/device_solver.js";

export const solver = new DeviceSolver(imports, (onMessage, onError) => {
  // A worker refuses some of the options that a program can be started with, such as --input-type.
  const file = new URL("./src/solver/node_worker.js", import.meta.url);
  return new Worker(file, { execArgv: [] }).on("message", onMessage).on("error", onError);
});
