// Plays commands on a Game as the server would, as far as this device's knowledge reaches.

/** @import { Command, EventCause, Game, GameEvent, Move } from "../api.js" */
/** @import { Knowledge, Turn } from "./knowledge.js" */
/** @import { Position, Shift } from "./position.js" */
import { autoCompleteMove, clickMove, clicks, isOutOfMoves, isStuck } from "./aids.js";
import { UNSEEN } from "./cards.js";
import { knownPosition, reversed } from "./knowledge.js";
import { cardMoves, illegal, planShifts, stockMoves } from "./moves.js";
import { cardsOf, isWon, shifted } from "./position.js";

/** @param {Pick<Game, "status">} game */
export const isOver = ({ status }) => status === "won" || status === "resigned";

/** @param {Game | null | undefined} game */
export const isRanked = (game) => Boolean((game?.daily ?? game?.challenge)?.ranked);

export class Engine {
  /** The fields that do not follow from the position. */
  #game;
  #position;
  #past;
  #future;
  #hasUnseenFuture;
  #showsStock;
  /** @type {GameEvent[]} */
  #events = [];

  /**
   * Null under a rule set that this library does not know.
   *
   * @param {Game} game
   * @param {Knowledge} known
   */
  static of(game, known) {
    const position = knownPosition(game, known);
    return position && new Engine(game, known, position);
  }

  /**
   * @param {Game} game
   * @param {Knowledge} known
   * @param {Position} position
   */
  constructor(game, known, position) {
    this.#game = { ...game };
    this.#position = position;
    this.#past = [...known.past];
    this.#future = [...known.future];
    this.#hasUnseenFuture = known.hasUnseenFuture;
    this.#showsStock = Boolean(game.stock);
  }

