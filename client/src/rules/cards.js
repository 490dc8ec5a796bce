// A card is the API's id for it: rank, suit, and a digit that tells twins apart.

const RANKS = "A23456789TJQK";
const SUITS = "CDHS";
const RANK_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");
const SUIT_NAMES = ["Clubs", "Diamonds", "Hearts", "Spades"];

export const CARD_COUNT = 104;

/** Stands in the stock for a card that this device has not seen. */
export const UNSEEN = "?";

/** @param {string} card */
export const rank = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {string} card */
export const suit = (card) => SUITS.indexOf(card[1]);

/** @param {string} card */
export const cardName = (card) => `${RANK_NAMES[rank(card) - 1]} of ${SUIT_NAMES[suit(card)]}`;

/** @param {string[]} cards */
export const top = (cards) => cards[cards.length - 1];
