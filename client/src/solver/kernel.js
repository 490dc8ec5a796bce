// Calls the service's C kernel, whose side of this is `solver_tools/webassembly/binding.h`.

/**
 * @typedef {object} Call
 * @property {WebAssembly.Module | ((imports: object) => object)} code As WebAssembly, or as JS.
 * @property {Uint8Array | null} network For a one-pass game.
 * @property {Uint8Array} position
 * @property {number} pileCount
 * @property {boolean} buildsInSuit
 * @property {"solve" | "plan" | "grade"} search
 * @property {number[]} values The search's arguments.
 */
/** @typedef {{ result: number, line: Uint8Array }} Reply The line has three bytes to a move. */

// Memory never shrinks, so an instance that has grown past this is let go.
const KEPT_BYTES = 16 * 2 ** 20;
// The per cent of its usual work that the kernel as JavaScript spends on shortening a win.
const EFFORT_IN_JS = 20;
const IMPORTS = {
  env: { clock_seconds: () => globalThis.performance.now() / 1000 },
  // The C library asks for this at its start, and the kernel makes no use of it.
  wasi_snapshot_preview1: { random_get: () => 0 },
};

/** @type {any} */
let kept = null;

/**
 * @param {Call} call
 * @returns {Promise<Reply>}
 */
export async function callKernel(call) {
  const { code, network, position, pileCount, buildsInSuit, search, values } = call;
  const kernel = kept ?? (await instantiated(code));
  kept = null;
  const prefix = network ? "one_pass" : "multi_pass";
  const effort = typeof code === "function" ? EFFORT_IN_JS : 100;
  const input = new Uint8Array(kernel.memory.buffer);
  input.set(position, kernel.position());
  if (network) input.set(network, kernel.network());
  if (!kernel[`${prefix}_load`](position.length, effort, pileCount, Number(buildsInSuit)))
    throw new Error("No game could hold this position.");
  const result = kernel[`${prefix}_${search}`](...values);

  const { buffer } = kernel.memory;
  const [length] = new Int32Array(buffer, kernel.line(), 1);
  if (buffer.byteLength <= KEPT_BYTES) kept = kernel;
  return { result, line: new Uint8Array(buffer, kernel.line() + 4, 3 * length).slice() };
}

/**
 * For a worker: says that it is ready, and returns what answers each call.
 *
 * @param {(reply: Reply | { error: string } | null) => void} post
 */
export function serve(post) {
  post(null);
  return (/** @type {Call} */ call) =>
    callKernel(call).then(post, (error) => post({ error: String(error) }));
}

/** @param {Call["code"]} code */
async function instantiated(code) {
  /** @type {any} */
  const kernel =
    typeof code === "function"
      ? code(IMPORTS)
      : (await globalThis.WebAssembly.instantiate(code, IMPORTS)).exports;
  kernel._initialize();
  return kernel;
}
