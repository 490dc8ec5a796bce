import { parentPort } from "node:worker_threads";
import { serve } from "./kernel.js";

parentPort.on(
  "message",
  serve((reply) => parentPort.postMessage(reply)),
);
