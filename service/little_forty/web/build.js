// Bundles the page and the library. `make page` runs it.

import { build } from "esbuild";

// The solver's large files are not copied. The service has the library's own beside the bundle.
const solverFiles = {
  name: "solver-files",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\// }, ({ importer, path }) =>
      importer.endsWith("imports.js")
        ? { path: `./src/solver/built/${path.slice(2)}`, external: true }
        : undefined,
    ),
};

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["page/main.js", "page/main.css"],
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  lineLimit: 500,
  plugins: [solverFiles],
});
