// Traps swap: an assertion narrows through a constant, and a loop through its condition.
function check(condition: boolean): asserts condition {
  if (!condition) throw new Error("failed");
}
function afterAssertion(on: boolean): number {
  const size = on ? 1 : null;
  const known = size !== null;
  check(known);
  const copy: number = size;
  return copy;
}
function afterLoop(on: boolean): number {
  const size = on ? 1 : null;
  let turns = 0;
  while (size === null || turns < 3) turns++;
  const copy: number = size;
  return copy + turns;
}
console.log(afterAssertion(true), afterLoop(true));
