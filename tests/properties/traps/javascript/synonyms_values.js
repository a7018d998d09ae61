// Globals, functions and strings whose other spelling would mean something else.
function shadows(globalThis) {
  return [Math.abs(-1), globalThis.Math];
}
console.log(shadows({ Math: "own" }), parseInt("12px", 10), isNaN("x"), Number.isNaN("x"), Number.parseFloat("1.5"));
console.log(undefined === void 0, typeof undefined, -Infinity, Number.NaN);

const counter = {
  count: 2,
  twice() { return [1].map(() => this.count * 2); },
  own: function () { return [1].map(function () { return this === counter; }); },
  first: function () { return (() => arguments[0])(9); },
  async *later(n) { yield n },
};
const heir = { __proto__: counter, twice() { return super.twice().length; } };
const odd = { __proto__: function () { return 1; } };
console.log(counter.twice(), counter.own(), counter.first(3), heir.twice(), Object.keys(odd), counter.later.name);
console.log([1].map((n) => ({ n })), [1].map((n) => { return { n }; }), [1].map((n) => { return n, 2 }));
console.log([1].map(function (a, a) { return a; }), (function () { return 1; })(), [2].map(function self(n) { return n && self(0); }));
for (let has = (key) => { return key in counter; }; has("none"); );

function strict() {
  "use strict";
  return this === undefined;
}
function sloppy() {
  `use strict`;
  return this === undefined;
}
const price = { valueOf: () => 1, toString: () => "one" };
const amount = 2;
const tag = (parts) => parts.raw[0];
console.log(strict(), sloppy(), "${amount}", "a`b", "\101", `say "it's"`, tag`\n`, `two
lines`);
console.log("costs " + price, `costs ${price}`, amount + 1 + " left", "left " + amount + 1, `${amount}${amount - 1}`.length);
console.log("$" + "{" + amount, "$" + amount);
