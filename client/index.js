export * from "./src/api.js";
export * from "./src/types.js";
export { Client } from "./src/client.js";
export { Problem } from "./src/problem.js";
export { replay } from "./src/replay.js";
