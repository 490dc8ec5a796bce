// Times the first hint of each deal through the library, in Node or in a browser.

import { Client } from "../client/index.js";

/** Each hint's milliseconds, verdict and length. The first game only warms the kernel up. */
export async function timeHints(solver, rules, count, peek) {
  const client = new Client({ solver, fetch: () => Promise.reject(new TypeError("offline")) });
  const hints = [];
  for (let number = 0; number <= count; number++) {
    const deal_number = String(number || count + 1);
    await client.deal({ local: true, rules, deal_number, auto_complete: false });
    const began = performance.now();
    const { verdict, moves_to_win } = await client.hint({ peek });
    hints.push({ ms: performance.now() - began, verdict, moves: moves_to_win ?? 0 });
  }
  await client.close();
  return hints.slice(1);
}

if (globalThis.process) {
  const { solver } = await import("../client/solver.node.js");
  const [rules, count] = process.argv.slice(2);
  const hints = await timeHints(solver, rules, Number(count), true);
  console.log(JSON.stringify(hints));
}
