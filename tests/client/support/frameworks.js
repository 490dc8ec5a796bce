// Runs the examples of docs/library.md#frameworks, compiled beside this file.
// The argument is the service.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Window } from "happy-dom";
import { Client } from "little-forty";

const url = process.argv[2];
const window = new Window({ url });
const { document, localStorage, navigator, Element, SVGElement } = window;
for (const [name, value] of Object.entries({ window, document, localStorage, navigator }))
  Object.defineProperty(globalThis, name, { value });
Object.assign(globalThis, { Element, SVGElement });
console.error = console.warn = (...words) => assert.fail(words.join(" "));
after(() => window.happyDOM.close());

const DRAW = { type: "draw" };
const PATIENCE_MS = 60_000;

async function shown(element, text) {
  let timer, observer;
  await new Promise((resolve) => {
    const check = () => element.textContent === text && resolve();
    timer = setTimeout(resolve, PATIENCE_MS);
    observer = new window.MutationObserver(check);
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    check();
  });
  clearTimeout(timer);
  observer.disconnect();
  assert.equal(element.textContent, text);
}

test("React plays under StrictMode, and goes on after it is mounted again", async () => {
  const { StrictMode, createElement } = await import("react");
  const { flushSync } = await import("react-dom");
  const { createRoot } = await import("react-dom/client");
  const { Table } = await import("./react.js");
  const element = document.body.appendChild(document.createElement("div"));
  for (const texts of [
    ["Deal", "64 left", "61 left"],
    ["61 left", "58 left"],
  ]) {
    const root = createRoot(element);
    // This also runs the effect that starts the client, which must come before a click.
    flushSync(() => root.render(createElement(StrictMode, {}, createElement(Table))));
    for (const text of texts) {
      await shown(element, text);
      if (text !== texts.at(-1)) element.querySelector("button").click();
    }
    root.unmount();
  }
});

test("Vue renders a client that is inside reactive", async () => {
  const { createApp, h, isReactive, reactive } = await import("vue");
  const { useSnapshot } = await import("./vue.js");
  const { client, move } = reactive({ client: new Client({ url, prefix: "vue." }), move: DRAW });
  const setup = () => {
    const snapshot = useSnapshot(client);
    return () => h("p", snapshot.value.game?.stock_count ?? "none");
  };
  const [app, element] = [createApp({ setup }), document.createElement("div")];
  app.mount(element);
  await shown(element, "none");
  await client.deal();
  await client.play(move);
  await shown(element, "61");
  assert.deepEqual([isReactive(client.account), (await client.account.stats()).played], [true, 1]);
  app.unmount();
  await client.close();
});

test("every part works inside a proxy that wraps all objects, and is a Svelte store", async () => {
  const wrap = (value) =>
    value && typeof value === "object" && !(value instanceof Promise)
      ? new Proxy(value, { get: (...read) => wrap(Reflect.get(...read)) })
      : value;
  const client = wrap(new Client({ url, prefix: "proxy." }));
  const counts = [];
  const stop = client.subscribe(({ game }) => counts.push(game?.move_count));
  await client.deal({ local: true });
  await client.play(DRAW);
  stop();
  await client.play(DRAW);
  assert.deepEqual([...new Set(counts)], [undefined, 0, 1]);
  assert.equal((await client.challenges.create({ label: "Cup" })).label, "Cup");
  assert.ok((await client.daily.day()).deals.length && client.token.startsWith(client.player.id));
  await client.close();
});

test("Capacitor's Preferences hold the game", async () => {
  const { client } = await import("./capacitor.js");
  const { id } = await client.deal({ local: true });
  await client.close();
  assert.equal(localStorage.getItem("CapacitorStorage.little-forty.game"), id);
});
