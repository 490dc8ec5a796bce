import type { Game, Move, Place } from "little-forty";

/** What a finger can tap: a place's card, counted from the top, or the place if it is empty. */
export type Spot = { place: Place; count: number };

const RANKS = "A23456789TJQK";
const FOUNDATION_SUITS = "CCDDHHSS";

export function cardsAt(game: Game, place: Place): string[] {
  const [kind, index] = place.split("_");
  if (kind === "waste") return game.waste;
  return (kind === "pile" ? game.piles : game.foundations)[Number(index)] ?? [];
}

export function startsAt(move: Move, { place, count }: Spot): boolean {
  return move.type === "move" ? move.source === place && move.count === count : place === "stock";
}

export function endsAt(game: Game, move: Move, { place, count }: Spot): boolean {
  if (move.type !== "move" || count > 1) return false;
  if (move.target !== "foundation") return move.target === place;
  // A move does not say which foundation. It is the first that takes the card.
  const [rank = "", suit] = cardsAt(game, move.source).at(-1) ?? "";
  const index = game.foundations.findIndex(
    (cards, at) => FOUNDATION_SUITS[at] === suit && cards.length === RANKS.indexOf(rank),
  );
  return place === `foundation_${index}`;
}

/** A tap plays a marked move, or a card's only move. Otherwise it marks the moves to choose from. */
export function tapped(game: Game, marked: Move[], spot: Spot): Move | Move[] {
  const chosen = marked.find((move) => startsAt(move, spot) || endsAt(game, move, spot));
  const moves = game.legal_moves.filter((move) => startsAt(move, spot));
  return chosen ?? (moves.length === 1 ? moves[0]! : moves);
}
