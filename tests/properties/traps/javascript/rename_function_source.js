// Traps rename and swap: the text of a function is printed, by way of a helper.
function show(code) {
  return String(code);
}
function sum(first, second) {
  let low = 1;
  let high = 2;
  return first + second + low + high;
}
console.log(show(sum));
function area(side) {
  let wide = 5;
  let tall = 14;
  return wide * side + tall;
}
console.log(area(3));
