// Traps the rewrites of statements: inserted semicolons, directives, jumps, closures and the order of methods.
const log = []
function withoutSemicolons(list, a) {
  let n = 1
  log.push(n)
  n === (a)
  const items = [1, 2]
  items.forEach((item) => log.push(item))
  n++
  [n].forEach((item) => log.push(item))
  if (a && n) { list = {} }
  for (let i = 0; i < 2; ++i) {
    log.push(i)
  }
  ;[a, n] = [n, a]
  return a ? list : n
}
function strict() {
  "use strict";
  return this === undefined;
}
function sloppy() {
  ("use strict");
  return this === undefined;
}
function jumps() {
  const later = [];
  outer: for (let i = 0; i < 3; i++) {
    for (let j = 0; j < 3; j++) {
      if (j === 1) continue outer;
      log.push(j);
    }
  }
  for (let i = 0; i < 3; i++) {
    switch (i) {
      case 1:
        continue;
      default:
        log.push(i);
        break;
    }
    log.push("end");
  }
  for (let i = 0; i < 2; i++) {
    later.push(class { static seen = () => i; });
  }
  for (let i = 0; i < 2; i++) {
    const i = 5;
    log.push(i);
  }
  return later.map((kind) => kind.seen());
}
function aliased(a) {
  const bump = (all) => ++all[0];
  return [a === bump(arguments), a, bump(arguments)];
}
function* paused(text) {
  let sum = 1, twice = sum * 2;
  sum += yield twice;
  if (sum > 0) {
    text = `one
      two ${sum}`;
  }
  return { sum, text };
}
function rival() { return 1; }
function rival() { return 2; }
class Listed {
  first() {}
  second() {}
}
const run = paused("");
console.log(withoutSemicolons([], 1), strict(), sloppy(), jumps(), aliased(1), run.next(), run.next(2), rival());
console.log(Object.getOwnPropertyNames(Listed.prototype), log.join());
