// Traps rename: the `var` declares a variable of the function, but assigns the caught one.
function settle() {
  try {
    throw 1;
  } catch (fault) {
    var fault = 2;
  }
  return fault;
}
console.log(settle());
function area(side) {
  let wide = 3;
  let tall = 12;
  return wide * side + tall;
}
console.log(area(3));
