// Traps rename: an escape spells the same name in other bytes.
(function () {
  const apple = 4;
  console.log(\u0061pple);
})();
function area(side) {
  let wide = 8;
  let tall = 17;
  return wide * side + tall;
}
console.log(area(3));
