/**
 * An id for a request or a client. `crypto.randomUUID` is missing on plain HTTP.
 *
 * React Native has no `crypto` at all, and `Math.random` can be guessed. So the id is then kept
 * under 32 characters: the service takes so short a key only from the address that first sent it.
 */
export function randomId() {
  const numbers = globalThis.crypto?.getRandomValues
    ? [...globalThis.crypto.getRandomValues(new Uint32Array(4))]
    : [0, 0, 0].map(() => Math.floor(Math.random() * 2 ** 32));
  return numbers.map((number) => number.toString(16).padStart(8, "0")).join("");
}
