// Written by `make solver`.
// @ts-nocheck
module.exports = {
  kernel: () => require("./kernel.js"),
  kernel_in_js: () => require("./kernel_in_js.js"),
  one_pass_any_suit: () => require("./one_pass_any_suit.js"),
  one_pass_in_suit: () => require("./one_pass_in_suit.js"),
  same_suit_deals: () => require("./same_suit_deals.js"),
  any_suit_deals: () => require("./any_suit_deals.js"),
  pysol_deals: () => require("./pysol_deals.js"),
  forty_thieves_deals: () => require("./forty_thieves_deals.js"),
  diplomat_deals: () => require("./diplomat_deals.js"),
};
