export type AppToken = string | null | undefined;
export type Options = {
    /**
     * The service, without `/v1`. By default, the page's own folder.
     */
    url?: string | undefined;
    /**
     * By default `localStorage`, or else memory.
     */
    storage?: KeyValueStorage | undefined;
    fetch?: Fetch | undefined;
    /**
     * From `little-forty/solver`. It gives hints and analyses, and proves
     * local deals winnable, on the device.
     */
    solver?: Solver | undefined;
    /**
     * Used in place of making a
     * guest, unless it is empty. A function is called again when the server refuses the token. The
     * games of a guest who played before join this player's.
     */
    token?: AppToken | (() => AppToken | Promise<AppToken>);
    /**
     * Gets hints and analyses
     * through the app's own backend, in place of asking the service.
     */
    askBackend?: ((question: Question) => Promise<Hint | Analysis>) | undefined;
    /**
     * Saved for each new guest.
     */
    guestSettings?: Partial<PlayerSettings> | undefined;
    /**
     * The longest that a move stays unsent: 30,000, or 120,000 in a
     * game that shows its `deal`.
     */
    sendAfterMs?: number | undefined;
    /**
     * How long one try waits for its reply: 10,000.
     */
    timeoutMs?: number | undefined;
    /**
     * How long a call other than a move is retried: 30,000. One that
     * is made offline fails within a second.
     */
    retryForMs?: number | undefined;
    /**
     * Of storage keys: `little-forty.`.
     */
    prefix?: string | undefined;
    /**
     * For tests.
     */
    clock?: Clock | undefined;
};
export type Solver = {
    /**
     * Fetches now all that would be fetched at its first use.
     */
    load: () => Promise<void>;
};
/**
 * What the app's backend is to ask the service, as the player. It returns the service's answer.
 */
export type Question = {
    /**
     * The last part of the route.
     */
    kind: "hints" | "analyses";
    game_id: string;
    version: number;
    peek?: boolean | undefined;
    line?: boolean | undefined;
};
/**
 * With `local`, the device deals, and the service is sent the game when it can be reached.
 */
export type Wish = Omit<NewGame, "id" | "hints_used" | "undos_used"> & {
    local?: boolean;
};
/**
 * Moves cards that descend, in parts through empty piles if they cannot move as one. The server is
 * sent the single moves, and on this device one `undo` or `redo` takes them all.
 */
export type Run = {
    type: "run";
    source: Source;
    target: Target;
    count: number;
};
export type Commands = Command | Run | readonly (Command | Run)[] | null | undefined;
export type Play = Commands | ((game: Game) => Commands);
/**
 * `localStorage` and React Native's `AsyncStorage` both fit.
 */
export type KeyValueStorage = {
    getItem: (key: string) => string | null | undefined | Promise<string | null | undefined>;
    setItem: (key: string, value: string) => unknown;
    removeItem: (key: string) => unknown;
    /**
     * Reports the writes of
     * other clients that share the storage, until the function that it returns is called.
     */
    subscribe?: ((listener: (key: string) => void) => () => void) | undefined;
};
/**
 * The part of `fetch` that is used.
 */
export type Fetch = (url: string, init: {
    method: string;
    headers: Record<string, string>;
    body?: string;
    keepalive?: boolean;
    signal: any;
}) => Promise<{
    status: number;
    headers: {
        get(name: string): string | null;
    };
    text(): Promise<string>;
}>;
export type Clock = {
    /**
     * Milliseconds since 1970.
     */
    now: () => number;
    /**
     * Milliseconds that setting the time does not change.
     */
    monotonic?: (() => number) | undefined;
    setTimeout: (run: () => void, ms: number) => any;
    clearTimeout: (timer: any) => void;
    /**
     * From 0 up to 1, for the jitter of retries.
     */
    random?: (() => number) | undefined;
};
export type Sync = {
    state: "saved" | "saving" | "offline";
    /**
     * Commands that the server has not confirmed.
     */
    unsent: number;
    /**
     * A command cannot be shown until the server answers.
     */
    waiting: boolean;
    /**
     * False while the storage refuses writes.
     */
    durable: boolean;
    /**
     * Unsent commands that wait for their player to log in again.
     */
    held: number;
    /**
     * The server refuses this player. Unsent commands wait for that to end.
     */
    suspended: boolean;
};
export type Change = {
    game: Game | null;
    previous: Game | null;
    /**
     * What to animate. Empty unless the cause is `play`.
     */
    events: GameEvent[];
    /**
     * With `confirm` no card has moved,
     * though a won game may have been replaced by its copy, which has another id.
     */
    cause: "play" | "open" | "elsewhere" | "confirm";
    /**
     * Another tab opened or closed the game.
     */
    remote: boolean;
};
export type Dropped = {
    /**
     * Empty if the list of stored games is what is damaged.
     */
    gameId: string;
    /**
     * For a damaged game, as many as can still be counted.
     */
    count: number;
    /**
     * Empty for a damaged game.
     */
    commands: Command[];
    /**
     * Why.
     */
    problem: Problem;
};
/**
 * A win that its game could not take is uploaded as a new game.
 */
export type Copied = {
    /**
     * The copy's.
     */
    gameId: string;
    originalId: string;
    /**
     * Why.
     */
    problem: Problem;
};
/**
 * The client's state. It is replaced at each change, never altered.
 */
export type Snapshot = {
    game: Game | null;
    player: Player | null;
    sync: Sync;
};
export type PlayerChange = {
    player: Player | null;
    previous: Player | null;
    cause: "start" | "guest" | "login" | "register" | "update" | "logout" | "delete" | "ended" | "elsewhere";
    /**
     * With `ended`, the server's refusal.
     */
    problem?: Problem | undefined;
};
export type Events = {
    change: Change;
    sync: Sync;
    dropped: Dropped;
    copied: Copied;
    player: PlayerChange;
};
import type { Hint } from "./api.js";
import type { Analysis } from "./api.js";
import type { PlayerSettings } from "./api.js";
import type { NewGame } from "./api.js";
import type { Source } from "./api.js";
import type { Target } from "./api.js";
import type { Command } from "./api.js";
import type { Game } from "./api.js";
import type { GameEvent } from "./api.js";
import type { Problem } from "./problem.js";
import type { Player } from "./api.js";
