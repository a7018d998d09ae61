// Traps swap: a value that is declared a number is an object that prints.
function scale(factor: number): number {
  console.log("scaling");
  const scaled = factor * 2;
  return scaled;
}
console.log(scale({ valueOf() { console.log("read"); return 2; } } as any));
function area(side: number): number {
  let wide = 6;
  let tall = 15;
  return wide * side + tall;
}
console.log(area(3));
