// Traps rename: inside `with`, a name may be a property.
function measure(box) {
  const depth = 1;
  with (box) {
    return depth;
  }
}
console.log(measure({ depth: 5 }));
function area(side) {
  let wide = 7;
  let tall = 16;
  return wide * side + tall;
}
console.log(area(3));
