// Traps swap: a closure keeps a narrowed type only after the last assignment.
function later(): number {
  let value: string | number = "a";
  value = 3;
  const read = () => value * 2;
  return read();
}
console.log(later());
function area(side: number): number {
  let wide = 7;
  let tall = 16;
  return wide * side + tall;
}
console.log(area(3));
