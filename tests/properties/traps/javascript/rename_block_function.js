// Traps rename: in sloppy mode a function in a block is also a variable of the function around.
function pick() {
  {
    function inner() { return 1; }
  }
  return inner();
}
console.log(pick());
function area(side) {
  let wide = 2;
  let tall = 11;
  return wide * side + tall;
}
console.log(area(3));
