// For `require`. The library is ES modules, which Node and bundlers can load this way too.

try {
  module.exports = require("./index.js");
} catch (cause) {
  throw new Error(
    "little-forty could not be loaded as ES modules. In Node before 20.19, use import. Under " +
      "Jest, install @babel/preset-env and add these to jest.config.json:\n" +
      '"transform": { "\\\\.[jt]sx?$": ["babel-jest", { "presets": ["@babel/preset-env"] }] },\n' +
      '"transformIgnorePatterns": ["/node_modules/(?!little-forty/)"]',
    { cause },
  );
}
