import type { Game, Move, Place } from "little-forty";
import { Pressable, StyleSheet, Text, View } from "react-native";

import { type Spot, cardsAt, endsAt, startsAt } from "./spots";
import { cardName, face, placeName } from "./words";

type Props = { game: Game; marked: Move[]; onTap: (spot: Spot) => void };

const places = (kind: "pile" | "foundation", length: number) =>
  Array.from({ length }, (_, at) => `${kind}_${at}` as Place);

export function Table({ game, marked, onTap }: Props) {
  function tile(place: Place, card?: string, count = 1) {
    const spot = { place, count };
    const isStock = place === "stock";
    const isSource = marked.some((move) => startsAt(move, spot));
    const isTarget = marked.some((move) => endsAt(game, move, spot));
    const name = isStock ? `${game.stock_count} cards` : card ? cardName(card) : "Empty";
    const mark = isSource ? ", move this" : isTarget ? ", move here" : "";
    return (
      <Pressable
        key={card ?? place}
        role="button"
        aria-label={`${name}, ${placeName(place)}${mark}`}
        onPress={() => onTap(spot)}
        style={[
          styles.tile,
          card ? styles.card : isStock && styles.stock,
          isSource && styles.source,
          isTarget && styles.target,
        ]}
      >
        {card && <Text style={[styles.face, /[DH]/.test(card) && styles.red]}>{face(card)}</Text>}
        {isStock && <Text style={styles.face}>{game.stock_count || "↻"}</Text>}
        {!card && place.startsWith("foundation") && (
          <Text style={[styles.face, styles.faint]}>A</Text>
        )}
      </Pressable>
    );
  }

  function pile(place: Place) {
    const cards = cardsAt(game, place);
    if (!cards.length) return tile(place);
    return cards.map((card, at) => tile(place, card, cards.length - at));
  }

  const top: Place[] = ["stock", "waste", ...places("foundation", 8)];
  return (
    <View>
      <View style={[styles.row, { marginBottom: 16 }]}>
        {top.map((place) => (
          <View key={place} style={styles.column}>
            {tile(place, cardsAt(game, place).at(-1))}
          </View>
        ))}
      </View>
      <View style={styles.row}>
        {/* A Game always lists ten piles, but Diplomat uses eight. */}
        {places("pile", game.rules === "diplomat" ? 8 : 10).map((place) => (
          <View key={place} style={styles.column}>
            {pile(place)}
          </View>
        ))}
      </View>
    </View>
  );
}

const styles = StyleSheet.create({
  row: { flexDirection: "row", gap: 2 },
  column: { flex: 1, gap: 2 },
  tile: { minHeight: 42, borderRadius: 5, justifyContent: "center", backgroundColor: "#0e4426" },
  card: { backgroundColor: "white" },
  stock: { backgroundColor: "#c9b8f0" },
  source: { backgroundColor: "#ffdf4d" },
  target: { backgroundColor: "#a5e3ff" },
  face: { textAlign: "center", fontSize: 16, lineHeight: 18, fontWeight: "600" },
  faint: { color: "#6fa384" },
  red: { color: "#b3121f" },
});
