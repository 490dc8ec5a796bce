// Keeps the table's elements in step with the game. A card keeps one element while it is face up.

/** @import { Change, Game } from "little-forty" */
/** @import { Rules } from "../service_facts.js" */
/** @import { Layout } from "./places.js" */
/** @typedef {{place: string, card: string}} Spot `card` is empty for the place itself. */

import { closest, element, find, findAll, icon } from "../dom.js";
import { capitalized, counted, placeName, suitName } from "../words.js";
import { drawCard, suitMark } from "./card_art.js";
import { flyFrom, wantsMotion } from "./motion.js";
import { FOUNDATIONS, FOUNDATION_SUITS, PILES, layoutAfter, layoutOf } from "./places.js";

export const WASTE_FAN = 3;
/**
 * Any other cause, such as a restart, may hold hundreds of events, and is shown as one sweep.
 * @type {Record<string, number>}
 */
const PAUSE_MS_BEFORE = { player: 160, refill: 140, undo: 140, redo: 140, auto_complete: 60 };

export const table = find("#table");
/** @type {Record<string, HTMLElement>} */
const places = {};
/** @type {Record<string, HTMLElement>} The cards that are face up. */
const nodes = {};
const stockCount = element("b");
const passesLeft = element("span", { id: "passes", "aria-hidden": true });

/** @type {Game | undefined} The game that is being shown, or was last. */
let latest;
/** @type {Rules | undefined} */
let rulesShown;

/** @param {string} place */
export const placeElement = (place) => places[place];

/**
 * While a move is being shown, the game holds cards that are not on the table yet.
 * @param {readonly string[]} cards
 */
export const cardElements = (cards) => cards.flatMap((card) => nodes[card] ?? []);

/**
 * What can be chosen in a place, bottom first: the cards that play, or else its placeholder.
 * @param {string} place
 */
export function spotsIn(place) {
  const cards = findAll(".card:not(.covered)", places[place]);
  return cards.length ? cards : [placeholderOf(place)];
}

/** @param {string} place */
export const topOf = (place) => spotsIn(place).slice(-1)[0];

/**
 * The place that a node is in, and the card, if it is part of one that can be chosen. Anywhere on
 * the waste stands for its top card.
 * @param {EventTarget | null} node
 * @returns {Spot | null}
 */
export function spotAt(node) {
  const place = closest(node, ".place")?.dataset.place;
  if (!place) return null;
  const card = place === "waste" ? topOf(place) : closest(node, ".card:not(.covered)");
  return { place, card: card?.dataset.card ?? "" };
}

export function buildTable() {
  addPlace("#draw-area", "stock", "Stock", icon("redeal"), stockCount).append(passesLeft);
  addPlace("#draw-area", "waste", "Waste");
  FOUNDATIONS.forEach((place, index) => {
    const suit = FOUNDATION_SUITS[index];
    addPlace("#foundations", place, `${suitName(suit)} foundation`, suitMark(suit));
  });
  for (const place of PILES) addPlace("#piles", place, capitalized(placeName(place)));
}

/**
 * Shows the events one by one. Play does not wait for that, so a later call cuts it short.
 * @param {Game} game
 * @param {Change} change
 */
export async function showGame(game, { previous, events }) {
  if (latest?.id !== game.id) for (const card of Object.keys(nodes)) takeOff(card).remove();
  latest = game;
  showStock(game);
  if (previous && wantsMotion() && events.every(({ cause }) => cause in PAUSE_MS_BEFORE)) {
    let layout = layoutOf(previous);
    for (const [index, event] of events.slice(0, -1).entries()) {
      layout = layoutAfter(layout, event);
      arrange(layout);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS_BEFORE[events[index + 1].cause]));
      if (latest !== game) return;
    }
  }
  arrange(layoutOf(game));
}

/** @param {Rules | undefined} rules */
export function showRules(rules) {
  rulesShown = rules;
  PILES.forEach(
    (place, index) => (places[place].hidden = index >= (rules?.pile_count ?? Infinity)),
  );
  table.dataset.piles = String(pilesInUse().length);
}

export const pilesInUse = () => PILES.filter((place) => !places[place].hidden);

/** @param {string} place */
const placeholderOf = (place) => findAll(".placeholder", places[place])[0];

