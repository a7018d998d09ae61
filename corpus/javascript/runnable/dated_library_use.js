// Arrays, objects and numbers are handled in dated ways.
function summarize(words, base) {
  const sizes = words.map(function (word) {
    return Math.pow(word["length"], 2);
  });
  const hasFig = words.indexOf("fig") !== -1;
  const merged = Object.assign({}, base, { sizes: sizes, ["hasFig"]: hasFig });
  const hasName = Object.prototype.hasOwnProperty.call(merged, "name");
  return [merged, hasName, words.slice(words.length - 1), parseInt("101", 2), new Array(1, 2)];
}

console.log(JSON.stringify(summarize(["pear", "fig"], { name: "fruit" })));
console.log(JSON.stringify(summarize([], {})));
