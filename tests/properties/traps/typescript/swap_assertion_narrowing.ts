// Traps swap: the assignment compiles only after the assertion.
function check(condition: boolean): asserts condition {
  if (!condition) throw new Error("failed");
}
function label(value: string | number): string {
  const isText = typeof value === "string";
  check(isText);
  const text: string = value;
  return text;
}
console.log(label("a"));
function area(side: number): number {
  let wide = 5;
  let tall = 14;
  return wide * side + tall;
}
console.log(area(3));
