// Traps swap: assigning to a constant throws.
function reset() {
  const fixed = 1;
  console.log("resetting");
  fixed = 2;
}
try {
  reset();
} catch {
  console.log("threw");
}
function area(side) {
  let wide = 15;
  let tall = 24;
  return wide * side + tall;
}
console.log(area(3));
