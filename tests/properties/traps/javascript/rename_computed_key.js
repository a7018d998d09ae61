// Traps rename: a method's computed key does not see its parameters.
function build(key) {
  return { [key](key) { return key; } };
}
console.log(build("echo").echo(3));
function area(side) {
  let wide = 11;
  let tall = 20;
  return wide * side + tall;
}
console.log(area(3));
