// One launch of an app whose storage is a file. The arguments are the service's URL and, to win a
// new game, the line that wins deal 1.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Client, replay } from "little-forty";

const [url, line] = process.argv.slice(2);
const items = existsSync("storage.json") ? JSON.parse(readFileSync("storage.json")) : {};
const setItem = (key, value) => {
  items[key] = value;
  writeFileSync("storage.json", JSON.stringify(items));
};
const storage = { getItem: (key) => items[key], setItem, removeItem: (key) => setItem(key) };
const client = new Client({ url, storage });

if (await client.start({ wait: false })) {
  const { played, won } = (await client.account.stats()).chosen;
  console.log(client.game.status, client.sync.state, played, won);
} else {
  await client.deal({ local: true, deal_number: "1" });
  for (const { events } of replay({ position: `1 ${line}` }).slice(1)) {
    const [{ source, target, count }] = events;
    const isStock = source === "stock" || target === "stock";
    const to = target.replace(/foundation_./, "foundation");
    await client.play(
      isStock ? { type: "click", source: "stock" } : { type: "move", source, target: to, count },
    );
  }
  console.log(client.game.status, client.player);
}
await client.close();
