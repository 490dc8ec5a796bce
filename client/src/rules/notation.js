// Cards, deal numbers and positions as text. Parsing forgives the same things as the service.

/** @import { Move, Source, Target } from "../api.js" */
import { CARD_COUNT } from "./cards.js";
import { FIRST_MERSENNE_NUMBER } from "./shuffle.js";

const MOST_DIGITS = 20;
const MOST_MOVES = 20_104;
// Suit symbols become letters, and dashes become hyphens.
const [FANCY, PLAIN] = ["♣♧♦♢♥♡♠♤\u2010\u2012\u2013\u2212", "CCDDHHSS----"];
const INVISIBLE = /\ufeff|\u200b|\ufe0e|\ufe0f/g;
const NUMBER = /^#? *(ms)? *(-)?(\d+|\d{1,3}(?:[,_. ]\d{3})+|\d(?:-?\d){8,})$/i;
// No move has three digits, so `12 345 67` can only be deal 12345 and the move 67.
const LEADING_NUMBER = /^#? ?(?:ms ?)?-?\d[\d_.-]*(?: \d{3})*(?= |$)/i;

export class NotationError extends Error {}

/**
 * Digits alone, with no zero in front.
 *
 * @param {string} text
 */
export function parseDealNumber(text) {
  const match = NUMBER.exec(plain(text));
  if (!match) throw fault(text, "is not a deal number: write digits, as in 12345 or 12,345.");
  const [, ms, minus, written] = match;
  const digits = written.replace(/\D/g, "").replace(/^0+/, "");
  if (minus || !digits || digits.length > MOST_DIGITS)
    throw fault(text, `is not a deal number: they run from 1 to ${"9".repeat(MOST_DIGITS)}.`);
  if (ms && Number(digits) >= FIRST_MERSENNE_NUMBER)
    throw fault(text, `is not a deal here: numbers with ms end at ${FIRST_MERSENNE_NUMBER - 1}.`);
  return digits;
}

/**
 * The faces of two whole decks.
 *
 * @param {string | readonly string[]} cards
 */
export function parseCards(cards) {
  const parts = words(String(cards));
  if (parts.length !== CARD_COUNT)
    throw new NotationError(`A deal has ${CARD_COUNT} cards, not ${parts.length}.`);
  const faces = parts.map((word) => {
    const match = /^(10|[2-9ATJQK])([CDHS])[12]?$/.exec(word.toUpperCase());
    if (!match) throw fault(word, "is not a card: write a rank and a suit, as in TS or 10h.");
    return match[1].replace("10", "T") + match[2];
  });
  for (const face of faces) {
    const count = faces.filter((each) => each === face).length;
    if (count !== 2)
      throw new NotationError(`A deal has each card twice, but this has ${face} ${count} times.`);
  }
  return faces;
}

/**
 * A deal, as 104 cards or a number, and the moves after it. Their legality is not checked.
 *
 * @param {string} line
 * @returns {({ number: string } | { cards: string[] }) & { moves: Move[] }}
 */
export function parsePosition(line) {
  const parts = words(line);
  const [number] = LEADING_NUMBER.exec(parts.join(" ")) ?? [];
  const deal = parts.splice(0, number ? number.split(" ").length : CARD_COUNT);
  if (parts.length > MOST_MOVES)
    throw new NotationError(`A position has at most ${MOST_MOVES} moves.`);
  return {
    ...(number ? { number: parseDealNumber(number) } : { cards: parseCards(deal) }),
    moves: parts.map(parseMove),
  };
}

/**
 * @param {string[]} faces
 * @param {Move[]} moves
 */
export function formatPosition(faces, moves) {
  return [...faces, ...moves.map(formatMove)].join(" ");
}

/** @param {Move} move */
export function formatMove(move) {
  if (move.type !== "move") return move.type[0];
  const letter = (/** @type {string} */ place) => place.replace("pile_", "")[0];
  return letter(move.source) + letter(move.target) + (move.count > 1 ? `x${move.count}` : "");
}

/**
 * @param {string} text
 * @returns {Move}
 */
export function parseMove(text) {
  const word = text.toLowerCase();
  if (word === "d" || word === "r") return { type: word === "d" ? "draw" : "redeal" };
  const match = /^([\dw])([\df])(?:[x×]([1-9]\d?))?$/.exec(word);
  if (!match) throw fault(text, "is not a move: write d, r, wf, w3, 3f, 37 or 37x4.");
  const [, source, target, count = 1] = match;
  return {
    type: "move",
    source: /** @type {Source} */ (source === "w" ? "waste" : `pile_${source}`),
    target: /** @type {Target} */ (target === "f" ? "foundation" : `pile_${target}`),
    count: Number(count),
  };
}

/** @param {string} text */
function plain(text) {
  const letters = [...text.normalize("NFKC").replace(INVISIBLE, "")];
  return letters
    .map((letter) => PLAIN[FANCY.indexOf(letter)] ?? letter)
    .join("")
    .trim();
}

/**
 * Splits at spaces and commas, dropping the quotes and brackets of a pasted list.
 *
 * @param {string} text
 * @returns {string[]}
 */
function words(text) {
  return plain(text).match(/[^\s,;"'[\]]+/g) ?? [];
}

/**
 * @param {string} text
 * @param {string} what
 */
function fault(text, what) {
  return new NotationError(`'${text.length > 24 ? `${text.slice(0, 24)}...` : text}' ${what}`);
}