/**
 * @param {string} area
 * @param {string} place
 * @param {string} label
 * @param {Element[]} marks
 */
function addPlace(area, place, label, ...marks) {
  const placeholder = element(
    "div",
    { class: "placeholder", role: "button", "aria-label": `${label}, empty` },
    ...marks,
  );
  const attributes = { class: "place", role: "group", "aria-label": label, "data-place": place };
  places[place] = element("div", attributes, placeholder);
  return find(area).appendChild(places[place]);
}

/** @param {Game} game */
function showStock({ stock_count: count, redeals_left: redeals, legal_moves: moves }) {
  const placeholder = placeholderOf("stock");
  const canRedeal = moves.some(({ type }) => type === "redeal");
  placeholder.dataset.state = count ? "cards" : canRedeal ? "redeal" : "spent";
  stockCount.textContent = String(count);
  places.stock.dataset.repeats = placeholder.dataset.state;
  const lastPass = rulesShown?.redeals === 0 ? "One pass" : "Last pass";
  passesLeft.textContent = redeals ? `${counted(redeals, "redeal")} left` : lastPass;
  const action = count
    ? `Draw, ${counted(count, "card")} in the stock`
    : canRedeal
      ? "Redeal"
      : "Stock, empty";
  placeholder.setAttribute("aria-label", `${action}. ${passesLeft.textContent}`);
}

/**
 * Measures the cards that change place, moves them, then flies each from where it was.
 * @param {Layout} layout
 */
function arrange(layout) {
  const stockBox = placeholderOf("stock").getBoundingClientRect();
  const placeOf = new Map(
    Object.entries(layout).flatMap(([place, cards]) => cards.map((card) => [card, places[place]])),
  );
  /** @type {Map<string, DOMRect>} */
  const origins = new Map();
  for (const [card, node] of Object.entries(nodes)) {
    if (node.parentNode !== placeOf.get(card)) {
      origins.set(card, node.getBoundingClientRect());
      node.style.translate = "";
    }
  }
  for (const [card, from] of origins) if (!placeOf.has(card)) returnToStock(takeOff(card), from);
  const fresh = [...placeOf.keys()].filter((card) => !(card in nodes));
  for (const card of fresh) nodes[card] = drawCard(card);
  for (const node of cardElements([...origins.keys()])) node.remove();
  for (const [place, cards] of Object.entries(layout)) fill(place, cards);

  for (const [card, from] of origins) if (placeOf.has(card)) flyFrom(nodes[card], from);
  const gap = Math.min(50, 450 / fresh.length);
  fresh.forEach((card, index) =>
    flyFrom(nodes[card], stockBox, { delay: index * gap, turnsOver: true }),
  );
}

/**
 * @param {string} place
 * @param {readonly string[]} cards
 */
function fill(place, cards) {
  const holder = places[place];
  const isPile = PILES.includes(place);
  const shown = isPile ? cards.length : place === "waste" ? WASTE_FAN : 1;
  const firstShown = Math.max(0, cards.length - shown);
  holder.style.setProperty("--gaps", String(Math.max(1, cards.length - 1)));
  placeholderOf(place).setAttribute("aria-hidden", String(cards.length > 0));
  cardElements(cards).forEach((node, index) => {
    // The placeholder is the first child.
    if (holder.children[index + 1] !== node) holder.children[index].after(node);
    const isCovered = !isPile && index < cards.length - 1;
    node.style.setProperty("--index", String(Math.max(0, index - firstShown)));
    node.classList.toggle("covered", isCovered);
    // One more than can be seen, for when the top card is lifted.
    node.classList.toggle("buried", index < firstShown - 1);
    node.setAttribute("aria-disabled", String(isCovered));
    node.setAttribute("aria-hidden", String(index < firstShown));
  });
}

/**
 * Forgets a card that is no longer face up, and returns its element.
 * @param {string} card
 */
function takeOff(card) {
  const node = nodes[card];
  delete nodes[card];
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {DOMRect} from
 */
function returnToStock(node, from) {
  const wasSeen = !node.classList.contains("buried");
  node.className = "card covered";
  node.setAttribute("aria-hidden", "true");
  places.stock.append(node);
  const flight = wasSeen && flyFrom(node, from);
  if (flight) flight.onfinish = () => node.remove();
  else node.remove();
}
