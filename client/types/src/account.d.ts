/** The player: logging in and out, settings, games and statistics. */
export class Account {
    /**
     * The guest becomes the account, and keeps their games.
     *
     * @param {{ username: string, password: string }} credentials
     * @returns {Promise<Player>}
     */
    register(credentials: {
        username: string;
        password: string;
    }): Promise<Player>;
    /**
     * A guest's games join the account's.
     *
     * @param {{ username: string, password: string }
     *   | { id_token: string, username?: string, nonce?: string }} credentials
     * @returns {Promise<Player>}
     */
    logIn(credentials: {
        username: string;
        password: string;
    } | {
        id_token: string;
        username?: string;
        nonce?: string;
    }): Promise<Player>;
    /**
     * Logs in with a token from the app's own backend. A guest's games join that player's. A function
     * is given the guest's token, if there is a guest.
     *
     * @param {string | ((guestToken: string | undefined) => string | Promise<string>)} token
     * @returns {Promise<Player>}
     */
    useToken(token: string | ((guestToken: string | undefined) => string | Promise<string>)): Promise<Player>;
    /**
     * Sends what is unsent, ends the login, and removes the player's games from this device. A
     * suspended player's unsent moves stay, for their next login.
     */
    logOut(): Promise<void>;
    /** Deletes the player and all that is theirs. Rejects if the login had already ended. */
    delete(): Promise<void>;
    /**
     * @param {string} username
     * @returns {Promise<Player>}
     */
    rename(username: string): Promise<Player>;
    /**
     * The settings that new games start from.
     *
     * @param {Partial<PlayerSettings>} changes
     * @returns {Promise<Player>}
     */
    saveSettings(changes: Partial<PlayerSettings>): Promise<Player>;
    /**
     * Ends every other login.
     *
     * @param {{ current_password: string, new_password: string }} passwords
     */
    changePassword(passwords: {
        current_password: string;
        new_password: string;
    }): Promise<void>;
    /**
     * With no network, these are the last that were fetched, with this device's results since.
     *
     * @returns {Promise<Stats>}
     */
    stats(): Promise<Stats>;
    /**
     * A page of games, newest first.
     *
     * @param {{ finished?: boolean, limit?: number, cursor?: string | null }} [query]
     * @returns {Promise<GameList>}
     */
    games(query?: {
        finished?: boolean;
        limit?: number;
        cursor?: string | null;
    }): Promise<GameList>;
    /**
     * The games that are begun and not over, last played first, from the newest 2,000.
     *
     * @returns {Promise<Game[]>}
     */
    unfinishedGames(): Promise<Game[]>;
    /**
     * How each day's deal went.
     *
     * @param {{ from?: string, to?: string, rules?: string }} [query]
     * @returns {Promise<Calendar>}
     */
    calendar(query?: {
        from?: string;
        to?: string;
        rules?: string;
    }): Promise<Calendar>;
    /**
     * A page of all that the service stores about the player.
     *
     * @param {{ cursor?: string | null }} [query]
     * @returns {Promise<PlayerExport>}
     */
    export(query?: {
        cursor?: string | null;
    }): Promise<PlayerExport>;
}
import type { Player } from "./api.js";
import type { PlayerSettings } from "./api.js";
import type { Stats } from "./api.js";
import type { GameList } from "./api.js";
import type { Game } from "./api.js";
import type { Calendar } from "./api.js";
import type { PlayerExport } from "./api.js";
