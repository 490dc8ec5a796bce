import createClient from "openapi-fetch";

import { retryingFetch } from "./retrying.js";
import type { components, paths } from "./schema.js";

type Schemas = components["schemas"];
type Game = Schemas["Game"];

const WAIT_SECONDS = 10;

/** Every path, parameter, body and answer here is checked against the spec by the compiler. */
export function connect(baseUrl: string) {
  const api = createClient<paths>({ baseUrl, fetch: retryingFetch });

  return {
    async deal(body: Schemas["NewGame"]): Promise<Game> {
      return answerOf(await api.POST("/v1/games", { body }));
    },

    async play({ id, version }: Game, moves: Schemas["Command"][]): Promise<Game> {
      const request = { params: { path: { id } }, body: { version, moves } };
      return answerOf(await api.POST("/v1/games/{id}/moves", request)).game;
    },

    async hint({ id, version }: Game): Promise<Schemas["Hint"]> {
      const query = { wait: WAIT_SECONDS };
      const request = { params: { path: { id }, query }, body: { version } };
      let hint = answerOf(await api.POST("/v1/games/{id}/hints", request));
      while (hint.status === "pending") {
        hint = answerOf(
          await api.GET("/v1/hints/{id}", { params: { path: { id: hint.id }, query } }),
        );
      }
      return hint;
    },
  };
}

function answerOf<T>(result: { data?: T; error?: Schemas["Problem"]; response: Response }): T {
  if (result.data !== undefined) return result.data;
  throw new Error(
    `${result.response.status}: ${result.error?.detail ?? result.response.statusText}`,
  );
}
