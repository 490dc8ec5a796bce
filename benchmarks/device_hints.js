// Times the first hint of each deal through the library, in the browser of device.py.

import { Client } from "../client/index.js";
import { solver } from "../client/solver.js";

/** Each hint's milliseconds and length. One more game comes first, to load the kernel. */
export async function timeHints(count, peek) {
  const hints = [];
  for (let number = 0; number <= count; number++) {
    const offline = () => Promise.reject(new TypeError("offline"));
    const client = new Client({ solver, fetch: offline, prefix: `${number}.` });
    const deal_number = String(number || count + 1);
    await client.deal({ local: true, deal_number, auto_complete: false });
    const began = performance.now();
    const { moves_to_win } = await client.hint({ peek });
    hints.push({ ms: performance.now() - began, moves: moves_to_win ?? 0 });
    await client.close();
  }
  return hints.slice(1);
}
