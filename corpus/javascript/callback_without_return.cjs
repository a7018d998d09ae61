// The callback of `map` returns nothing.
"use strict";
const util = require("node:util");

function labels(entries) {
  let indent = 0;
  const lines = entries.map((entry) => {
    util.format("%s: %d", entry.key, entry.count);
  });
  while (indent < 4) indent += 2;
  return lines.join(" ".repeat(indent));
}

module.exports = labels;
