// Traps swap: operators throw on big integers.
function divide() {
  let zero = 0n;
  let share = 1n;
  console.log("dividing");
  share = share / zero;
}
try {
  divide();
} catch {
  console.log("threw");
}
function area(side) {
  let wide = 14;
  let tall = 23;
  return wide * side + tall;
}
console.log(area(3));
