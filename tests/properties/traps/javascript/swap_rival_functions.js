// Traps swap: of two declarations of one function the last wins.
function choose() {
  function answer() { return 1; }
  function answer() { return 2; }
  return answer();
}
console.log(choose());
function area(side) {
  let wide = 19;
  let tall = 28;
  return wide * side + tall;
}
console.log(area(3));
