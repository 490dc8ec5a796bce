import { useState } from "react";
import { Pressable, ScrollView, StyleSheet, Text, View } from "react-native";
import { SafeAreaProvider, SafeAreaView } from "react-native-safe-area-context";

import { Table } from "./Table";
import { useClient } from "./useClient";
import { usePlay } from "./usePlay";
import { GAMES, progress, syncState } from "./words";

export function App() {
  return (
    <SafeAreaProvider style={styles.felt}>
      <SafeAreaView style={styles.screen}>
        <Screen />
      </SafeAreaView>
    </SafeAreaProvider>
  );
}

function Screen() {
  const { client, hasStarted } = useClient();
  const { game, sync, message, marked, tap, deal, undo, hint } = usePlay(client);
  const [isChoosing, setChoosing] = useState(false);
  const showsTable = game && !isChoosing;

  function choose(rules: string) {
    setChoosing(false);
    deal(rules);
  }

  if (!hasStarted) return null;
  return (
    <>
      <View>
        <Text style={styles.text}>{game ? progress(game) : "Choose a game"}</Text>
        <Text style={styles.text}>{syncState(sync)}</Text>
      </View>
      <ScrollView contentContainerStyle={{ gap: 8 }}>
        {showsTable ? (
          <Table game={game} marked={marked} onTap={tap} />
        ) : (
          Object.entries(GAMES).map(([rules, name]) => (
            <Button key={rules} title={name} onPress={() => choose(rules)} />
          ))
        )}
      </ScrollView>
      <Text role="status" aria-live="polite" style={[styles.text, styles.message]}>
        {message}
      </Text>
      {game && (
        <View style={styles.bar}>
          <Button
            title={isChoosing ? "Back" : "New game"}
            onPress={() => setChoosing(!isChoosing)}
          />
          <Button title="Undo" onPress={undo} disabled={!showsTable || !game.can_undo} />
          <Button title="Hint" onPress={hint} disabled={!showsTable || game.status === "won"} />
        </View>
      )}
    </>
  );
}

function Button({ title, ...props }: { title: string; onPress: () => void; disabled?: boolean }) {
  return (
    <Pressable role="button" style={[styles.button, props.disabled && { opacity: 0.5 }]} {...props}>
      <Text style={styles.title}>{title}</Text>
    </Pressable>
  );
}

const styles = StyleSheet.create({
  felt: { backgroundColor: "#17603a" },
  screen: { flex: 1, gap: 8, padding: 6, width: "100%", maxWidth: 600, alignSelf: "center" },
  bar: { flexDirection: "row", gap: 8 },
  text: { color: "white" },
  message: { minHeight: 44, fontSize: 16, textAlign: "center" },
  button: { flexGrow: 1, padding: 14, borderRadius: 8, backgroundColor: "#f2efe4" },
  title: { fontSize: 16, fontWeight: "600", textAlign: "center" },
});
