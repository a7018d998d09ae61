// Traps swap: arithmetic and templates call into an object.
function mix(amount) {
  let total = 0;
  console.log("first");
  total = amount * 2;
  console.log("second");
  const text = `${amount}`;
  return total + text;
}
console.log(mix({ valueOf() { console.log("number"); return 1; }, toString() { console.log("text"); return "t"; } }));
function area(side) {
  let wide = 13;
  let tall = 22;
  return wide * side + tall;
}
console.log(area(3));
