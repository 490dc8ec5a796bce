// Written by `make solver`.
// @ts-nocheck
export default {
  kernel: () => import("./kernel.js"),
  kernel_in_js: () => import("./kernel_in_js.js"),
  one_pass_any_suit: () => import("./one_pass_any_suit.js"),
  one_pass_in_suit: () => import("./one_pass_in_suit.js"),
  same_suit_deals: () => import("./same_suit_deals.js"),
  any_suit_deals: () => import("./any_suit_deals.js"),
  pysol_deals: () => import("./pysol_deals.js"),
  forty_thieves_deals: () => import("./forty_thieves_deals.js"),
  diplomat_deals: () => import("./diplomat_deals.js"),
};
