// Deals and exports games with no server.

/** @import { Game, GameExport, Move, MoveResult, NewGame, PlayerSettings } from "./api.js" */
/** @import { DeviceSolver } from "./solver/device_solver.js" */
/** @import { Prediction } from "./sync/prediction.js" */
/** @import { Found } from "./sync/record.js" */
/** @import { Timers } from "./timing.js" */
import { Problem, invalidField, problem } from "./problem.js";
import { randomDealNumber, randomGameId } from "./random.js";
import { numberedDeal, openingOf } from "./rules/deals.js";
import { Engine, isOver } from "./rules/engine.js";
import { moveOf } from "./rules/history.js";
import { withoutHistory } from "./rules/knowledge.js";
import {
  NotationError,
  formatPosition,
  parseCards,
  parseDealNumber,
  parsePosition,
} from "./rules/notation.js";
import { RULE_SETS, cardsOf } from "./rules/position.js";

const DEAL_FIELDS = /** @type {const} */ (["deal_number", "cards", "position"]);
const GRADES = ["easy", "medium", "hard"];
const SWITCHES = ["autoplay", "auto_complete", "open", "winnable"];
const FIELDS = [...DEAL_FIELDS, ...SWITCHES, "rules", "grade"];
// The device keeps a game for as long as the server lacks it.
const NEVER = "9999-12-31T23:59:59Z";
// Spaces, underscores, hyphens and the dashes that editors make of them.
const SEPARATORS = /[\s_\u2010-\u2015-]/g;

/**
 * As `dealLocally`, and has the solver find the deal if it is to be winnable.
 *
 * @param {NewGame} wish
 * @param {Partial<PlayerSettings>} saved
 * @param {Timers} clock
 * @param {DeviceSolver} [solver]
 * @returns {Promise<{ game: Game, moves: Move[], found?: Found }>}
 */
export async function dealOnDevice(wish, saved, clock, solver) {
  const { winnable, grade: written, ...rest } = checkedWish(wish);
  const named = DEAL_FIELDS.find((name) => name in rest);
  const isWinnable = written || (winnable ?? (solver && !named && saved.winnable));
  if (!isWinnable) return dealLocally(rest, saved, clock.now());

  const field = written ? "grade" : "winnable";
  const wanted = written ? String(written).trim().toLowerCase() : null;
  if (named) throw invalidField(field, `It cannot be combined with ${named}.`);
  if (winnable === false) throw invalidField(field, "Only winnable deals have a grade.");
  if (wanted !== null && !GRADES.includes(wanted))
    throw invalidField(field, `Choose one of ${GRADES.join(", ")}.`);
  if (!solver) throw invalidField(field, "Give the client a solver, to prove deals on the device.");
  const [name, rules] = ruleSetNamed(rest.rules ?? saved.rules);
  const deal = await solver.deal(name, rules, wanted);
  // A saved setting is a preference, which must not stop play when the solver cannot be loaded.
  if (!deal && !written && !winnable) return dealLocally(rest, saved, clock.now());
  if (!deal) throw problem("unreachable");
  const { game } = dealLocally({ ...rest, deal_number: deal.number }, saved, clock.now());
  const found = { lines: [deal.line], plans: [] };
  return { game: { ...game, winnable: true, grade: deal.grade }, moves: [], found };
}

/**
 * Deals as the service would. `moves` are those of a `position`, checked but not played.
 *
 * @param {NewGame} wish
 * @param {Partial<PlayerSettings>} saved
 * @param {number} now
 * @returns {{ game: Game, moves: Move[] }}
 */
