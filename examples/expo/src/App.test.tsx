import AsyncStorage from "@react-native-async-storage/async-storage";
import { act, fireEvent, render, screen } from "@testing-library/react-native";
import { Client } from "little-forty";
import { AppState } from "react-native";

import { App } from "./App";

jest.mock("@react-native-async-storage/async-storage", () =>
  jest.requireActual("@react-native-async-storage/async-storage/jest/async-storage-mock"),
);
jest.mock(
  "react-native-safe-area-context",
  () => jest.requireActual("react-native-safe-area-context/jest/mock").default,
);

const PATIENCE = { timeout: 60_000 };
jest.setTimeout(2 * PATIENCE.timeout);

const see = (text: string | RegExp) => screen.findByText(text, {}, PATIENCE);
const table = () => screen.getAllByLabelText(/,/).map((tile) => tile.props.accessibilityLabel);

async function press(name: string | RegExp) {
  const button = await screen.findByRole("button", { name }, PATIENCE);
  await act(async () => fireEvent.press(button));
}

async function followHint() {
  await press("Hint");
  await press(/move this$/);
}

beforeEach(async () => {
  globalThis.fetch = () => Promise.reject(new TypeError("Network request failed"));
  jest.mocked(AppState.addEventListener).mockReturnValue({ remove: () => {} });
  await AsyncStorage.clear();
  render(<App />);
  await press("Little Forty");
  await see(/^Moves: 0 /);
});

test("with no network it hints, moves and undoes", async () => {
  const dealt = table();
  await followHint();
  await see(/^Moves: 1 /);
  expect(table()).not.toEqual(dealt);
  await see("Offline, saved on this device");
  await press("Undo");
  expect(table()).toEqual(dealt);
});

test("the next launch shows the stored game", async () => {
  await followHint();
  const played = table();
  await screen.unmountAsync();
  render(<App />);
  await see(/^Moves: 1 /);
  expect(table()).toEqual(played);
});

test("it tells the player of a damaged game", async () => {
  await screen.unmountAsync();
  const keys = await AsyncStorage.getAllKeys();
  await AsyncStorage.setItem(
    keys.find((key) => key.startsWith("little-forty.game."))!,
    "{",
  );
  render(<App />);
  expect(await see(/^Some moves could not be kept/)).toHaveTextContent(/is damaged/);
});

test("a card with several moves goes where the player taps", async () => {
  const { deal } = Client.prototype;
  jest.spyOn(Client.prototype, "deal").mockImplementationOnce(function (this: Client) {
    return deal.call(this, { local: true, deal_number: "3" });
  });
  await press("New game");
  await press("Little Forty");
  await press(/^Ace of .*, pile 6$/);
  await see("Tap where it should go.");
  expect(screen.getAllByLabelText(/move here$/)).toHaveLength(2);
  await press(/pile 1, move here$/);
  await see(/^Moves: 1 /);
  expect(screen.getAllByLabelText(/pile 1$/)).toHaveLength(5);
});

test("the client hears when the app leaves the screen", async () => {
  const setHidden = jest.spyOn(Client.prototype, "setHidden");
  const [, listener] = jest.mocked(AppState.addEventListener).mock.lastCall!;
  await act(async () => listener("background"));
  await act(async () => listener("active"));
  expect(setHidden.mock.calls).toEqual([[true], [false]]);
});
