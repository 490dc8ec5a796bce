import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const STATIC = "service/little_forty/web/static";
const BROWSER = [`${STATIC}/**`, "service/little_forty/web/page/**"];

export default defineConfig(
  globalIgnores(["**/.venv/", "**/build/", "**/dist/", "**/built/", "**/*.d.ts"]),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.{ts,tsx}"], extends: [typescript.configs.recommended] },
  { ignores: [...BROWSER, "client/**"], languageOptions: { globals: globals.node } },
  { files: [...BROWSER, "tests/page/**"], languageOptions: { globals: globals.browser } },
  // The library may assume only what every runtime has.
  {
    files: ["client/**"],
    languageOptions: {
      globals: { AbortController: "readonly", clearTimeout: "readonly", setTimeout: "readonly" },
    },
  },
  { files: ["client/solver.js"], languageOptions: { globals: globals.browser } },
  { files: ["client/solver.node.js"], languageOptions: { globals: globals.node } },
  { files: [`${STATIC}/service_worker.js`], languageOptions: { globals: globals.serviceworker } },
  { files: [`${STATIC}/docs.js`], languageOptions: { globals: { SwaggerUIBundle: "readonly" } } },
);
