/** One player at one table. Moves are shown at once, stored, and sent to the server in batches. */
export class Client {
    /** @param {Options} [options] */
    constructor(options?: Options);
    /** @readonly */
    readonly account: Account;
    /** @readonly */
    readonly daily: DailyDeals;
    /** @readonly */
    readonly challenges: Challenges;
    /**
     * The same object until something in it changes. It can be passed on without its client.
     *
     * @returns {Snapshot}
     */
    getSnapshot: () => Snapshot;
    /**
     * Calls the listener with the snapshot, now and at each change, as React's `useSyncExternalStore`
     * and Svelte's stores expect. Returns a function that removes the listener.
     *
     * @param {(snapshot: Snapshot) => void} listener
     * @returns {() => void}
     */
    subscribe: (listener: (snapshot: Snapshot) => void) => () => void;
    /**
     * The game in play, with its unsent moves made. It is replaced at each change, never altered.
     *
     * @returns {Game | null}
     */
    get game(): Game | null;
    /** @returns {Player | null} */
    get player(): Player | null;
    /**
     * The player's token, for the app's own calls to the service. A login replaces it.
     *
     * @returns {string | null}
     */
    get token(): string | null;
    /**
     * Whether the server has every move.
     *
     * @returns {Sync}
     */
    get sync(): Sync;
    /**
     * The server's time in milliseconds since 1970, or null until it has answered.
     *
     * @returns {number | null}
     */
    serverTime(): number | null;
    /**
     * The game's clock. Except in a ranked game, it starts at the first move and pauses while the app
     * is hidden.
     */
    elapsedMs(): number;
    /**
     * Returns a function that removes the listener.
     *
     * @template {keyof Events} Name
     * @param {Name} name
     * @param {(event: Events[Name]) => void} listener
     * @returns {() => void}
     */
    on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
    /**
     * Takes up the stored login and game, or else makes a guest. It needs no network: if the server
     * does not answer within 2 s, `player` is null until it does. A `token` function is first given
     * `timeoutMs`. It also starts a closed client again.
     *
     * @returns {Promise<Game | null>}
     */
    start(): Promise<Game | null>;
    /**
     * Puts a new game on the table. An open one comes from those fetched ahead, if one fits. A local
     * one needs no network and no player, and with the `solver` option it can be winnable.
     *
     * @param {Wish} [wish]
     * @returns {Promise<Game>}
     */
    deal({ local, ...wish }?: Wish): Promise<Game>;
    /**
     * Puts an earlier game on the table. A recent one needs no network.
     *
     * @param {string} id
     * @returns {Promise<Game>}
     */
    resume(id: string): Promise<Game>;
    /**
     * The player's games that `resume` can open with no network, oldest first.
     *
     * @returns {Game[]}
     */
    storedGames(): Game[];
    /**
     * The game in play as one line of text, for `replay` or `deal`. It needs no network for a game
     * that shows its `deal`, and is refused for any other.
     *
     * @returns {Promise<GameExport>}
     */
    export(): Promise<GameExport>;
    /**
     * Stores open deals until `count` of this kind are at hand. Resolves with how many are.
     *
     * @param {number} count
     * @param {Omit<Wish, "local">} [wish]
     * @returns {Promise<number>}
     */
    fetchAhead(count: number, wish?: Omit<Wish, "local">): Promise<number>;
    /**
     * Plays a command, or several in order up to the first that is refused. A function chooses them
     * when its turn comes. A known result is in `game` before this returns. One that needs the server
     * keeps the promise pending, through any outage.
     *
     * @param {Play} commands
     * @returns {Promise<Game>}
     */
    play(commands: Play): Promise<Game>;
    /**
     * What `play` takes besides the game's `legal_moves`: runs that can move through empty piles.
     *
     * @returns {Run[]}
     */
    runs(): Run[];
    /**
     * Resolves with null if the table changes before the answer comes. With the `solver` option it
     * needs no network where the device knows enough, and neither does `analyse`. Such help is an
     * unsent command, and fires a `change` whose cause is `confirm`.
     *
     * @param {{ peek?: boolean, line?: boolean }} [options] `peek: false` asks for a fair hint, which
     *   knows no more of the stock than the player. `line` adds the moves that follow.
     * @returns {Promise<Hint | null>}
     */
    hint({ peek, line }?: {
        peek?: boolean;
        line?: boolean;
    }): Promise<Hint | null>;
    /**
     * Finds where the game was lost. Resolves with null if the table changes before the answer comes.
     *
     * @returns {Promise<Analysis | null>}
     */
    analyse(): Promise<Analysis | null>;
    /** @returns {Promise<RuleSet[]>} */
    ruleSets(): Promise<RuleSet[]>;
    /**
     * What the operator has turned on. It needs no login, and is tried only once, so that a form
     * need not wait long for it.
     *
     * @returns {Promise<Features>}
     */
    features(): Promise<Features>;
    /**
     * Calls any other route, with the player's token, an idempotency key and retries.
     *
     * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
     * @param {string} path After `/v1/`.
     * @param {object} [body]
     * @returns {Promise<any>}
     */
    request(method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE", path: string, body?: object): Promise<any>;
    /** Sends what is unsent now, and resolves once the server has it. */
    flush(): Promise<void>;
    /** As `flush`, and also takes up what other tabs and devices have done. */
    refresh(): Promise<void>;
    /**
     * Hiding pauses the clock and sends what is unsent. In a browser the client sees to this itself.
     *
     * @param {boolean} isHidden
     */
    setHidden(isHidden: boolean): void;
    /** Stops all timers, requests and listening, until `start`. What is unsent stays stored. */
    close(): Promise<void>;
}
import { Account } from "./account.js";
import { DailyDeals } from "./daily.js";
import { Challenges } from "./challenges.js";
import type { Snapshot } from "./types.js";
import type { Game } from "./api.js";
import type { Player } from "./api.js";
import type { Sync } from "./types.js";
import type { Events } from "./types.js";
import type { Wish } from "./types.js";
import type { GameExport } from "./api.js";
import type { Play } from "./types.js";
import type { Run } from "./types.js";
import type { Hint } from "./api.js";
import type { Analysis } from "./api.js";
import type { RuleSet } from "./api.js";
import type { Features } from "./api.js";
import type { Options } from "./types.js";
