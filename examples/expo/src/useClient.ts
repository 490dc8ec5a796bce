import AsyncStorage from "@react-native-async-storage/async-storage";
import { Client } from "little-forty";
import { solver } from "little-forty/solver";
import { useEffect, useState } from "react";
import { AppState } from "react-native";

const url = process.env.EXPO_PUBLIC_API_URL ?? "http://127.0.0.1:8000";

/** A client that runs while the component is mounted. It has started once its storage is read. */
export function useClient() {
  const [client] = useState(() => new Client({ url, storage: AsyncStorage, solver }));
  const [hasStarted, setStarted] = useState(false);
  useEffect(() => {
    client.start().then(() => setStarted(true));
    // Pause the clock and send the moves on leaving, since the phone may then end the app.
    const watch = AppState.addEventListener("change", (state) =>
      client.setHidden(state !== "active"),
    );
    return () => {
      watch.remove();
      client.close();
    };
  }, [client]);
  return { client, hasStarted };
}
