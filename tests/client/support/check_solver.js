// Checks the solver on the device against what `test_solver.py` sends to standard input, and prints
// how many answers it checked. The argument `js` takes WebAssembly away, and `missing` the kernel.

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { Client } from "little-forty";
import { numberedDeal, openingOf } from "../../../client/src/rules/deals.js";
import { RULE_SETS } from "../../../client/src/rules/position.js";
import { DeviceSolver } from "../../../client/src/solver/device_solver.js";
import imports from "../../../client/src/solver/built/imports.js";
import { Runner } from "../../../client/src/solver/runner.js";
import { grade } from "../../../client/src/solver/searches.js";

const [kernel] = process.argv.slice(2);
// The solver runs on this thread, where no time passes, so only positions limit a search.
performance.now = () => 0;
if (kernel === "js") delete globalThis.WebAssembly;
const offline = () => Promise.reject(new TypeError("fetch failed"));
const solver = new DeviceSolver(kernel === "missing" ? { ...imports, kernel: offline } : imports);
const run = new Runner(imports).runWhile();
let checked = 0;

for (const { deal, graded, steps = [] } of await json(process.stdin)) {
  const client = new Client({ fetch: offline, solver });
  await client.deal({ ...deal, local: true });
  for (const { play, hint, answer } of steps) {
    if (play) await client.play(play);
    if (!answer) continue;
    const got = await (hint ? client.hint(hint) : client.analyse());
    const shared = Object.fromEntries(Object.keys(answer).map((name) => [name, got[name]]));
    const where = { ...deal, move_count: client.game.move_count };
    assert.deepEqual({ where, ...shared }, { where, ...answer });
    checked += 1;
  }
  if (graded) {
    const rules = RULE_SETS.get(deal.rules);
    const opening = openingOf(numberedDeal(deal.deal_number, rules), rules);
    assert.equal(await grade(run, opening, 60), graded);
    checked += 1;
  }
  await client.close();
}
console.log(checked);
