import { serve } from "./kernel.js";

const onCall = serve((reply) => globalThis.postMessage(reply));
globalThis.addEventListener("message", ({ data }) => onCall(data));
