// What an operator, or time, does to the Redis of the server that pytest has started.

import { execFileSync } from "node:child_process";

const GAMES_AND_PLAYERS = "redis.call('KEYS', '[^~]*{[gpin]:*')";

function lua(script, argument = "") {
  const url = process.env.LITTLE_FORTY_TEST_REDIS_URL;
  const printed = execFileSync("redis-cli", [
    "-u",
    url,
    "EVAL",
    `${script} return 1`,
    "0",
    argument,
  ]);
  if (String(printed).trim() !== "1") throw new Error(String(printed));
}

const forEach = (keys, action) => `for _, key in ipairs(${keys}) do redis.call(${action}) end`;

/** Copies the games and the players. Returns a function that puts them back as they were. */
export function backUp() {
  lua(forEach("redis.call('KEYS', '~*')", "'DEL', key"));
  lua(forEach(GAMES_AND_PLAYERS, "'COPY', key, '~' .. key"));
  const remove = forEach(GAMES_AND_PLAYERS, "'DEL', key");
  const copyBack = forEach("redis.call('KEYS', '~*')", "'COPY', key, key:sub(2)");
  return () => lua(`${remove} ${copyBack}`);
}

/** The server goes on with an empty store. Returns a function that brings the real one back. */
export function emptyStore() {
  const restore = backUp();
  lua(forEach(GAMES_AND_PLAYERS, "'DEL', key"));
  return restore;
}

export function expire({ id }) {
  lua(forEach("redis.call('KEYS', '[^~]*{g:' .. ARGV[1] .. '}:*')", "'DEL', key"), id);
}
