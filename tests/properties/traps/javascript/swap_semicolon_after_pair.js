// Traps swap: the statement without a semicolon would come to stand before the bracket.
function spread() {
  let first = 1
  let second = 2;
  [first, second].forEach((value) => console.log(value));
  { first = 3; second = 4 }
  return first + second;
}
console.log(spread());
function area(side) {
  let wide = 18;
  let tall = 27;
  return wide * side + tall;
}
console.log(area(3));
