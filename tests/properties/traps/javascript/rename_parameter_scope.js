// Traps rename: a default does not see the variables of the body.
function outer() {
  const level = "outer";
  function inner(read = () => level) {
    var level = "inner";
    return read() + level;
  }
  return inner();
}
console.log(outer());
function area(side) {
  let wide = 4;
  let tall = 13;
  return wide * side + tall;
}
console.log(area(3));