export function dealLocally(wish, saved, now) {
  const given = checkedWish(wish);
  const { autoplay = true, auto_complete = true, open = false, ...named } = { ...saved, ...given };
  const [name, rules] = ruleSetNamed(named.rules);
  const { moves, ...chosen } = dealIn(given);
  const deal =
    "number" in chosen
      ? { number: chosen.number, cards: numberedDeal(chosen.number, rules), salt: null }
      : { number: null, cards: chosen.cards, salt: null };
  const dealtAt = new Date(now).toISOString().replace(/\.\d+/, "");
  /** @type {Game} */
  const blank = {
    ...{ id: randomGameId(), version: 0, rules: name, status: "playing", out_of_moves: false },
    ...cardsOf(openingOf(deal.cards, rules)),
    ...{ legal_moves: [], clicks: [], autoplay, auto_complete, open, assisted: open },
    ...{ move_count: 0, can_undo: false, can_redo: false, begun: false, elapsed_ms: 0 },
    ...{ hints_used: 0, undos_used: 0, hints_allowed: true, winnable: false, grade: null },
    ...{ chosen: true, daily: null, challenge: null, commitment: null, deal },
    ...{ created_at: dealtAt, updated_at: dealtAt, expires_at: NEVER },
  };
  const { game } = engineFor(blank);
  return { game, moves: moves.slice(0, [...steps(game, moves)].length) };
}

/**
 * Null unless this device knows the deal and every move.
 *
 * @param {Prediction} prediction
 * @returns {GameExport | null}
 */
export function exported({ game, engine }) {
  if (!game.deal || engine?.past.length !== game.move_count) return null;
  const position = formatPosition(game.deal.cards, engine.past.map(moveOf));
  return { rules: game.rules, status: game.status, position };
}

/** @param {Game} game Of a known rule set. */
function engineFor(game) {
  return /** @type {Engine} */ (Engine.of(game, withoutHistory(game)));
}

/**
 * Plays the moves, and stops early if Auto complete wins.
 *
 * @param {Game} game
 * @param {Move[]} moves
 * @returns {Generator<[Engine, MoveResult["events"]]>}
 */
export function* steps(game, moves) {
  const engine = engineFor(game);
  for (const [index, move] of moves.entries()) {
    if (game.auto_complete && isOver(engine)) return;
    try {
      yield [engine, engine.apply(move) ?? []];
    } catch (error) {
      throw error instanceof Problem ? new Problem({ ...error.body, index }) : error;
    }
  }
}

/**
 * The wish without its empty fields.
 *
 * @param {NewGame} wish
 * @returns {NewGame}
 */
function checkedWish(wish) {
  const given = Object.entries(wish).filter(([, value]) => (value ?? "") !== "");
  for (const [name, value] of given) {
    if (!FIELDS.includes(name)) throw invalidField(name, `A deal has no field ${name}.`);
    if (SWITCHES.includes(name) && typeof value !== "boolean")
      throw invalidField(name, `Give true or false for ${name}.`);
  }
  return Object.fromEntries(given);
}

/**
 * @param {NewGame} wish
 * @returns {ReturnType<typeof parsePosition>}
 */
function dealIn(wish) {
  const [field, other] = DEAL_FIELDS.filter((name) => name in wish);
  if (other) throw invalidField(other, `It cannot be combined with ${field}.`);
  const { deal_number = randomDealNumber(), cards, position } = wish;
  try {
    if (position) return parsePosition(String(position));
    if (cards) return { cards: parseCards(cards), moves: [] };
    if (typeof deal_number === "number" && !Number.isSafeInteger(deal_number))
      throw new NotationError("Give a deal number as a string, so that it is not rounded.");
    return { number: parseDealNumber(String(deal_number)), moves: [] };
  } catch (error) {
    throw error instanceof NotationError ? invalidField(field, error.message) : error;
  }
}

/**
 * In any letter case, and however its words are joined.
 *
 * @param {string} [text]
 */
function ruleSetNamed(text = "same_suit") {
  const letters = String(text).replace(SEPARATORS, "").toLowerCase();
  const found = [...RULE_SETS].find(([name]) => name.replace(SEPARATORS, "") === letters);
  if (!found) throw invalidField("rules", `Choose one of ${[...RULE_SETS.keys()].join(", ")}.`);
  return found;
}
