import { setTimeout as sleep } from "node:timers/promises";

const MAX_TRIES = 6;
const TIMEOUT_MS = 30_000;
const WORTH_RETRYING = [429, 502, 503, 504];

/**
 * A `fetch` that tries again when no whole reply comes. The service may have applied the request
 * all the same, so every try carries one Idempotency-Key: a repeat only gets the first answer.
 */
export async function retryingFetch(request: Request): Promise<Response> {
  if (request.method !== "GET") request.headers.set("Idempotency-Key", crypto.randomUUID());
  for (let tries = 1; ; tries++) {
    let seconds = 0.1 * 2 ** tries;
    try {
      const response = await fetch(request.clone(), { signal: AbortSignal.timeout(TIMEOUT_MS) });
      // A connection can also break halfway through the body.
      await response.clone().arrayBuffer();
      if (!WORTH_RETRYING.includes(response.status) || tries === MAX_TRIES) return response;
      seconds = Number(response.headers.get("Retry-After")) || seconds;
    } catch (error) {
      if (tries === MAX_TRIES) throw error;
    }
    console.log(`Retrying ${request.method} ${new URL(request.url).pathname}`);
    await sleep(seconds * 1000);
  }
}
