// Traps the rewrites of expressions: names of functions, chains, receivers, conversions and the dead zone.
const log = [];
const noisy = (name, value) => ({ valueOf() { log.push(name); return value; }, toString() { log.push(name); return "k"; } });
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return error.name;
  }
}
function naming(flag) {
  let first;
  first = function () {};
  let second = 0;
  second = flag ? () => 1 : class {};
  let third = 0;
  if (flag) { third = () => 1; } else { third = () => 2; }
  const fourth = () => 4;
  const holder = { key: fourth };
  return [first.name, second.name, third.name, holder.key.name, [() => 5][0].name];
}
function chains(none) {
  const inner = none?.a;
  log.push(attempt(() => (none?.a).b), none?.a.b.c, none?.[log.push("key")], none?.a(log.push("argument")));
  const link = none?.a;
  return link.b + inner;
}
function receivers(owner) {
  const method = owner.who;
  log.push(method());
  const gone = owner.extra;
  delete gone;
  return [(owner.who)(), (0, owner.who)(), owner["who"](), owner.who`x`, delete owner.extra, typeof undeclared];
}
function undeclaredRead() {
  const value = undeclared;
  return typeof value;
}
function conversions(a, b, table) {
  let text = "1";
  text++;
  let digits = "1";
  digits += 1;
  table[a] += 1;
  table.k = table.k + b;
  table.k += (table.k = 7);
  return [a < b, a * b, a + b, a == 1, 2 > a, a + "x", `${a}${log.push("between")}`, text, digits, table.k];
}
function numbers(big) {
  let ratio = 0 / 0;
  let count = 0;
  count -= 1;
  if (ratio < 1) { log.push("less"); } else { log.push("not less"); }
  if (ratio) log.push("true");
  if (count) log.push("counted");
  if (late) log.push("early");
  var late = 1;
  return [(-2) ** 2, 2 ** (1 + 1), (2 ** 3) ** 2, (null ?? 0) || 3, (0 || null) ?? 4, !(0 && 1), 0 || "", big * big, (16).toString(), 0x10.toString()];
}
function starts(x) {
  const make = () => ({ x });
  const same = () => x === {}.x;
  ({ x } = make());
  (function () { log.push("called"); })();
  const literal = { run() { log.push("run"); } };
  literal.run();
  for (let found = ("x" in make()); found; found = false) log.push(found);
  const pick = () => ({ Kind: Array });
  return [same(), new (pick().Kind)(2).length, new (pick()).Kind(3).length, (new Array).length];
}
function deadZone() {
  const peek = () => value;
  let value = peek();
  return value;
}
function directEval() {
  const secret = 1;
  return [eval("secret"), (eval)("secret"), (0, eval)("typeof secret")];
}
function printed(a) {
  if (a) {
    return a + 1;
  }
  return 0;
}
class Base {}
class Derived extends Base {
  constructor() {
    log.push(attempt(() => this === log.push("after this")));
    super();
  }
}
new Derived();
const owner = { extra: 1, who() { return this === owner; } };
console.log(naming(true), attempt(() => chains(null)), receivers(owner), attempt(undeclaredRead));
console.log(conversions(noisy("a", 1), noisy("b", 2), { k: 1 }), numbers(3n), starts(1));
console.log(attempt(deadZone), directEval(), String(printed), log.join());
