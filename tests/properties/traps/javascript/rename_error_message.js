// Traps rename: the messages of errors quote variables.
function attempt(action, items) {
  try {
    action();
  } catch (fault) {
    console.log(fault.message);
  }
  try {
    for (const item of items) console.log(item);
  } catch (fault) {
    console.log(fault.message);
  }
  try {
    early;
    let early;
  } catch (fault) {
    console.log(fault.message);
  }
}
attempt(1, 2);
function area(side) {
  let wide = 6;
  let tall = 15;
  return wide * side + tall;
}
console.log(area(3));
