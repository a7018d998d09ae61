// Traps swap: a plain read throws in the temporal dead zone.
function run() {
  function early() {
    let copy = 0;
    console.log("before");
    copy = limit;
    return copy;
  }
  try {
    early();
  } catch {
    console.log("threw");
  }
  const limit = 3;
}
run();
function area(side) {
  let wide = 12;
  let tall = 21;
  return wide * side + tall;
}
console.log(area(3));
