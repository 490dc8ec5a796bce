// `crypto.randomUUID` is missing on plain HTTP, and React Native has no `crypto` at all.

const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/**
 * An id for a request or a client. `Math.random` can be guessed, so an id that comes from it is
 * kept under 32 characters: the service takes so short a key only from the address that first sent it.
 */
export function randomId() {
  return randomText("0123456789abcdef", hasCrypto() ? 32 : 24);
}

/** The service tells a client's ids from its own by their last character. */
export function randomGameId() {
  return `${randomText(BASE64URL, 21)}_`;
}

export function randomDealNumber() {
  return randomText("0123456789", 20);
}

function hasCrypto() {
  return Boolean(globalThis.crypto?.getRandomValues);
}

/**
 * @param {string} letters
 * @param {number} length
 */
function randomText(letters, length) {
  const numbers = hasCrypto()
    ? [...globalThis.crypto.getRandomValues(new Uint32Array(length))]
    : Array.from({ length }, () => Math.floor(Math.random() * 2 ** 32));
  return numbers.map((number) => letters[number % letters.length]).join("");
}
