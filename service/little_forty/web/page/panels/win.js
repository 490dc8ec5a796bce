// The win screen.

import { element, figures, find, onClick } from "../dom.js";
import { client, game, isOffline, ranking } from "../session.js";
import { drawCard } from "../table/card_art.js";
import { fountain } from "../table/motion.js";
import { duration } from "../words.js";
import { challengeFriend } from "./challenge.js";
import { openDaily } from "./daily.js";
import { deal } from "./dealing.js";
import { openDialog } from "./dialogs.js";
import { changeGameAndClose } from "./game_change.js";

/** The id of a copy that has replaced a ranked game. */
let unrankedCopy = "";

export function setUpWin() {
  onClick("#play-again", () =>
    changeGameAndClose(find("#play-again"), () => deal({ rules: game.rules })),
  );
  onClick("#challenge-after-win", challengeFriend);
  onClick(
    "#see-leaderboard",
    () => game.daily && openDaily({ date: game.daily.date, rules: game.rules }),
  );
  // A win is shown before the service confirms it, which brings the deal's number and the time.
  client.on("change", ({ cause, previous }) => {
    const isCopy = cause === "confirm" && previous?.id !== game.id;
    if (isCopy && previous && ranking(previous)) unrankedCopy = game.id;
    if (game?.status === "won") describeWin();
  });
  client.on("sync", () => game?.status === "won" && describeWin());
}

export function celebrate() {
  openDialog("#win");
  const cards = game.foundations
    .filter((_, index) => index % 2)
    .flat()
    .sort();
  fountain(
    cards.map((card) => element("div", { class: "thrown", "aria-hidden": true }, drawCard(card))),
  );
}

function describeWin() {
  const { daily, challenge, deal } = game;
  // An open deal counts as assisted from its start.
  const hadHelp = game.open ? game.hints_used + game.undos_used > 0 : game.assisted;
  const isLate = (daily ?? challenge)?.ranked && !ranking();
  const sentences = [
    hadHelp ? "All 104 cards are home." : "All 104 cards are home, with no help at all.",
    deal?.number && `That was deal ${deal.number}.`,
    isLate && `The ${daily ? "day" : "challenge"} had closed, so this win is not ranked.`,
    challenge && !challenge.ranked && "This attempt is not ranked.",
    game.id === unrankedCopy && "The game had changed elsewhere, so this win counts unranked.",
    isOffline() && client.sync.unsent && "It will be counted when the network is back.",
  ];
  find("#win-about").textContent = sentences.filter(Boolean).join(" ");
  const time = duration(game.elapsed_ms);
  find("#win-figures").replaceChildren(...figures({ Moves: game.move_count, Time: time }));
  find("#challenge-after-win").textContent = challenge ? "See results" : "Challenge a friend";
  find("#see-leaderboard").hidden = !daily;
}
