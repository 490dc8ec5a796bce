// The library's own options, state and events.

/** @import { Analysis, Command, Game, GameEvent, Hint, NewGame, Player, PlayerSettings, Source, Target } from "./api.js" */
/** @import { Problem } from "./problem.js" */

/** @typedef {string | null | undefined} AppToken */

/**
 * @typedef {object} Options
 * @property {string} [url] The service, without `/v1`. By default, the page's own folder.
 * @property {KeyValueStorage} [storage] By default `localStorage`, or else memory.
 * @property {Fetch} [fetch]
 * @property {Solver} [solver] From `little-forty/solver`. It gives hints and analyses, and proves
 *   local deals winnable, on the device.
 * @property {AppToken | (() => AppToken | Promise<AppToken>)} [token] Used in place of making a
 *   guest, unless it is empty. A function is called again when the server refuses the token. The
 *   games of a guest who played before join this player's.
 * @property {(question: Question) => Promise<Hint | Analysis>} [askBackend] Gets hints and analyses
 *   through the app's own backend, in place of asking the service.
 * @property {Partial<PlayerSettings>} [guestSettings] Saved for each new guest.
 * @property {number} [sendAfterMs] The longest that a move stays unsent: 30,000, or 120,000 in a
 *   game that shows its `deal`.
 * @property {number} [timeoutMs] How long one try waits for its reply: 10,000.
 * @property {number} [retryForMs] How long a call other than a move is retried: 30,000. One that
 *   is made offline fails within a second.
 * @property {string} [prefix] Of storage keys: `little-forty.`.
 * @property {Clock} [clock] For tests.
 */

/**
 * @typedef {object} Solver
 * @property {() => Promise<void>} load Fetches now all that would be fetched at its first use.
 */

/**
 * What the app's backend is to ask the service, as the player. It returns the service's answer.
 *
 * @typedef {object} Question
 * @property {"hints" | "analyses"} kind The last part of the route.
 * @property {string} game_id
 * @property {number} version
 * @property {boolean} [peek]
 * @property {boolean} [line]
 */

/**
 * With `local`, the device deals, and the service is sent the game when it can be reached.
 *
 * @typedef {Omit<NewGame, "id" | "hints_used" | "undos_used"> & { local?: boolean }} Wish
 */

/**
 * Moves cards that descend, in parts through empty piles if they cannot move as one. The server is
 * sent the single moves, and on this device one `undo` or `redo` takes them all.
 *
 * @typedef {{ type: "run", source: Source, target: Target, count: number }} Run
 */

/** @typedef {Command | Run | readonly (Command | Run)[] | null | undefined} Commands */
/** @typedef {Commands | ((game: Game) => Commands)} Play */

/**
 * `localStorage` and React Native's `AsyncStorage` both fit.
 *
 * @typedef {object} KeyValueStorage
 * @property {(key: string) => string | null | undefined | Promise<string | null | undefined>} getItem
 * @property {(key: string, value: string) => unknown} setItem
 * @property {(key: string) => unknown} removeItem
 * @property {(listener: (key: string) => void) => () => void} [subscribe] Reports the writes of
 *   other clients that share the storage, until the function that it returns is called.
 */

/**
 * The part of `fetch` that is used.
 *
 * @typedef {(url: string, init: { method: string, headers: Record<string, string>, body?: string,
 *   keepalive?: boolean, signal: any }) => Promise<{ status: number,
 *   headers: { get(name: string): string | null }, text(): Promise<string> }>} Fetch
 */

/**
 * @typedef {object} Clock
 * @property {() => number} now Milliseconds since 1970.
 * @property {() => number} [monotonic] Milliseconds that setting the time does not change.
 * @property {(run: () => void, ms: number) => any} setTimeout
 * @property {(timer: any) => void} clearTimeout
 * @property {() => number} [random] From 0 up to 1, for the jitter of retries.
 */

/**
 * @typedef {object} Sync
 * @property {"saved" | "saving" | "offline"} state
 * @property {number} unsent Commands that the server has not confirmed.
 * @property {boolean} waiting A command cannot be shown until the server answers.
 * @property {boolean} durable False while the storage refuses writes.
 * @property {number} held Unsent commands that wait for their player to log in again.
 * @property {boolean} suspended The server refuses this player. Unsent commands wait for that to end.
 */

/**
 * @typedef {object} Change
 * @property {Game | null} game
 * @property {Game | null} previous
 * @property {GameEvent[]} events What to animate. Empty unless the cause is `play`.
 * @property {"play" | "open" | "elsewhere" | "confirm"} cause With `confirm` no card has moved,
 *   though a won game may have been replaced by its copy, which has another id.
 * @property {boolean} remote Another tab opened or closed the game.
 */

/**
 * @typedef {object} Dropped
 * @property {string} gameId Empty if the list of stored games is what is damaged.
 * @property {number} count For a damaged game, as many as can still be counted.
 * @property {Command[]} commands Empty for a damaged game.
 * @property {Problem} problem Why.
 */

/**
 * A win that its game could not take is uploaded as a new game.
 *
 * @typedef {object} Copied
 * @property {string} gameId The copy's.
 * @property {string} originalId
 * @property {Problem} problem Why.
 */

/**
 * The client's state. It is replaced at each change, never altered.
 *
 * @typedef {{ game: Game | null, player: Player | null, sync: Sync }} Snapshot
 */

/**
 * @typedef {object} PlayerChange
 * @property {Player | null} player
 * @property {Player | null} previous
 * @property {"start" | "guest" | "login" | "register" | "update" | "logout" | "delete" | "ended"
 *   | "elsewhere"} cause
 * @property {Problem} [problem] With `ended`, the server's refusal.
 */

/**
 * @typedef {{ change: Change, sync: Sync, dropped: Dropped, copied: Copied, player: PlayerChange }}
 *   Events
 */

export {};
