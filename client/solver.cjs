// The solver for React Native and Jest, which have no workers and no `import.meta`.

// First, so that a runtime which cannot load ES modules is told the remedy.
require("./index.cjs");
const { DeviceSolver } = require("./src/solver/device_solver.js");

exports.solver = new DeviceSolver({
  kernel: () => require("./src/solver/built/kernel.js"),
  kernelInJs: () => require("./src/solver/built/kernel_in_js.js"),
  inSuit: () => require("./src/solver/built/one_pass_in_suit.js"),
  anySuit: () => require("./src/solver/built/one_pass_any_suit.js"),
  deals: () => require("./src/solver/built/deals.js"),
});
