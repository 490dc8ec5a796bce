// Every animation on the table. With reduced motion, there are none.

const FLIGHT_MS = 240;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const wantsMotion = () => !reducedMotion.matches;

/**
 * Makes a card that is already in its new place seem to arrive from the box `from`.
 * @param {HTMLElement} card
 * @param {DOMRect} from
 */
export function flyFrom(card, from, { delay = 0, turnsOver = false } = {}) {
  if (!wantsMotion()) return;
  for (const earlier of card.getAnimations()) earlier.cancel();
  const to = card.getBoundingClientRect();
  const scale = from.width / to.width;
  const shift = `translate(${from.left - to.left}px, ${from.top - to.top}px)`;
  const start = `${shift} scale(${turnsOver ? 0 : scale}, ${scale})`;
  const aloft = { zIndex: 2, visibility: "visible" };
  return card.animate(
    [
      { transform: start, pointerEvents: "none", ...aloft },
      // Until it has all but landed, it takes no tap that is meant for what it passes over.
      { offset: 0.8, pointerEvents: "none" },
      { transform: "none", pointerEvents: "auto", ...aloft },
    ],
    { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" },
  );
}

/** @param {HTMLElement[]} cards */
export function shake(cards) {
  if (!wantsMotion()) return;
  const transform = [0, -5, 5, -3, 3, 0].map((x) => `translateX(${x}%)`);
  for (const card of cards) card.animate({ transform }, 280);
}

/**
 * Throws cards up from the bottom of the window, and removes each as it falls out again.
 * @param {HTMLElement[]} cards
 */
export function fountain(cards) {
  if (!wantsMotion()) return;
  /** @type {(low: number, high: number) => number} */
  const within = (low, high) => low + Math.random() * (high - low);
  document.body.append(...cards);
  cards.forEach((card, index) => {
    const timing = { duration: within(2000, 2800), delay: index * 50 };
    const height = `translateY(${-within(65, 115)}vh)`;
    card.animate({ left: ["48vw", `${within(-15, 110)}vw`] }, timing);
    card.children[0].animate({ rotate: ["0deg", `${within(-400, 400)}deg`] }, timing);
    const arc = { transform: ["none", height, "none"], easing: ["ease-out", "ease-in"] };
    card.animate(arc, timing).onfinish = () => card.remove();
  });
}
