// The shuffle that a deal number names, as docs/rules.md gives it.

/** From here on the shuffle uses the Mersenne Twister; below, Microsoft's generator. */
export const FIRST_MERSENNE_NUMBER = 32000;

const STATE_WORDS = 624;

/**
 * The 104 faces, in the order that they are dealt.
 *
 * @param {string} number Decimal digits.
 */
export function shuffled(number) {
  const faces = [..."CSHDCSHD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const below = Number(number) < FIRST_MERSENNE_NUMBER ? microsoft(number) : mersenne(number);
  for (let i = faces.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [faces[i], faces[j]] = [faces[j], faces[i]];
  }
  return faces.reverse();
}

/**
 * @param {string} number
 * @returns {(bound: number) => number}
 */
function microsoft(number) {
  let state = Number(number);
  return (bound) => {
    state = (214013 * state + 2531011) % 2 ** 31;
    return (state >> 16) % bound;
  };
}

/**
 * MT19937, seeded and read as Python's `random.Random(number).random` does. A shuffle takes 206
 * words, so each can be made from the seeded state alone.
 *
 * @param {string} number
 * @returns {(bound: number) => number}
 */
function mersenne(number) {
  const state = seededState(number);
  let at = 0;
  const next = () => {
    const joined = (state[at] & 0x80000000) | (state[at + 1] & 0x7fffffff);
    let word = state[at++ + 397] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  };
  return (bound) => Math.floor((((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53) * bound);
}

/** @param {string} number */
function seededState(number) {
  /** @type {number[]} The number in words of 32 bits, lowest first. */
  const key = [];
  for (let rest = BigInt(number); rest; rest >>= 32n) key.push(Number(rest & 0xffffffffn));

  const state = new Uint32Array(STATE_WORDS);
  let at = 1;
  const mixed = (/** @type {number} */ factor) =>
    Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  const put = (/** @type {number} */ word) => {
    state[at++] = word;
    if (at === STATE_WORDS) [state[0], at] = [word, 1];
  };
  state[0] = 19650218;
  for (; at < STATE_WORDS; at++) state[at] = mixed(1812433253) + at;
  at = 1;
  for (let step = 0; step < STATE_WORDS; step++)
    put((state[at] ^ mixed(1664525)) + key[step % key.length] + (step % key.length));
  for (let step = 1; step < STATE_WORDS; step++) put((state[at] ^ mixed(1566083941)) - at);
  state[0] = 0x80000000;
  return state;
}
