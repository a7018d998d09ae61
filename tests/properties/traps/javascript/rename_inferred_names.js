// Traps rename: defaults and logical assignments name functions and classes too.
function names(given = () => 1) {
  let late;
  late ??= function () {};
  const [listed = class {}] = [];
  const Shape = class { static label = this.name; };
  return [given.name, late.name, listed.name, Shape.label];
}
console.log(names());
function area(side) {
  let wide = 9;
  let tall = 18;
  return wide * side + tall;
}
console.log(area(3));
