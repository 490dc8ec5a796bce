// Solves each deal that device.py names on standard input, and prints the result as JSON.

import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import { numberedDeal, openingOf } from "../client/src/rules/deals.js";
import { RULE_SETS } from "../client/src/rules/position.js";
import imports from "../client/src/solver/built/imports.js";
import { Runner } from "../client/src/solver/runner.js";
import { solve } from "../client/src/solver/searches.js";

const spawn = (onMessage) =>
  new Worker(new URL("../client/src/solver/node_worker.js", import.meta.url)).on(
    "message",
    onMessage,
  );
const run = new Runner(imports, spawn).runWhile();
for await (const line of createInterface({ input: process.stdin })) {
  const [name, number] = line.split(" ");
  const rules = RULE_SETS.get(name);
  const opening = openingOf(numberedDeal(number, rules), rules);
  const began = performance.now();
  const { verdict, moves } = await solve(run, opening);
  console.log(JSON.stringify({ ms: performance.now() - began, verdict, moves: moves.length }));
}
