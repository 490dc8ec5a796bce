// One launch of an app whose storage is a file. The argument is the service's URL. The first launch
// wins a game of each rule set by hints, and every launch prints the statistics.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Client } from "little-forty";
import { solver } from "little-forty/solver";

const [url] = process.argv.slice(2);
const items = existsSync("storage.json") ? JSON.parse(readFileSync("storage.json")) : {};
const setItem = (key, value) => {
  items[key] = value;
  writeFileSync("storage.json", JSON.stringify(items));
};
const storage = { getItem: (key) => items[key], setItem, removeItem: (key) => setItem(key) };
const client = new Client({ url, storage, solver });

if (await client.start()) await client.flush();
else
  for (const rules of ["same_suit", "any_suit", "pysol", "forty_thieves", "diplomat"]) {
    await client.deal({ local: true, winnable: true, rules });
    while (client.game.status !== "won") await client.play((await client.hint()).move);
  }
const { chosen } = await client.account.stats();
console.log(JSON.stringify({ chosen, sync: client.sync.state }));
await client.close();
