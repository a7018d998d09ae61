// separate-tokens: a line end after return, yield, continue or async, or before ++, ends a statement.
function one() { return 1; }
function* two() { yield 2; }
async function three() {}
let a = 1, b = 1;
a++
b
outer: for (const row of [1, 2]) for (const cell of [1, 2]) { b += row * cell; continue outer; }
class Box { static async open() {} }
console.log(one(), [...two()], three() instanceof Promise, a, b, Object.keys(new Box()), `${a} ${b}`);