  /**
   * Returns the command's events, or null if it needs a card or a turn that has not been seen.
   * Throws the server's refusal if it is illegal. Only a command with a result changes anything.
   *
   * @param {Command} command
   * @returns {GameEvent[] | null}
   */
  apply(command) {
    const game = this.#game;
    if (isOver(game)) throw illegal("game_over", `This game is ${game.status}, and that is final.`);
    this.#events = [];
    if (!this.#obey(this.meaning(command))) return null;
    game.begun ||= command.type !== "settings" && command.type !== "hint";
    while (game.auto_complete && !isOver(game)) {
      const move = autoCompleteMove(this.#position);
      if (!move) break;
      this.#play(move, "auto_complete");
    }
    if (isWon(this.#position)) game.status = "won";
    return this.#events;
  }

  /**
   * The command as the server's log has it: a click is the move that it makes. Throws if it makes none.
   *
   * @param {Command} command
   * @returns {Exclude<Command, { type: "click" }>}
   */
  meaning(command) {
    if (command.type === "move") return { ...command, count: command.count ?? 1 };
    if (command.type !== "click") return command;
    if (command.source !== "stock" && !this.#game.autoplay)
      throw illegal("autoplay_off", "Autoplay is off, so drag the card to move it.");
    return clickMove(this.#position, command.source, command.count ?? 1);
  }

  get position() {
    return this.#position;
  }

  /** The latest turns that led to the position, in order. */
  get past() {
    return [...this.#past];
  }

  /** The turns that are known and can be redone, in order. */
  get future() {
    return [...this.#future].reverse();
  }

  /** Won or resigned as in `game`, and much quicker to read. */
  get status() {
    return this.#game.status;
  }

  /** @returns {Game} */
  get game() {
    const [game, position] = [this.#game, this.#position];
    const goesOn = !isOver(game);
    const moves = goesOn ? cardMoves(position) : [];
    return {
      ...game,
      status: goesOn ? (isStuck(position, moves) ? "stuck" : "playing") : game.status,
      out_of_moves: goesOn && isOutOfMoves(position, moves),
      ...cardsOf(position),
      ...(!this.#showsStock && { stock: null }),
      legal_moves: goesOn ? [...moves, ...stockMoves(position)] : [],
      clicks: clicks(position, moves),
      can_undo: goesOn && game.move_count > 0,
      can_redo: goesOn && (this.#future.length > 0 || this.#hasUnseenFuture),
    };
  }

  /**
   * Like the methods that it calls, it returns whether the result is known.
   *
   * @param {ReturnType<Engine["meaning"]>} command
   * @returns {boolean}
   */
  #obey(command) {
    const game = this.#game;
    switch (command.type) {
      case "move":
        return this.#play({ ...command, count: command.count ?? 1 }, "player");
      case "draw":
      case "redeal":
        return this.#play(command, "player");
      case "undo":
        if (!game.move_count) throw illegal("nothing_to_undo", "There is no move to undo.");
        return this.#takeBackTo(game.move_count - 1, "undo");
      case "redo":
        return this.#redo();
      case "rewind":
        return command.move_count !== undefined && this.#takeBackTo(command.move_count, "rewind");
      case "restart":
        if (!this.#takeBackTo(0, "restart")) return false;
        this.#forgetFuture();
        return true;
      case "resign":
        game.status = "resigned";
        return true;
      case "hint":
        game.assisted = true;
        game.hints_used += 1;
        return true;
      case "settings":
        game.autoplay = command.autoplay ?? game.autoplay;
        game.auto_complete = command.auto_complete ?? game.auto_complete;
        return true;
    }
  }

  /**
   * @param {Move} move
   * @param {EventCause} cause
   */
  #play(move, cause) {
    const turn = planShifts(this.#position, move);
    const { stock } = this.#position.places;
    if (
      turn.some(([source, , count]) => source === "stock" && stock.slice(-count).includes(UNSEEN))
    )
      return false;
    this.#carryOut(turn, cause);
    this.#forgetFuture();
    return true;
  }

  #redo() {
    const turn = this.#future.pop();
    if (turn) this.#carryOut(turn, "redo");
    else if (!this.#hasUnseenFuture) throw illegal("nothing_to_redo", "There is no move to redo.");
    return Boolean(turn);
  }

  /**
   * @param {number} moveCount
   * @param {EventCause} cause
   */
  #takeBackTo(moveCount, cause) {
    const game = this.#game;
    const count = game.move_count - moveCount;
    if (count < 0)
      throw illegal("cannot_rewind", `The game has ${game.move_count} moves, not ${moveCount}.`);
    if (count > this.#past.length) return false;
    for (const turn of this.#past.splice(this.#past.length - count).reverse()) {
      for (const shift of reversed(turn)) this.#shift(shift, cause);
      this.#countRedeal(turn, 1);
      this.#future.push(turn);
    }
    game.move_count = moveCount;
    game.assisted = true;
    game.undos_used += 1;
    return true;
  }

  /**
   * @param {Turn} turn
   * @param {EventCause} cause
   */
  #carryOut(turn, cause) {
    turn.forEach((shift, index) => this.#shift(shift, index ? "refill" : cause));
    this.#countRedeal(turn, -1);
    this.#past.push(turn);
    this.#game.move_count += 1;
  }

  /**
   * @param {Turn} turn
   * @param {number} change
   */
  #countRedeal([[, target]], change) {
    if (target !== "stock") return;
    this.#position = { ...this.#position, redealsLeft: this.#position.redealsLeft + change };
    this.#showsStock = true;
  }

  #forgetFuture() {
    this.#future = [];
    this.#hasUnseenFuture = false;
  }

  /**
   * @param {Shift} shift
   * @param {EventCause} cause
   */
  #shift(shift, cause) {
    const [source, target, count] = shift;
    this.#position = shifted(this.#position, shift);
    const cards = target === "stock" ? [] : this.#position.places[target].slice(-count);
    this.#events.push({ cause, source, target, count, cards });
  }
}
