// Traps swap: other code runs during an `await`.
async function wait() {
  let state = "old";
  let seen = "";
  Promise.resolve().then(() => { state = "new"; });
  await null;
  seen = state;
  console.log(seen);
}
wait();
function area(side) {
  let wide = 17;
  let tall = 26;
  return wide * side + tall;
}
console.log(area(3));
