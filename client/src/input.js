// Takes the app's calls to `play` in turn. While a command waits for the server, later ones are
// held for a moment, for the sake of a quick player, and then refused, since they were made blind.

/** @import { Command, Game } from "./api.js" */
/** @import { CurrentGame } from "./current_game.js" */
/** @import { Timers } from "./timing.js" */
/** @import { Play, Run } from "./types.js" */
import { Problem, playedElsewhere, problem } from "./problem.js";
import { isPositional } from "./rules/commands.js";

/**
 * @typedef {object} Call
 * @property {Play} play
 * @property {Game} game As the call last saw it.
 * @property {(Command | Run)[] | null} commands Null until its turn.
 * @property {number} played
 * @property {boolean} [isOvertaken] Another device has changed the table since the call was made.
 * @property {Promise<unknown>} [stored]
 * @property {(game: Game | Promise<Game>) => void} resolve
 * @property {(error: unknown) => void} reject
 */

const HOLD_MS = 1000;

export class Input {
  #current;
  #clock;
  /** @type {Call[]} */
  #calls = [];
  #isBusy = false;
  /** @type {any} Set while a command waits. */
  #timer = null;
  #isRefusing = false;

  /**
   * @param {CurrentGame} current
   * @param {Timers} clock
   */
  constructor(current, clock) {
    this.#current = current;
    this.#clock = clock;
    current.on("change", ({ cause }) => {
      if (cause === "elsewhere") for (const call of this.#calls) call.isOvertaken = true;
    });
  }

  /**
   * @param {Play} play
   * @returns {Promise<Game>}
   */
  play(play) {
    return new Promise((resolve, reject) => {
      const { game } = this.#current;
      if (!game) throw problem("no_game");
      if (this.#isRefusing) throw problem("waiting");
      this.#calls.push({ play, game, commands: null, played: 0, resolve, reject });
      this.advance();
    });
  }

  /** Call it after any change to the game. */
  advance() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const current = this.#current;
    // A call whose game has left the table ends there. What it had queued is still sent.
    this.#remove((call) => call.game.id !== current.game?.id).forEach((call) => this.#finish(call));
    while (!current.isWaiting) {
      this.#stopHolding();
      if (!this.#calls.length) break;
      this.#step(this.#calls[0]);
    }
    if (current.isWaiting) this.#timer ??= this.#clock.setTimeout(() => this.#refuse(), HOLD_MS);
    this.#isBusy = false;
  }

  /**
   * Rejects the calls in hand, since the position that they were made for is gone. Returns whether
   * one of them had a command queued.
   *
   * @param {Problem} reason
   */
  fail(reason) {
    const calls = this.#remove(() => true);
    for (const call of calls) call.reject(withIndex(reason, call.played - 1));
    this.#stopHolding();
    return calls.some(({ played }) => played > 0);
  }

  /** @param {Call} call */
  #step(call) {
    const { game } = this.#current;
    try {
      if (game?.id === call.game.id) {
        call.game = game;
        // A function chooses for the table as it is now.
        if (!call.commands && typeof call.play === "function") call.isOvertaken = false;
        call.commands ??= [
          (typeof call.play === "function" ? call.play(game) : call.play) ?? [],
        ].flat();
        if (call.played < call.commands.length) {
          const command = call.commands[call.played];
          if (call.isOvertaken && isPositional(command)) throw playedElsewhere();
          call.stored = this.#current.add(command);
          call.played += 1;
          return;
        }
      }
      this.#finish(call);
    } catch (error) {
      call.reject(error instanceof Problem ? withIndex(error, call.played) : error);
    }
    this.#remove((each) => each === call);
  }

  /** @param {Call} call */
  #finish({ game, stored, resolve }) {
    resolve(Promise.resolve(stored).then(() => game));
  }

  #refuse() {
    this.#isRefusing = true;
    for (const call of this.#remove(({ commands }) => !commands)) call.reject(problem("waiting"));
  }

  #stopHolding() {
    this.#clock.clearTimeout(this.#timer);
    this.#timer = null;
    this.#isRefusing = false;
  }

  /** @param {(call: Call) => boolean} isEnded */
  #remove(isEnded) {
    const ended = this.#calls.filter(isEnded);
    this.#calls = this.#calls.filter((call) => !ended.includes(call));
    return ended;
  }
}

/**
 * The problem with its `index` counted among one call's commands.
 *
 * @param {Problem} reason
 * @param {number} index
 */
function withIndex(reason, index) {
  return reason.status === 422
    ? new Problem({ ...reason.body, index: Math.max(index, 0) })
    : reason;
}
