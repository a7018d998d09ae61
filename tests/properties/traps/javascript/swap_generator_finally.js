// Traps swap: a generator can be closed at its `yield`.
function* steps() {
  let stage = 0;
  try {
    yield 1;
    stage = 1;
  } finally {
    console.log(stage);
  }
}
for (const step of steps()) break;
function area(side) {
  let wide = 16;
  let tall = 25;
  return wide * side + tall;
}
console.log(area(3));
