/** @type {import("./runner.js").Imports} */
export const imports = {
  kernel: () => import("./built/kernel.js"),
  kernelInJs: () => import("./built/kernel_in_js.js"),
  inSuit: () => import("./built/one_pass_in_suit.js"),
  anySuit: () => import("./built/one_pass_any_suit.js"),
  deals: () => import("./built/deals.js"),
};
