// Compiles only if the declarations accept the good lines and refuse the marked ones.

import { Client, Problem, replay, type Game, type Stats } from "little-forty";

const client = new Client({ url: "https://example.com", storage: localStorage, fetch });
const game: Game = await client.deal({ grade: "easy" });
client.on("change", ({ events }) => events.map(({ cards }) => cards.length));
await client.play(game.legal_moves[0]).catch((error) => error instanceof Problem && error.code);
await client.play(({ can_undo }) => (can_undo ? { type: "undo" } : null));
export const stats: Stats = await client.account.stats();
export const canRename: boolean = (await client.features()).renames;
export const why = (problem: Problem) => problem.reason ?? problem.body.errors?.[0].reason;
export const later: Game = await client.deal({ rules: "a_later_game", grade: "fiendish" });
export const isRationed = (problem: Problem) => problem.code === "a_later_code";
await client.deal({ local: true, rules: "diplomat", deal_number: "1" });
await client.play(game.clicks.map(({ source, count }) => ({ type: "click", source, count })));
export const last: Game | undefined = replay(await client.export()).at(-1)?.game;
export const label: string | null = (await client.challenges.create({ label: "Cup" })).label;
export const token: string | null = client.token;
client.subscribe(({ sync }) => sync.state === "offline")();

// @ts-expect-error There are ten piles.
await client.play({ type: "move", source: "pile_10", target: "foundation" });
// @ts-expect-error A command does not name a foundation by its number.
await client.play({ type: "move", source: "waste", target: "foundation_0" });
// @ts-expect-error There is no such cause of a change.
client.on("change", ({ cause }) => cause === "played");
// @ts-expect-error There is no such cause of an event.
client.on("change", ({ events }) => events[0].cause === "autocomplete");
// @ts-expect-error There is no such place.
client.on("change", ({ events }) => events[0].target === "wastes");
// @ts-expect-error A storage has other methods.
new Client({ storage: { get() {}, set() {}, remove() {} } });
// @ts-expect-error There is no such command.
await client.play({ type: "shuffle" });
// @ts-expect-error A move needs its target.
await client.play({ type: "move", source: "waste" });
// @ts-expect-error There is no such event.
client.on("move", () => {});
// @ts-expect-error There may be no game.
console.log(client.game.piles);
// @ts-expect-error A count is a number.
client.on("dropped", ({ count }) => count.length);
