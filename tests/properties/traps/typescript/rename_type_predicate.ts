// Traps rename: a predicate names a parameter, and a function type has parameters of its own.
function isText(value: unknown, check: (value: number) => value is 1): value is string {
  return typeof value === "string" && check(1);
}
console.log(isText("a", (given): given is 1 => given === 1));
function area(side: number): number {
  let wide = 2;
  let tall = 11;
  return wide * side + tall;
}
console.log(area(3));
