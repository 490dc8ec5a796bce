import type { Game, Place, Sync } from "little-forty";

export const GAMES = {
  same_suit: "Little Forty",
  any_suit: "Little Forty, any suit",
  pysol: "Little Forty, PySol",
  forty_thieves: "Forty Thieves",
  diplomat: "Diplomat",
};

const RANKS: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS: Record<string, string> = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };
const PIPS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };
const STATUSES = {
  playing: "",
  stuck: " · No moves left",
  won: " · You won!",
  resigned: " · Over",
};

/** U+FE0E stops a phone from drawing the pip as an emoji. */
export const face = ([rank = "", suit = ""]: string) =>
  `${rank.replace("T", "10")}\n${PIPS[suit]}\uFE0E`;

export const cardName = ([rank = "", suit = ""]: string) =>
  `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

export const placeName = (place: Place) => place.replace(/_(\d)/, (_, at) => ` ${Number(at) + 1}`);

export const progress = (game: Game) =>
  `Moves: ${game.move_count} · Redeals: ${game.redeals_left}${STATUSES[game.status]}`;

export function syncState({ state, durable }: Sync) {
  if (state === "saved") return "Saved online";
  if (state === "saving") return "Saving…";
  return durable ? "Offline, saved on this device" : "Offline, and not saved";
}
