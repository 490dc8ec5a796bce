// The solver for React Native and Jest, which have no workers and no `import.meta`.

// First, so that a runtime which cannot load ES modules is told the remedy.
require("./index.cjs");
const { DeviceSolver } = require("./src/solver/device_solver.js");

exports.solver = new DeviceSolver(require("./src/solver/built/requires.cjs"));
