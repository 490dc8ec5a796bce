import type { Client, Move, RuleSetName } from "little-forty";
import { useEffect, useState, useSyncExternalStore } from "react";

import { type Spot, tapped } from "./spots";

/** The game, what the player can do to it, and what to tell them. */
export function usePlay(client: Client) {
  const { game, sync } = useSyncExternalStore(client.subscribe, client.getSnapshot);
  const [message, setMessage] = useState("");
  const [marked, setMarked] = useState<Move[]>([]);

  useEffect(() => {
    const stops = [
      // With `confirm` no card has moved, so the marks still hold.
      client.on("change", ({ cause }) => cause !== "confirm" && setMarked([])),
      client.on("dropped", ({ problem }) =>
        setMessage(`Some moves could not be kept. ${problem.message}`),
      ),
      client.on("copied", () => setMessage("This game was saved as a copy, which is not ranked.")),
    ];
    return () => stops.forEach((stop) => stop());
  }, [client]);

  function show(text: string, moves: Move[] = []) {
    setMessage(text);
    setMarked(moves);
  }

  async function attempt(action: () => Promise<unknown>, meanwhile = "") {
    show(meanwhile);
    await action().catch((error: Error) => show(error.message));
    setMessage((text) => (text === meanwhile ? "" : text));
  }

  async function findHint() {
    const hint = await client.hint();
    // There is none if the player moved in the meantime.
    if (hint) show(hint.reason?.text ?? "No hint was found.", hint.move ? [hint.move] : []);
  }

  function tap(spot: Spot) {
    const result = game ? tapped(game, marked, spot) : [];
    if (!Array.isArray(result)) attempt(() => client.play(result));
    else show(result.length ? "Tap where it should go." : "Nothing can move from there.", result);
  }

  const deal = (rules: RuleSetName) =>
    attempt(() => client.deal({ local: true, winnable: true, rules }), "Dealing…");
  const undo = () => attempt(() => client.play({ type: "undo" }));
  const hint = () => attempt(findHint, "Looking for a hint…");
  return { game, sync, message, marked, tap, deal, undo, hint };
}
