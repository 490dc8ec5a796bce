// Checks the form of a command, so that a slip in an app's code is refused and never stored.

/** @import { Command } from "../api.js" */
import { invalidField } from "../problem.js";
import { SOURCES } from "./moves.js";
import { PILES } from "./position.js";

/** @typedef {(value: any) => boolean} Check */

/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(names: string[]) => Check} */
const oneOf = (names) => (value) => names.includes(value);
/** @type {(least: number, most: number) => Check} */
const whole = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;

const count = optional(whole(1, 104));
const flag = optional((value) => typeof value === "boolean");

/** @type {Record<string, Record<string, Check>>} */
const FIELDS = {
  move: { source: oneOf(SOURCES), target: oneOf([...PILES, "foundation"]), count },
  click: { source: oneOf([...SOURCES, "stock"]), count },
  draw: {},
  redeal: {},
  undo: {},
  redo: {},
  restart: {},
  resign: {},
  hint: {},
  rewind: { move_count: optional(whole(0, 20_000)) },
  settings: { autoplay: flag, auto_complete: flag },
};

/**
 * Whether the command means something only at the position where it was made.
 *
 * @param {{ type: string }} command
 */
export const isPositional = ({ type }) =>
  ["undo", "redo", "restart", "rewind", "resign"].includes(type);

/**
 * Whether the command only reports help that was given on the device.
 *
 * @param {Command} command
 */
export const isHint = ({ type }) => type === "hint";

/**
 * Whether the command goes back to the last position that is known to be winnable.
 *
 * @param {Command} command
 */
export const isBareRewind = (command) =>
  command.type === "rewind" && command.move_count === undefined;

/**
 * A copy of the command, with the switches that a `settings` leaves out filled in.
 *
 * @param {Command} command
 * @param {{ autoplay: boolean, auto_complete: boolean }} settings
 * @returns {Command}
 */
export function checked(command, settings) {
  /** @type {Record<string, any>} */
  const { type, ...values } = command ?? {};
  const types = Object.keys(FIELDS);
  if (!types.includes(type))
    throw invalidField("type", `A command's type is one of ${types.join(", ")}.`);
  const checks = FIELDS[type];
  for (const name of Object.keys({ ...checks, ...values })) {
    if (!Object.keys(checks).includes(name))
      throw invalidField(name, `A ${type} command does not take ${name}.`);
    if (!checks[name](values[name]))
      throw invalidField(name, `A ${type} command cannot have ${values[name]} as its ${name}.`);
  }
  if (command.type !== "settings") return { ...command };
  const { autoplay = settings.autoplay, auto_complete = settings.auto_complete } = command;
  return { type: "settings", autoplay, auto_complete };
}
